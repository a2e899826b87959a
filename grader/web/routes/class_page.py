"""The Class page: everyone's grades, and who needs looking at."""

from __future__ import annotations

import math
from functools import partial
from typing import Annotated, Literal, get_args

from fastapi import APIRouter, Depends, Query, Response

from grader.gradebook.database import now
from grader.term import class_list
from grader.term.class_list import Concern
from grader.term.class_notices import notices
from grader.term.grades import assignments_of, max_score
from grader.term.holding_back import assignments_with, awaited_assignments
from grader.term.kept_briefs import class_briefs
from grader.term.notices import NextStep
from grader.term.release import Release
from grader.web.access import SignedIn, require_marker
from grader.web.pages import render, url

PAGE_ROWS = 300

router = APIRouter(prefix="/staff", dependencies=[Depends(require_marker)])


@router.get("")
def class_table(
    visit: SignedIn,
    search: str = "",
    section: str = "",
    assignment: str = "",
    show: Literal["", Concern] = "",
    sort: str = "",
    descending: bool = False,
    page: Annotated[int, Query(ge=1)] = 1,
) -> Response:
    book = visit.site.book
    course = visit.site.course
    grades = class_briefs(book, course)
    assignments = assignments_of(course)
    names = [assignment] if assignment in assignments else list(assignments)
    everyone = class_list.class_rows(book, grades, names, visit.students(section))
    found = class_list.matching(book, everyone, search)
    rows = class_list.in_order([row for row in found if not show or show in row.concerns], sort, descending)
    release = Release(course, book, now())
    # Notices name students of every section.
    told = notices(book, course, grades) if visit.visitor.is_staff else []
    chosen = {"search": search, "section": section, "assignment": assignment, "show": show, "sort": sort}
    return render(
        visit,
        "staff_class.html",
        chosen=chosen | {"descending": descending},
        address=partial(url, "staff", **chosen, descending=int(descending)),
        assignments=assignments,
        most={name: max_score(course, assignments[name]) for name in names},
        everyone=everyone,
        counts={"": len(found)}
        | {each: sum(each in row.concerns for row in found) for each in get_args(Concern)},
        rows=rows[(page - 1) * PAGE_ROWS : page * PAGE_ROWS],
        mean=partial(class_list.mean, rows),
        struggling_below=class_list.STRUGGLING_BELOW,
        page=page,
        pages=math.ceil(len(rows) / PAGE_ROWS),
        notices=told,
        needing_times=[each.assignment for each in told if each.step is NextStep.GIVE_TIMES],
        release=release,
        held_back={
            item: awaited_assignments(course, item) or list(assignments_with(course, item))
            for item in filter(visit.can_see, course.item_ids)
            if release.holds_back(item) or release.hides_marks(item)
        },
    )
