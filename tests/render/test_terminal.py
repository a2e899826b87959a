import pytest

from grader.render.terminal import report_text
from grader.results import StaffReport, StudentReport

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


def failure_lines(detail):
    check = {"id": "test_fit", "title": "It fits.", "verdict": "wrong", "detail": detail}
    part = {"id": "slope", "score": 0, "max_score": 4, "verdict": "wrong", "checks": [check]}
    item = {"id": "fit", "kind": "exercise", "parts": [part]}
    return report_text(StaffReport(student="ada", items=[item])).splitlines()[2:-2]


def test_a_failure_keeps_its_lines_and_columns():
    detail = "Arrays are not equal\n\n ACTUAL: array([[ 1,  2],\n       [30, 40]])\n[left]:  1\n[right]: 2"
    assert failure_lines(detail) == [
        "      - test_fit: wrong.",
        "        Arrays are not equal",
        "         ACTUAL: array([[ 1,  2],",
        "               [30, 40]])",
        "        [left]:  1",
        "        [right]: 2",
    ]


def test_a_failure_of_one_line_stays_beside_its_check():
    assert failure_lines("assert 1 == 2") == ["      - test_fit: wrong. assert 1 == 2"]


def test_a_long_line_of_a_failure_hangs_within_the_width():
    assert failure_lines("[left]:" + " 1234" * 20 + "\n[right]: 1")[1:] == [
        "        [left]:" + " 1234" * 17,
        "            1234 1234 1234",
        "        [right]: 1",
    ]


def test_the_lines_of_a_failure_cannot_act_on_a_terminal_or_a_log():
    assert failure_lines("a\x1b[2J\rb\u2028c\n::error::d")[1:] == [
        r"        a\x1b[2J\rb\u2028c",
        "        : :error::d",
    ]
