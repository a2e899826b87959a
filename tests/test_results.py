"""Scores as people see them."""

import random

import pytest

from grader.results import StudentPart, adds_up_as_shown, format_score, total


@pytest.mark.parametrize(
    ("score", "shown"),
    [
        (10, "10"), (100.0, "100"), (7.5, "7.5"), (32 / 3, "10.67"), (0.125, "0.13"), (2.675, "2.68"),
        (1.005, "1.01"), (0, "0"), (-0.001, "0"), (-1.5, "-1.5"), (1e30, f"{1e30:.0f}"), (None, "-"),
    ],
)  # fmt: skip
def test_two_decimals_with_halves_rounded_up(score, shown):
    assert format_score(score) == shown


def test_a_lone_part_is_shown_as_its_total_is():
    rng = random.Random(0)
    for score in [0.12496, *(rng.uniform(0, 10) for _ in range(3000))]:
        assert format_score(score) == format_score(total([score]))


def test_parts_that_do_not_add_up_as_shown_are_told_apart():
    assert adds_up_as_shown([1 / 3, 2 / 3, 0.1, 0.2])
    assert not adds_up_as_shown([1 / 3, 1 / 3, 1 / 3])


def test_a_part_stored_without_the_newer_fields_opens():
    part = StudentPart.model_validate({"id": "a", "score": 1, "max_score": 2, "verdict": "wrong"})
    assert (part.headline, part.message, part.quote) == ("", "", None)
