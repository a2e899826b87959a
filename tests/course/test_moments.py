"""Due dates as staff write them."""

import pytest

from grader.course.course import Course
from grader.errors import GradeError
from tests.support import small_course


def due(root, text):
    settings = (
        f"title: T\nseed: 1\ntimezone: UTC\nassignments:\n  hw1:\n    items: [basics]\n    due: {text}\n"
    )
    return Course(small_course(root, {"course.yaml": settings})).assignment("hw1").due.isoformat()


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        *((f"2026-10-31 {time}", "2026-10-31T23:59:00") for time in
          ["23:59", "11:59 PM", "11:59pm", "11:59 p.m.", "11:59:00\u202fPM", "at 11:59 PM", "23:59 PM", "23：59"]),
        ("2026/1/5 9 am", "2026-01-05T09:00:00"),
        ("2026-10-31 12:00 PM", "2026-10-31T12:00:00"),
        ("2026-10-31 12:30 AM", "2026-10-31T00:30:00"),
        ("2026-10-31 24:00", "2026-11-01T00:00:00"),
        ("2026-10-31T20:00:01.5Z", "2026-10-31T20:00:01.500000+00:00"),
        ("2026-10-31 20:00 UTC", "2026-10-31T20:00:00+00:00"),
        ("2026-10-31 8:00 PM -03:30", "2026-10-31T20:00:00-03:30"),
        ("2026-10-31 20:00+0530", "2026-10-31T20:00:00+05:30"),
    ],
)  # fmt: skip
def test_times_are_read(tmp_path, text, meant):
    assert due(tmp_path, text) == meant


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2026-10-31", "time of day"),
        ("2026-10-31 11", "time of day"),
        ("01/02/2026 11:59 PM", "year first"),
        ("2026-10-31 23:59 EST", "no name of a time zone"),
        ("2026-10-31 12:00 AM", "the start or the end"),
        ("2026-02-30 10:00", "no such day"),
        ("2026-10-31 25:00", "no such day"),
        ("2026-10-31 13:00 AM", "no such day"),
        ("2026-10-31 10:00+99:00", "no such day"),
        ("[2026]", "date and time like"),
    ],
)
def test_a_doubtful_time_is_refused_in_plain_words(tmp_path, text, cause):
    with pytest.raises(GradeError, match=f"course.yaml:7: .*{cause}"):
        due(tmp_path, text)
