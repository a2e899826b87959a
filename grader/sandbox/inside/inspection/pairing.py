"""Which two edits are worth trying together. There are too many pairs to try them all."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from typing import Any

import numpy as np

from grader.sandbox.inside.inspection.agreement import numbers

MAX_EDITS = 500
MAX_NUMBERS = 12
BY_PREDICTION = 120
LIKELIEST_EDITS = 20


def flattened(value: Any) -> np.ndarray | None:
    """All the numbers of a result in one row, if they are finite and it holds nothing else."""
    if isinstance(value, (tuple, dict)):
        members = [flattened(each) for each in (value.values() if isinstance(value, dict) else value)]
        rows = [each for each in members if each is not None]
        return np.concatenate(rows) if rows and len(rows) == len(members) else None
    array = numbers(value)
    return array.ravel() if array is not None and np.isfinite(array).all() else None


def promising_pairs(
    before: np.ndarray, afters: Sequence[np.ndarray], expected: np.ndarray, arguments: Sequence[Any]
) -> list[tuple[int, int]]:
    """`afters` are the results of single edits, the likeliest edit first.

    The effects of two faults mostly add up or multiply, so the result of a pair can be foretold without running it.
    """
    kept = slice(None, None, -(-len(expected) // MAX_NUMBERS))
    effects = np.array(afters[:MAX_EDITS])[:, kept]
    given = [each for each in map(flattened, arguments) if each is not None and each.shape == expected.shape]
    foretold = [effects[:, None] + effects[None, :] - before[kept]]
    for start in [np.zeros(expected.shape), *given[:1]]:
        change = effects - start[kept]
        foretold.append(start[kept] + change[:, None] * change[None, :] / (before - start)[kept])
    misses = np.min(
        [np.nan_to_num(abs(each - expected[kept]).sum(axis=2), nan=np.inf) for each in foretold], axis=0
    )
    firsts, seconds = np.triu_indices(len(effects), 1)
    # Rounded, so that among pairs that are foretold to be exact the likeliest edits come first.
    best = np.argsort(misses[firsts, seconds].round(9), kind="stable")[:BY_PREDICTION]
    predicted = zip(firsts[best].tolist(), seconds[best].tolist(), strict=True)
    return list(dict.fromkeys([*predicted, *combinations(range(min(len(effects), LIKELIEST_EDITS)), 2)]))
