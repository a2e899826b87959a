"""The numbers of a result, lined up with the expected ones over all probes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from typing import Any

import numpy as np

from grader.checks.compare import as_numbers, fitted, ordinal
from grader.feedback import relations
from grader.feedback.baseline.recording import Behaviour, PartRecord
from grader.feedback.inspector import Inspector
from grader.feedback.outcomes import Outcome
from grader.feedback.relations import Series, equal, ratios


@dataclass
class Measured:
    """One returned value (all of the result, or one member of a tuple) on every probe."""

    what: str
    mine: Series
    right: Series
    pick: Callable[[Any], Any]
    inspector: Inspector
    outcomes: list[Outcome]
    """The code's whole results."""

    @property
    def record(self) -> PartRecord:
        return self.inspector.record

    @property
    def is_list(self) -> bool:
        """Whether the exercise speaks of lists, so that numpy's words would be strange."""
        return any(isinstance(self.pick(each.value), list) for each in self.record.expected)

    @cached_property
    def is_varied(self) -> bool:
        """Whether the right numbers are enough to tell one function of them from another."""
        return len(set(self.flat()[1].tolist())) > 2

    @property
    def tolerance(self) -> float:
        return self.record.tolerance

    def series(self, behaviour: Behaviour) -> Series | None:
        """The same value, from a recorded behaviour."""
        try:
            found = [
                fitted(self.pick(each.value), right)
                for each, right in zip(behaviour.outcomes, self.right, strict=True)
            ]
        except (TypeError, LookupError):
            return None
        return _real(found)

    def factor(self, mine: Series, theirs: Series) -> relations.Amount | None:
        return self.record.quantities.explain(ratios(mine, theirs, self.tolerance))

    def flat(self) -> tuple[np.ndarray, np.ndarray]:
        """All of the code's numbers in one row, and all the right ones in another."""
        mine = np.concatenate([each.ravel() for each in self.mine])
        right = np.concatenate([each.ravel() for each in self.right])
        return mine, right

    def starts(self) -> Iterator[tuple[str, Series]]:
        """The arguments that have the result's shape, and so may be what it updates."""
        for name, values in zip(self.record.parameters, zip(*self.record.probes, strict=False), strict=False):
            arrays = [each.astype(float) for each in map(as_numbers, values) if each is not None]
            if [each.shape for each in arrays] == [each.shape for each in self.right]:
                yield name, arrays


def wrong_values(mine: list[Outcome], inspector: Inspector) -> list[Measured]:
    """The result, or each member of a tuple, if it is made of real numbers and is not right."""
    record = inspector.record
    found = []
    for what, pick in members(mine, record, inspector.mutates).items():
        right = _real([as_numbers(pick(each.value)) for each in record.expected])
        if right is None:
            continue
        own = _real([fitted(pick(each.value), wanted) for each, wanted in zip(mine, right, strict=True)])
        if own is not None and not equal(own, right, record.tolerance):
            found.append(Measured(what, own, right, pick, inspector, mine))
    return found


def members(mine: list[Outcome], record: PartRecord, mutates: bool) -> dict[str, Callable[[Any], Any]]:
    """What each value is called, and how to take it from a result."""
    whole = "what you leave in the argument" if mutates else "your result"
    owner = "that you return"
    if record.call:
        whole = "the result"
        owner = "of the result"
    first = record.expected[0].value
    if not all(type(each.value) is type(first) for each in record.expected):
        return {whole: lambda value: value}
    results = [each.value for each in mine + record.expected]
    if isinstance(first, dict) and all(
        isinstance(each, dict) and each.keys() == first.keys() for each in results
    ):
        return {f'the value "{key}"': itemgetter(key) for key in first}
    if not isinstance(first, tuple) or any(len(each.value) != len(first) for each in record.expected):
        return {whole: lambda value: value}
    if not all(isinstance(each.value, (tuple, list)) and len(each.value) == len(first) for each in mine):
        return {}
    return {f"the {ordinal(index)} value {owner}": itemgetter(index) for index in range(len(first))}


def _real(arrays: list[np.ndarray | None]) -> Series | None:
    real = [each.astype(float) for each in arrays if each is not None and each.dtype.kind != "c"]
    return real if len(real) == len(arrays) else None
