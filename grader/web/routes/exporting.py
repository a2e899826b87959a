"""What staff take away: the class report, grades, and feedback files."""

from __future__ import annotations

import base64
import io
import re
import zipfile
from importlib.resources import files
from urllib.parse import quote

from fastapi import APIRouter, Depends, Response

from grader.lms.grade_sheets import FORMS, read_sheet
from grader.lms.tables import parse_table
from grader.render.class_report.page import class_report
from grader.render.feedback import feedback_files
from grader.term.exports import grades_csv
from grader.term.filling import fill
from grader.term.grades import assignments_of, standings
from grader.term.remarks import notices
from grader.web.access import SignedIn, Upload, Visit, require_staff
from grader.web.limits import Refusal
from grader.web.pages import render

router = APIRouter(prefix="/staff", dependencies=[Depends(require_staff)])


@router.get("/report")
def report(visit: SignedIn, assignment: str = "") -> Response:
    """The file that `grade report` writes, with its inline styles moved to where the content policy allows."""
    page = class_report(visit.site.book, visit.site.course, [assignment] if assignment else None)
    # Quotes and angle brackets in anyone's text are escaped, so only the template's own markup matches.
    body = page[page.index("<body>") + len("<body>") : page.rindex("</body>")]
    body = re.sub(r'style="(width|height): (\d+)%"', r'data-\1="\2"', body)
    return render(visit, "staff_report.html", body=re.sub(r"</?main>", "", body))


@router.get("/report.css")
def report_styles() -> Response:
    styles = (files("grader.render.class_report") / "page.css").read_text(encoding="utf-8")
    sizes = (f'[data-{side}="{n}"] {{ {side}: {n}% }}' for side in ("width", "height") for n in range(101))
    # Nested, so that its rules reach nothing outside the report.
    own = re.sub(r"(?m)^(\s*):root\b", r"\1&", re.sub(r"(?ms)^body \{.*?\}", "", styles))
    return Response(f".report {{\n{own}\n{chr(10).join(sizes)}\n}}", media_type="text/css")


@router.get("/export")
def export_page(visit: SignedIn) -> Response:
    return _page(
        visit, notices(visit.site.book, visit.site.course, standings(visit.site.book, visit.site.course))
    )


@router.get("/export/grades.csv")
def grades(visit: SignedIn, assignment: str = "") -> Response:
    book, course, names = visit.site.book, visit.site.course, _names(visit, assignment)
    text = grades_csv(standings(book, course, names), names, {each.id: each.name for each in book.students()})
    # Excel reads a file as UTF-8 only if it starts with the mark.
    return _download("grades.csv", "text/csv", text.encode("utf-8" if text.isascii() else "utf-8-sig"))


@router.get("/export/feedback.zip")
def feedback(visit: SignedIn, assignment: str) -> Response:
    book, course, packed = visit.site.book, visit.site.course, io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in feedback_files(book, course, standings(book, course, [assignment]), assignment):
            archive.writestr(name, text.encode(errors="backslashreplace"))
    return _download(f"{assignment}-feedback.zip", "application/zip", packed.getvalue())


@router.post("/export/sheet")
def fill_sheet(visit: SignedIn, posted: Upload) -> Response:
    book, course, style = visit.site.book, visit.site.course, posted.text("lms")
    if style not in FORMS or len(posted.files) != 1:
        raise Refusal(422, "Choose an LMS, and the one grade sheet that it exported.")
    [(name, content)], names = posted.files.items(), _names(visit, posted.text("assignment"))
    sheet, grades = read_sheet(parse_table(content, name), style), standings(book, course, names)
    told = fill(book, course, sheet, grades, names, posted.text("column") or None, bool(posted.text("zero")))
    # Inside the page, so that what staff should know comes with the file, and the server keeps no copy.
    filled = base64.b64encode(sheet.table.to_bytes()).decode()
    return _page(visit, [*told, *notices(book, course, grades)], (name, filled))


def _page(visit: Visit, told: list[str], filled: tuple[str, str] | None = None) -> Response:
    return render(
        visit, "staff_export.html", names=_names(visit, ""), systems=FORMS, notices=told, filled=filled
    )


def _names(visit: Visit, assignment: str) -> list[str]:
    return list(assignments_of(visit.site.course, [assignment] if assignment else None))


def _download(name: str, media_type: str, content: bytes) -> Response:
    disposition = f"attachment; filename*=utf-8''{quote(name, safe='')}"
    return Response(content, media_type=media_type, headers={"content-disposition": disposition})
