"""What staff should know about the class's grades before they publish them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath

from grader.course.course import Course
from grader.course.files import COURSE_FOLDERS, course_files
from grader.gradebook.adjustments import without_sittings
from grader.gradebook.store import Gradebook
from grader.term.briefs import ClassBriefs
from grader.term.notices import NextStep, Notice
from grader.term.remarks import abbreviate_list
from grader.term.rubrics import HandQuestion
from grader.text import counted, listed


def notices(book: Gradebook, course: Course, briefs: ClassBriefs) -> list[Notice]:
    """What is unsettled about these grades, each kind told once."""
    unsettled = defaultdict(list)
    stale: list[str] = []
    turned = {}
    for student, own in briefs.items():
        for name, brief in own.items():
            for kind in brief.unsettled:
                unsettled[name, kind].append(student)
            stale += brief.stale
            for mark, item, part, question, from_full in brief.turned_marks:
                turned[mark] = HandQuestion(item, part, question), from_full
    found = [_notice(name, kind, students) for (name, kind), students in sorted(unsettled.items())]
    if stale:
        items = abbreviate_list(list(dict.fromkeys(stale)))
        found.append(Notice(f"{items} changed after some of these scores were given.", NextStep.REGRADE))
    found += _turned_rubrics(turned.values())
    found += package_notices(course, briefs)
    everyone = book.students()
    strangers = [str(each) for each in everyone if not each.on_roster and each.id in briefs]
    if strangers and any(each.on_roster for each in everyone):
        found.append(Notice(f"Not on the roster: {abbreviate_list(strangers)}.", NextStep.LINK_RECORDS))
    decisions = without_sittings(book).values()
    targets = {target for own in decisions for target in [*own.overrides, *own.extensions]}
    if gone := sorted(targets - {*course.settings.assignments, *course.item_ids}):
        text = f"Overrides or extensions for {abbreviate_list(gone)} have no effect: the course has no such id now."
        found.append(Notice(text))
    return found


def _turned_rubrics(marks: Iterable[tuple[HandQuestion, bool]]) -> list[Notice]:
    return [
        Notice(
            f"The rubric of {question} started from {'full marks' if from_full else '0'} when "
            f"{counted(number, 'answer')} got a mark, and no longer does. "
            "Undo that edit, or mark those answers again.",
            NextStep.MARK,
        )
        for (question, from_full), number in Counter(marks).items()
    ]


def package_notices(course: Course, briefs: ClassBriefs) -> list[Notice]:
    """Which absent package may have cost whom marks."""
    students: dict[str, set[str]] = defaultdict(set)
    for student, own in briefs.items():
        for brief in own.values():
            for package in brief.absent_packages:
                students[package].add(student)
    ours = _module_names(course) if students else set()
    return [
        Notice(
            f"`{package}` was not installed, which may have cost {counted(len(who), 'student')} marks: "
            f"{abbreviate_list(sorted(who))}. If it is a package that they may use, install it.",
            NextStep.REGRADE,
        )
        for package, who in sorted(students.items())
        if package not in ours
    ]


def _module_names(course: Course) -> set[str]:
    """What the course's own folders and code would be imported as. Nobody should install a package of that name."""
    paths = map(PurePosixPath, course_files(course.root))
    return {*COURSE_FOLDERS, *(path.stem for path in paths if path.suffix == ".py")}


def untimed_notices(briefs: ClassBriefs) -> list[Notice]:
    """Where work that came after its deadline counts as on time, since nothing says when it was handed in."""
    students = Counter(name for own in briefs.values() for name, brief in own.items() if brief.is_untimed)
    return [
        Notice(
            f"{name}: the work of {counted(number, 'student')} has no time of receipt, so it is on time.",
            NextStep.GIVE_TIMES,
            name,
        )
        for name, number in students.items()
    ]


def _notice(name: str, kind: str, students: Sequence[str]) -> Notice:
    if kind == "unmarked":
        text = f"{name}: no grade for {counted(len(students), 'student')} until their answers are marked."
        return Notice(text, NextStep.MARK, name)
    # Grades that rest on a LATE mark differ from those that 0.1.0 gave, so every one of them is named.
    who = listed(students) if kind in ("needs_time", "marked_late") else abbreviate_list(students)
    text, step = {
        "needs_time": ("marked LATE, with no grade until the time of receipt is given:", NextStep.GIVE_TIMES),
        "marked_late": ("work marked LATE is not counted, since the assignment takes none:", None),
        "withheld": ("score withheld for", NextStep.SEE_STUDENT),
        "being_sat": ("no grade until the server has ended the sitting and handed in the drafts of", None),
        "waiting": ("not graded yet for", NextStep.REGRADE),
        "unscored": ("an attempt without a score was passed over for", NextStep.SEE_STUDENT),
    }[kind]
    return Notice(f"{name}: {text} {who}.", step, name)
