"""`opens` and `time_limit_minutes` in course.yaml."""

import pytest

from grader.errors import GradeError


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ("opens: 2027-05-04", "not a date with a time of day"),
        ("opens: 2027-05-04 12:00, due: 2027-05-04 09:00", "before `due`"),
        ("opens: 2027-05-04 12:00, release: 2027-05-04 12:00 +00:00", "before `release`"),
        ("time_limit_minutes: 0", "time_limit_minutes"),
        ("time_limit_minutes: -5", "time_limit_minutes"),
        ("time_limit_minutes: 1e9", "time_limit_minutes"),
        ("time_limit_minutes: true", "time_limit_minutes"),
        ("time_limit_minutes: 2 hours", "time_limit_minutes"),
        ("time_limit_minutes: 1:30", "time_limit_minutes"),
        ("time_limit: 60", "did you mean `time_limit_minutes`"),
    ],
)
def test_terms_that_cannot_be_meant_are_refused(term, terms, cause):
    with pytest.raises(GradeError, match=cause):
        term.assign(exam=f"items: [scaling], {terms}")


@pytest.mark.parametrize(
    ("terms", "cause"),
    [("time_limit_minutes: 60", "off the clock"), ("opens: 2027-05-04 09:00", "opens earlier")],
)
def test_another_assignment_cannot_be_a_way_in(term, terms, cause):
    with pytest.raises(GradeError, match=cause):
        term.assign(hw1="items: [scaling, basics]", exam=f"items: [scaling], {terms}")
