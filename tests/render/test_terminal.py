import pytest

from grader.render.terminal import report_text
from grader.results import StudentReport

WAITING = {"id": "why", "score": None, "max_score": 5, "verdict": "answered", "by_hand": True}


@pytest.mark.parametrize(
    ("others", "heading"),
    [
        ([{"score": 3, "verdict": "wrong"}], "Fitting (fit)  3 / 4 on the automatic parts"),
        ([{"score": None, "verdict": "grader_fault"}], "Fitting (fit)"),
        ([], "Fitting (fit)"),
    ],
)
def test_work_that_waits_for_a_marker_shows_what_is_known(others, heading):
    parts = [{"id": "slope", "max_score": 4, **fields} for fields in others] + [WAITING]
    item = {"id": "fit", "kind": "exercise", "title": "Fitting", "parts": parts}
    assert report_text(StudentReport(student="ada", items=[item])).splitlines()[0] == heading


@pytest.mark.parametrize(("verdict", "is_shown"), [("wrong", True), ("passed", False)])
def test_prints_show_only_under_a_part_that_needs_work(verdict, is_shown):
    part = {"id": "slope", "score": None, "max_score": 4, "verdict": verdict, "output": "epoch 1\n"}
    item = {"id": "fit", "kind": "exercise", "title": "Fitting", "parts": [part]}
    assert ("epoch 1" in report_text(StudentReport(student="ada", items=[item]))) == is_shown
