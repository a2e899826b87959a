"""Marking by hand: what waits, the marking screen, and a question's rubric and marks."""

from __future__ import annotations

import math
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from fastapi.responses import FileResponse

from grader.course.files import MARKING_FOLDER
from grader.course.rubrics import PartScheme
from grader.gradebook.database import now
from grader.term import rubric_editing
from grader.term.marking import Judgement, Marking
from grader.term.marking_desk import MarkingDesk
from grader.term.release import Release
from grader.term.rubrics import HandQuestion, hand_questions, prompt_of
from grader.web.access import Posted, PostedForm, SignedIn, require_marker
from grader.web.limits import Refusal, not_found
from grader.web.pages import redirect, render, url

router = APIRouter(prefix="/staff/marking", dependencies=[Depends(require_marker)])


class _Screen:
    """One marker's view of one question, as the address gives it."""

    def __init__(
        self,
        visit: SignedIn,
        item: str,
        part: str,
        question: str = "",
        section: str = "",
        names: bool = False,
    ) -> None:
        course = visit.site.course
        self.question = HandQuestion(item, part, question)
        if item not in course.item_ids or self.question not in hand_questions(course, item):
            raise not_found()
        self.visit = visit
        self.section = section
        self.shows_names = names
        self.desk = MarkingDesk(
            visit.site.book, course, self.question, visit.visitor.staff_name, visit.students(section)
        )

    def address(self, *steps: str, **query: object) -> str:
        item, part, question = self.question
        kept = {"question": question, "section": self.section, "names": int(self.shows_names)}
        return url("staff", "marking", item, part, *steps, **(kept | query))

    def page(self, template: str, **values: object) -> Response:
        course = self.desk.course
        return render(
            self.visit,
            template,
            200,
            screen=self,
            question=self.question,
            prompt=prompt_of(course, self.question),
            scheme=course.scheme(*self.question),
            most=course.points(self.question.item)[self.question.part],
            names={each.id: each for each in self.desk.book.students()} if self.shows_names else {},
            **values,
        )


Screen = Annotated[_Screen, Depends()]


@router.get("")
def overview(visit: SignedIn, section: str = "") -> Response:
    site = visit.site
    return render(
        visit,
        "marking_overview.html",
        marking=Marking(site.book, site.course, visit.students(section)),
        release=Release(site.course, site.book, now()),
        chosen_section=section,
    )


@router.get("/{item}/{part}")
def marking_screen(screen: Screen, answer: int | None = None, kept: str = "") -> Response:
    return screen.page("marking.html", hand=screen.desk.deal(_numbers(kept), opened=answer))


@router.post("/{item}/{part}")
def act(screen: Screen, posted: PostedForm) -> Response:
    """Do what the form's button says. The page's script also gets the next answers back."""
    desk = screen.desk
    action = posted.text("action")
    kept = _numbers(posted.text("kept"))
    if action == "leave":
        desk.leave()
        return Response(status_code=204)
    if action == "undo":
        return redirect(screen.address(answer=desk.undo()))
    if action == "save":
        twins = _numbers(posted.text("twins"))
        desk.save(
            whole_number(posted, "answer"), whole_number(posted, "version"), judgement_in(posted), twins
        )
    added = ""
    if action == "add":
        added = _save_line(screen, "", posted)
    if not posted.text("in_place"):
        return redirect(
            screen.address(answer=posted.text("answer") if added else "", kept=posted.text("kept"))
        )
    opened = next(iter(_numbers(posted.text("opened"))), None)
    return screen.page(
        "marking.html", hand=desk.deal(kept, _numbers(posted.text("saving")), opened), added=added
    )


@router.get("/{item}/{part}/rubric")
def rubric_and_marks(screen: Screen) -> Response:
    marking = screen.desk.marking()
    return screen.page(
        "marking_rubric.html", marking=marking, uses=rubric_editing.uses(marking, screen.question)
    )


@router.post("/{item}/{part}/rubric")
def edit_line(screen: Screen, posted: PostedForm) -> Response:
    desk = screen.desk
    line = posted.text("id")
    is_own = desk.marking().marks.rubrics.added_by(screen.question, line) == desk.marker
    if line and not (screen.visit.visitor.is_staff or is_own):
        raise Refusal(403, "An assistant can change only the lines that they added. Ask the instructor.")
    if posted.text("remove"):
        rubric_editing.remove_line(desk.book, desk.course, screen.question, line, desk.marker)
    else:
        _save_line(screen, line, posted)
    return redirect(screen.address("rubric"))


@router.get("/{item}/{part}/model")
def model_figure(screen: Screen) -> Response:
    course = screen.desk.course
    scheme = course.scheme(*screen.question)
    if not (isinstance(scheme, PartScheme) and scheme.model_figure):
        raise not_found()
    path = course.exercise(screen.question.item).private / MARKING_FOLDER / scheme.model_figure
    return FileResponse(path, headers={"cache-control": "private, max-age=60"})


def judgement_in(posted: Posted) -> Judgement:
    """What the rubric's fields say. No line and no word that none applies is no judgement of the lines."""
    lines = posted.fields.get("line") or ([] if posted.text("none") else None)
    points = _points(posted.text("points")) if posted.text("points").strip() else None
    return Judgement(lines, points, posted.text("comment"))


def whole_number(posted: Posted, name: str) -> int:
    if not (numbers := _numbers(posted.text(name))):
        raise Refusal(422, "The form does not say which answer it is about; reload the page.")
    return numbers[0]


def _save_line(screen: _Screen, line: str, posted: Posted) -> str:
    desk = screen.desk
    points = _points(posted.text("line_points"))
    return rubric_editing.save_line(
        desk.book, desk.course, screen.question, line, posted.text("line_text"), points, desk.marker
    )


def _points(typed: str) -> float:
    try:
        points = float(typed.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        points = math.nan
    if not abs(points) < 1e6:
        raise Refusal(422, "Give the points as a number, such as 1.5 or -0.5.")
    return points


def _numbers(text: str) -> list[int]:
    return [int(word) for word in text.split() if word.isdecimal() and len(word) < 18]
