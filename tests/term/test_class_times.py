"""The class's times of receipt, from one sheet."""

import pytest

from grader.gradebook.adjustments import history

MOODLE = "Identifier,Username,Last modified (submission),Last modified (grade)\nParticipant 8,ada,{},-\n"


def give(term, sheet, status=0):
    return term.command(
        "override", "--assignment", "hw1", "--times", term.file("t.csv", sheet), status=status
    )


@pytest.mark.parametrize(
    "sheet",
    [
        "student,received\nada,2026-11-02 09:00\n",
        "\ufeffName;Time\r\nADA;2026/11/2 9:00 AM\r\n;\r\n",
        "student,received\nada,2026-11-02 09:00\nada,2026-10-30 09:00\n",
        "login,submitted_at\nada,2026-11-02T01:00:01Z\n",
        "Name,Email,Submission Time\nAda Q,ada,2026-11-02 09:00:00 -0500\n",
        MOODLE.format('"Monday, 2 November 2026, 9:00\u202fAM"'),
        MOODLE.format('"Monday, November 2, 2026, 12:00 AM"'),
        'student,submitted\nada,"Nov 2, 2026 at 9am"\n',
    ],
)
def test_a_sheet_gives_the_time_once(term, sheet):
    term.hand_in("ada", None, scaling=4, marked_late=True)
    assert "ada - 3.2 2 days late" in " ".join(give(term, sheet).stdout.split())
    assert give(term, sheet).stdout == "0 grades changed.\n"
    assert (term.grade("ada").score, len(history(term.book))) == (3.2, 1)


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("student,received\nada,2026-11-02 09:00\nbo,11/02/2026 09:00\n", "t.csv:3"),
        ("student,received\nada,2026-11-02\n", "not a date with a time"),
        ("student,date,time\nada,2026-11-02,09:00\n", "in one column"),
        ("student,score\nada,4\n", "no column of times"),
        ("student,received\nzed,2026-11-02 09:00\n", "for nobody"),
        (MOODLE.format("2026-11-02 09:00"), "another assignment's"),
    ],
)
def test_a_wrong_sheet_changes_nothing(term, sheet, cause):
    term.hand_in("ada", None, scaling=4, lms_ids={"moodle_participant": "812"})
    assert cause in give(term, sheet, status=2).stderr
    assert history(term.book) == []


def test_a_time_that_cannot_be_this_works_is_passed_over(term):
    term.hand_in("ada", None, scaling=4, marked_late=False)
    term.hand_in("bo", None, scaling=4)
    term.hand_in("cy", scaling=4)
    rows = "ada,2026-11-02 09:00\nbo,2027-02-01 09:00\ncy,2026-11-02 09:00\nzed,2026-11-02 09:00\n"
    told = give(term, f"student,received\n{rows}").stderr
    assert "download first: ada and bo" in told and "with a time: cy" in told and "them: zed" in told
    assert history(term.book) == []
