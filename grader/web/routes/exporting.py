"""What staff take away: the class report, grades, and feedback files."""

from __future__ import annotations

import base64
from pathlib import PurePosixPath
from urllib.parse import quote

from fastapi import APIRouter, Depends, Response

from grader.lms.grade_sheets import FORMS, read_sheet
from grader.lms.tables import parse_table
from grader.render.class_report.page import embedded_styles, report_body
from grader.render.feedback import feedback_texts, zipped
from grader.term.class_notices import notices
from grader.term.class_report import class_report
from grader.term.exports import checked_briefs, csv_file, grades_csv
from grader.term.feedback_files import feedback_files
from grader.term.filling import fill
from grader.term.grades import assignments_of
from grader.term.kept_briefs import class_briefs
from grader.term.notices import Notice
from grader.web.access import PostedUpload, SignedIn, Visit, require_staff
from grader.web.limits import Refusal
from grader.web.pages import render

router = APIRouter(prefix="/staff", dependencies=[Depends(require_staff)])


@router.get("/report")
def report(visit: SignedIn, assignment: str = "") -> Response:
    found = class_report(visit.site.book, visit.site.course, [assignment] if assignment else None)
    return render(visit, "staff_report.html", body=report_body(found, "/staff/student?id="))


@router.get("/report.css")
def report_styles() -> Response:
    return Response(embedded_styles(), media_type="text/css")


@router.get("/export")
def export_page(visit: SignedIn) -> Response:
    return _page(
        visit, notices(visit.site.book, visit.site.course, class_briefs(visit.site.book, visit.site.course))
    )


@router.get("/export/grades.csv")
def grades(visit: SignedIn, assignment: str = "") -> Response:
    book = visit.site.book
    course = visit.site.course
    names = _names(visit, assignment)
    found = checked_briefs(book, course, names)
    text = grades_csv(found, names, {each.id: each.name for each in book.students()})
    return _download("grades.csv", "text/csv", csv_file(text))


@router.get("/export/feedback.zip")
def feedback(visit: SignedIn, assignment: str) -> Response:
    book = visit.site.book
    course = visit.site.course
    files = feedback_files(book, course, checked_briefs(book, course, [assignment]), assignment)
    return _download(f"{assignment}-feedback.zip", "application/zip", zipped(feedback_texts(files)))


@router.post("/export/sheet")
def fill_sheet(visit: SignedIn, posted: PostedUpload) -> Response:
    book = visit.site.book
    course = visit.site.course
    style = posted.text("lms")
    if style not in FORMS or len(posted.files) != 1:
        raise Refusal(422, "Choose an LMS, and the one grade sheet that it exported.")
    [(name, content)] = posted.files.items()
    names = _names(visit, posted.text("assignment"))
    sheet = read_sheet(parse_table(content, name), style)
    grades = checked_briefs(book, course, names)
    told = fill(book, course, sheet, grades, names, posted.text("column") or None, bool(posted.text("zero")))
    # Inside the page, so that what staff should know comes with the file, and the server keeps no copy.
    filled = base64.b64encode(sheet.table.to_bytes()).decode()
    if sheet.table.is_workbook:
        name = f"{PurePosixPath(name).stem}.csv"
    return _page(visit, [*told, *notices(book, course, grades)], (name, filled))


def _page(visit: Visit, told: list[Notice], filled: tuple[str, str] | None = None) -> Response:
    return render(
        visit, "staff_export.html", names=_names(visit, ""), systems=FORMS, notices=told, filled=filled
    )


def _names(visit: Visit, assignment: str) -> list[str]:
    return list(assignments_of(visit.site.course, [assignment] if assignment else None))


def _download(name: str, media_type: str, content: bytes) -> Response:
    disposition = f"attachment; filename*=utf-8''{quote(name, safe='')}"
    return Response(content, media_type=media_type, headers={"content-disposition": disposition})
