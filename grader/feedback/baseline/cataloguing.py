"""Makes a part's catalogues: what the reference gives with a slip in its inputs or in its code."""

from __future__ import annotations

import inspect
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache, partial
from typing import Any

import numpy as np

from grader.checks.under_test import TrustedCode
from grader.course.course import Exercise
from grader.feedback.baseline import traits, variations
from grader.feedback.baseline.intermediates import intermediates
from grader.feedback.baseline.mutants import Mutator
from grader.feedback.baseline.recording import (
    TELLING_PROBES,
    Behaviour,
    Catalogue,
    PartRecord,
    Recording,
    Trait,
)
from grader.feedback.outcomes import (
    Arguments,
    Outcome,
    is_distinctive,
    observe_quietly,
    same_result,
)
from grader.sandbox import wire

MAX_OUTCOME_BYTES = 256 * 1024


def enable(recording: Recording, exercise: Exercise) -> None:
    """Let each part make its catalogues when it needs them."""
    mutator = cache(partial(Mutator, exercise.reference.read_bytes(), str(exercise.reference)))
    for part, record in recording.parts.items():
        record.make = partial(_make, exercise, part, record, mutator)


def _make(
    exercise: Exercise, part: str, record: PartRecord, mutator: Callable[[], Mutator], catalogue: Catalogue
) -> object:
    with np.errstate(all="ignore"), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        cataloguer = _Cataloguer(exercise, part, record, mutator())
        makers: dict[Catalogue, Callable[[], object]] = {
            Catalogue.VARIATIONS: cataloguer.variations,
            Catalogue.MUTANTS: cataloguer.mutants,
            Catalogue.TRAITS: cataloguer.traits,
            Catalogue.INTERMEDIATES: partial(intermediates, exercise, part, record),
        }
        return makers[catalogue]()


def parameters(function: Callable[..., Any]) -> list[str]:
    return list(inspect.signature(function).parameters)


def outcomes_of(
    names: Mapping[str, Any], record: PartRecord, mutates: bool, probes: list[Arguments] | None = None
) -> list[Outcome]:
    subject = TrustedCode(names)
    return [
        observe_quietly(subject, record.function, record.call, each, mutates)
        for each in probes or record.probes
    ]


class _Cataloguer:
    def __init__(self, exercise: Exercise, part: str, record: PartRecord, mutator: Mutator) -> None:
        self.spec = exercise.spec
        self.part = exercise.spec.parts[part]
        self.record = record
        self.mutator = mutator
        self.others = [each for each in dict.fromkeys(self.spec.functions()) if each != record.function]
        mutator.install(None)
        self._outcomes()
        self.allowance = mutator.allowance()

    def variations(self) -> list[Behaviour]:
        is_summed_up = self.record.call or self.part.open_ended
        return [] if is_summed_up else list(filter(self._is_usable, self._variations()))

    def mutants(self) -> list[Behaviour]:
        return [] if self.part.open_ended else list(filter(self._is_usable, self._mutants()))

    def traits(self) -> list[Trait]:
        found = traits.of_reference(
            self.record, lambda arguments: self._reference([arguments])[0], self.part.open_ended
        )
        return list(found)

    def _outcomes(self, probes: list[Arguments] | None = None) -> list[Outcome]:
        return outcomes_of(self.mutator.names, self.record, self.part.mutates, probes)

    def _reference(self, probes: list[Arguments]) -> list[Outcome]:
        self.mutator.install(None, self.allowance)
        return self._outcomes(probes)

    def _is_usable(self, behaviour: Behaviour) -> bool:
        pairs = zip(behaviour.outcomes, self.record.expected, strict=True)
        return (
            is_distinctive(behaviour.outcomes)
            and sum(not same_result(mine, right, self.record.tolerance) for mine, right in pairs)
            >= TELLING_PROBES
            and len(wire.encode(behaviour.outcomes)) <= MAX_OUTCOME_BYTES
        )

    def _mutants(self) -> Iterator[Behaviour]:
        for function in self.mutator.reach(self.record.function, set(self.others)):
            for mutant in self.mutator.common(function):
                self.mutator.install(mutant, self.allowance)
                yield Behaviour("auto_mutant", mutant.description, self._outcomes())

    def _variations(self) -> Iterator[Behaviour]:
        record = self.record
        by_name = [dict(zip(record.parameters, each, strict=False)) for each in record.probes]
        for other in self.others:
            if inspect.isfunction(target := self.mutator.originals.get(other)):
                with suppress(KeyError):
                    probes = [tuple(each[name] for name in parameters(target)) for each in by_name]
                    self.mutator.install(None, self.allowance)
                    outcomes = outcomes_of({record.function: target}, record, self.part.mutates, probes)
                    yield Behaviour("auto_other_part", f"what `{other}` should return", outcomes)
        for finding, text, change in variations.slips(record.parameters, record.probes):
            with suppress(ValueError, ZeroDivisionError):
                yield Behaviour(
                    finding,
                    f"what a right solution gives for {text}",
                    self._reference(list(map(change, record.probes))),
                )
