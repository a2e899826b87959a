"""Makes an exercise's recording, from the reference and the known mistakes."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from types import ModuleType
from typing import Any

import numpy as np

from grader.checks.declarations import Answer, Plot, declared_in
from grader.checks.seeds import public_seed
from grader.checks.subject import Direct, Namespace
from grader.checks.suite import Suite
from grader.course.course import Exercise
from grader.course.yamlfile import suggestion
from grader.diagnosis import variations
from grader.diagnosis.mutants import Mutator
from grader.diagnosis.outcomes import Arguments, Outcome, observe_quietly, same_result, same_results
from grader.diagnosis.recording import (
    TELLING_PROBES,
    Behaviour,
    Nudge,
    PartRecord,
    Recording,
    declared_probes,
)
from grader.errors import GradeError
from grader.sandbox import wire

ENOUGH_PROBES = 4
MAX_DERIVED_PROBES = 6
MAX_PROBE_BYTES = 64 * 1024
MAX_OUTCOME_BYTES = 256 * 1024


def known_answers(exercise: Exercise, file_name: str, reference: ModuleType) -> list[Answer]:
    path = exercise.private / file_name
    answers, seen = declared_in(path, Answer, reference), set()
    for answer in answers:
        if answer.part not in exercise.spec.parts:
            advice = suggestion(str(answer.part), list(exercise.spec.parts))
            raise GradeError(f"{path}:{answer.line}: there is no part `{answer.part}`; {advice}")
        if answer.hint and ((answer.part, answer.id) in seen or answer.id.startswith("auto_")):
            raise GradeError(f"{path}:{answer.line}: the id `{answer.id}` is taken; choose another.")
        seen.add((answer.part, answer.id))
    return answers


def record(exercise: Exercise, reference: ModuleType, hidden: Suite, public: Suite | None) -> Recording:
    declared, mistakes = declared_probes(exercise), known_answers(exercise, "mistakes.py", reference)
    mutator = Mutator(exercise.reference.read_bytes())
    recording = Recording()
    for part in exercise.spec.parts:
        function = exercise.spec.function(part)
        if not callable(target := getattr(reference, function, None)):
            continue
        if part in declared:
            given, inputs = declared[part]
            names = parameters(given.call)[1:] if given.call else parameters(target)
            found = PartRecord(function, names, given.tolerance, inputs, [], call=given.call)
        else:
            inputs = (
                [] if isinstance(target, type) else _derived_probes(exercise, part, reference, hidden, public)
            )
            found = PartRecord(function, parameters(target), 1e-6, inputs, [])
        if found.probes:
            recording.parts[part] = _PartRecorder(exercise, part, found, reference).fill(mistakes, mutator)
    return recording


def record_plots(exercise: Exercise, reference: ModuleType) -> dict[str, Any]:
    plots = declared_in(exercise.public / "plots.py", Plot)
    with np.errstate(all="ignore"):
        return {plot.compute.__name__: plot.compute(Namespace(Direct(vars(reference)))) for plot in plots}


def parameters(function: Callable[..., Any]) -> list[str]:
    return list(inspect.signature(function).parameters)


def calls_made(suite: Suite, part: str, reference: ModuleType, seed_name: str | None) -> list[Arguments]:
    """The arguments with which a part's checks call its function, under a seed that is no secret."""
    subject, function = Direct(vars(reference)), suite.exercise.spec.function(part)
    suite.run(subject, suite.of(part), public_seed(seed_name) if seed_name else None)
    signature = inspect.signature(getattr(reference, function))
    bound = (signature.bind(*args, **kwargs) for name, args, kwargs in subject.calls if name == function)
    return [each.args for each in bound if not each.kwargs]


def _derived_probes(
    exercise: Exercise, part: str, reference: ModuleType, hidden: Suite, public: Suite | None
) -> list[Arguments]:
    """Without probes.py: the public checks' calls, and the hidden checks' random ones under public seeds."""
    found = calls_made(public, part, reference, None) if public else []
    if len(found) < ENOUGH_PROBES:
        draws = [calls_made(hidden, part, reference, f"probes {index}") for index in range(ENOUGH_PROBES)]
        for calls, others in zip(draws, [*draws[1:], draws[0]], strict=True):
            if len(found) < ENOUGH_PROBES and len(calls) == len(others):
                found += [one for one, other in zip(calls, others, strict=True) if _all_drawn(one, other)]
    plain = {}
    for arguments in found:
        with suppress(wire.WireError):
            plain[wire.encode(arguments)] = arguments
    return [plain[key] for key in sorted(plain, key=len) if len(key) <= MAX_PROBE_BYTES][:MAX_DERIVED_PROBES]


def _all_drawn(one: Arguments, other: Arguments) -> bool:
    """Whether all the data changes with the seed. Data that does not is a hidden input itself."""
    try:
        differs = [wire.encode(mine) != wire.encode(theirs) for mine, theirs in zip(one, other, strict=True)]
    except (wire.WireError, ValueError):
        return False
    settings = [value is None or isinstance(value, (int, float)) for value in one]
    return any(differs) and all(
        changes or is_setting for changes, is_setting in zip(differs, settings, strict=True)
    )


class _PartRecorder:
    def __init__(self, exercise: Exercise, part: str, found: PartRecord, reference: ModuleType) -> None:
        self.exercise, self.part, self.found, self.reference = exercise, part, found, reference

    def fill(self, mistakes: list[Answer], mutator: Mutator) -> PartRecord:
        found = self.found
        mutator.install(None)
        mutator.steps.taken, mutator.steps.limit = 0, 10**9
        found.expected = self._outcomes(mutator.names)
        allowance = 1000 + 10 * mutator.steps.taken
        for number, outcome in enumerate(found.expected, 1):
            if outcome.error:
                raise GradeError(
                    f"{self.exercise.public / 'probes.py'}: the reference `{found.function}` gives no plain "
                    f"result on probe {number} ({outcome.error}); fix the probe, or pass call=."
                )
        found.mistakes = [
            Behaviour(each.id, each.hint, self._outcomes({found.function: each.target}))
            for each in mistakes
            if each.part == self.part
        ]
        if self.exercise.spec.parts[self.part].open_ended:
            return found
        found.mutants = list(self._usable(self._mutants(mutator, allowance)))
        if not found.call:
            mutator.install(None)
            found.variations = list(self._usable(self._variations(mutator, allowance)))
            found.nudges = list(self._nudges(mutator, allowance))
        return found

    def _outcomes(self, names: Mapping[str, Any], probes: list[Arguments] | None = None) -> list[Outcome]:
        found, subject = self.found, Direct(names)
        mutates = self.exercise.spec.parts[self.part].mutates
        return [
            observe_quietly(subject, found.function, found.call, each, mutates)
            for each in probes or found.probes
        ]

    def _usable(self, behaviours: Iterator[Behaviour]) -> Iterator[Behaviour]:
        found = self.found
        for behaviour in behaviours:
            if any(each.error for each in behaviour.outcomes):
                continue
            pairs = zip(behaviour.outcomes, found.expected, strict=True)
            telling = sum(not same_result(mine, right, found.tolerance) for mine, right in pairs)
            if telling >= TELLING_PROBES and len(wire.encode(behaviour.outcomes)) <= MAX_OUTCOME_BYTES:
                yield behaviour

    def _mutants(self, mutator: Mutator, allowance: int) -> Iterator[Behaviour]:
        others = set(map(self.exercise.spec.function, self.exercise.spec.parts)) - {self.found.function}
        for function in mutator.reach(self.found.function, others):
            for mutant in mutator.mutants(function):
                mutator.install(mutant)
                mutator.steps.taken, mutator.steps.limit = 0, allowance
                yield Behaviour("auto_mutant", mutant.description, self._outcomes(mutator.names))

    def _variations(self, mutator: Mutator, allowance: int) -> Iterator[Behaviour]:
        found, spec = self.found, self.exercise.spec
        for other in dict.fromkeys(map(spec.function, spec.parts)):
            target = getattr(self.reference, other, None)
            if other != found.function and inspect.isfunction(target):
                by_name = [dict(zip(found.parameters, each, strict=False)) for each in found.probes]
                with suppress(KeyError):
                    probes = [tuple(each[name] for name in parameters(target)) for each in by_name]
                    outcomes = self._outcomes({found.function: target}, probes)
                    yield Behaviour("auto_other_part", f"what `{other}` should return", outcomes)
        for finding, text, change in variations.slips(found.parameters, found.probes):
            with suppress(ValueError, ZeroDivisionError):
                mutator.steps.taken, mutator.steps.limit = 0, allowance
                outcomes = self._outcomes(mutator.names, list(map(change, found.probes)))
                yield Behaviour(finding, f"the right result for {text}", outcomes)

    def _nudges(self, mutator: Mutator, allowance: int) -> Iterator[Nudge]:
        found = self.found
        for what, change in variations.nudges(found.parameters, found.probes[0]):
            telling = []
            for index, arguments in reversed(list(enumerate(found.probes))):
                mutator.steps.taken, mutator.steps.limit = 0, allowance
                with suppress(IndexError, AttributeError):  # The probes may differ in form.
                    outcomes = self._outcomes(mutator.names, [nudged := change(arguments)])
                    if not outcomes[0].error and not same_results(outcomes, [found.expected[index]], 1e-3):
                        telling.append((index, nudged))
            if len(telling) >= TELLING_PROBES:
                yield Nudge(what, telling)
