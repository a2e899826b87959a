"""The next step after a notice or a refusal, as a command to type."""

from __future__ import annotations

import click

from grader.errors import GradeError
from grader.term.notices import NeedsStep, NextStep, Notice

ADVICE = {
    NextStep.GIVE_TIMES: "Give the class's times with `grade override --assignment {assignment} --times FILE`, "
    "or one with `grade override STUDENT {assignment} --received TIME --reason TEXT`.",
    NextStep.SEE_STUDENT: "`grade report --student ID` says why.",
    NextStep.REGRADE: "To grade that work again, run `grade regrade`.",
    NextStep.MARK: "`grade mark` lists the answers; `grade serve` has a screen for marking them.",
    NextStep.PREVIEW_AGAIN: "Run `grade regrade --dry-run` again.",
    NextStep.LINK_RECORDS: "`grade roster --link ID ID` joins two records.",
    NextStep.READ_ROSTER: "Read a roster that has them with `grade roster FILE`.",
    NextStep.REPLACE_ROSTER: "Read it with `grade roster FILE --replace`.",
    NextStep.CHOOSE_ASSIGNMENT: "Name it with --assignment.",
    NextStep.NAME_COLUMN: "Give the heading with --assignment ID --column HEADING.",
    NextStep.ZERO_MISSING: "--zero-missing writes 0 for them.",
    NextStep.CREDIT_GROUPS: "To credit a group's members, run `grade run DOWNLOAD --groups SHEET` with a sheet "
    "that names them: Moodle's worksheet, or Canvas's list of groups.",
    NextStep.MARK_BONUS: "Add --bonus.",
    NextStep.CHOOSE_ATTEMPT: "Give its number with --attempt; `grade report --student ID` lists them.",
    NextStep.SHORTEN_EXTENSION: "To shorten it all the same, add --shorten.",
    NextStep.REMOVE_OVERRIDE: "Change that override, or withdraw it with "
    "`grade override STUDENT {assignment} --remove --reason TEXT`.",
}


def worded(notice: Notice | str) -> str:
    if isinstance(notice, str) or notice.step is None:
        return str(notice)
    return f"{notice.text} {ADVICE[notice.step].format(assignment=notice.assignment)}"


class StaffCommand(click.Command):
    """A command whose refusals end with what to type next."""

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except NeedsStep as refusal:
            raise GradeError(worded(refusal.notice)) from None
