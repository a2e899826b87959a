"""The next step after a notice, as staff take it on the site."""

from __future__ import annotations

from grader.term.notices import NextStep, Notice

_WORDS = {
    NextStep.GIVE_TIMES: "Give the times on the Class page, or one time on the student's page.",
    NextStep.SEE_STUDENT: "The student's page says why.",
    NextStep.REGRADE: "Use the Regrade page.",
    NextStep.MARK: "Use the Marking page.",
    NextStep.PREVIEW_AGAIN: "Make a new preview.",
    NextStep.LINK_RECORDS: "Two records of one person can be joined with `grade roster`, on the server.",
    NextStep.READ_ROSTER: "Add the class with `grade roster`, on the server.",
    NextStep.REPLACE_ROSTER: "Update the class with `grade roster`, on the server.",
    NextStep.CHOOSE_ASSIGNMENT: "Choose the assignment in the form.",
    NextStep.NAME_COLUMN: "Type the column's name in the form.",
    NextStep.ZERO_MISSING: "To give them 0 now, tick “Write 0 for all who have handed in nothing”.",
    NextStep.CREDIT_GROUPS: "Grade the download again with this sheet as its groups: see `grade run`, on the server.",
    NextStep.MARK_BONUS: "To give it, tick “Allow more than the maximum”.",
    NextStep.CHOOSE_ATTEMPT: "Choose the attempt on the student's page.",
    NextStep.SHORTEN_EXTENSION: "If you mean that, tick “Allow an earlier deadline than they have now”.",
    NextStep.REMOVE_OVERRIDE: "Remove that override first, or change it instead.",
}


def in_words(notice: Notice | str) -> str:
    if isinstance(notice, str) or notice.step is None:
        return str(notice)
    return f"{notice} {_WORDS[notice.step]}"
