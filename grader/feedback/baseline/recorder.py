"""Makes an exercise's recording, from the reference and the known mistakes."""

from __future__ import annotations

import ast
import inspect
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from types import ModuleType
from typing import Any

import numpy as np

from grader.checks.declarations import Answer, Plot, Probes, declared_in
from grader.checks.seeds import public_seed
from grader.checks.suite import Suite
from grader.checks.under_test import Namespace, TrustedCode
from grader.course.course import Exercise
from grader.course.yamlfile import suggestion
from grader.errors import GradeError
from grader.feedback.baseline.cataloguing import outcomes_of, parameters
from grader.feedback.baseline.recording import (
    ENOUGH_PROBES,
    Behaviour,
    PartRecord,
    Recording,
    declared_probes,
)
from grader.feedback.examples.generating import ExampleMaker
from grader.feedback.outcomes import Arguments, Outcome, same_result
from grader.sandbox import wire

MAX_DERIVED_PROBES = 6
MAX_PROBE_BYTES = 64 * 1024
MAX_PUBLIC_CALL_BYTES = 2048
LITERALS_THAT_ARE_DATA = 4

_READS_DATA = re.compile(r"(?:^|\.)(?:open|load\w*|read\w*|genfromtxt|from(?:file|string)|split\w*)$")


def known_answers(exercise: Exercise, file_name: str, reference: ModuleType) -> list[Answer]:
    path = exercise.private / file_name
    answers = declared_in(path, Answer, reference)
    seen = set()
    for answer in answers:
        if answer.part not in exercise.spec.parts:
            advice = suggestion(str(answer.part), list(exercise.spec.parts))
            raise GradeError(f"{path}:{answer.line}: there is no part `{answer.part}`; {advice}")
        if answer.hint and ((answer.part, answer.id) in seen or answer.id.startswith("auto_")):
            raise GradeError(f"{path}:{answer.line}: the id `{answer.id}` is taken; choose another.")
        seen.add((answer.part, answer.id))
    return answers


def record(exercise: Exercise, reference: ModuleType, hidden: Suite, public: Suite | None) -> Recording:
    """Run the reference and the known mistakes on every part's probes."""
    declared = declared_probes(exercise)
    mistakes = known_answers(exercise, "mistakes.py", reference)
    recording = Recording()
    answers = _values_that_are_answers(exercise, reference)
    for part in exercise.spec.parts:
        function = exercise.spec.function(part)
        if not callable(target := getattr(reference, function, None)):
            continue
        if part in declared:
            found = _declared_record(function, target, *declared[part])
        else:
            found = _derived_record(exercise, part, reference, hidden, public)
        if found.probes:
            _fill(exercise, part, found, reference, mistakes)
            found = _without(answers, found)
        if found.probes:
            recording.parts[part] = found
        has_enough = part in declared and (found.call or len(found.probes) >= ENOUGH_PROBES)
        if has_enough and public and (wider := _with_public_calls(exercise, part, found, reference, public)):
            recording.edge_cases[part] = _without(answers, wider)
        if has_enough or not (exercise.spec.examples and exercise.spec.parts[part].examples):
            continue
        # Checks can pass anything at all. Failing to imitate it must not cost the exercise its workspace.
        with suppress(Exception):
            if generated := ExampleMaker(exercise, part, reference, hidden).make(found):
                generated.mistakes = _behaviours(exercise, part, generated, mistakes)
                wire.encode(generated.probes)
                recording.generated[part] = _without(answers, generated)
    return recording


def _with_public_calls(
    exercise: Exercise, part: str, found: PartRecord, reference: ModuleType, public: Suite
) -> PartRecord | None:
    """The probes, and the small inputs of the public checks, which hold the edge cases that probes leave out."""
    if found.call or found.is_class:
        return None
    inputs = _smallest(calls_made(public, part, reference, None), MAX_PUBLIC_CALL_BYTES)
    outcomes = outcomes_of(vars(reference), found, exercise.spec.parts[part].mutates, inputs)
    added = [pair for pair in zip(inputs, outcomes, strict=False) if not pair[1].error]
    if not added or any(callable(each) for arguments in found.probes for each in arguments):
        return None
    probes, expected = zip(*added, strict=True)
    return replace(found, probes=[*found.probes, *probes], expected=[*found.expected, *expected], mistakes=[])


def _values_that_are_answers(exercise: Exercise, reference: ModuleType) -> list[Outcome]:
    """The reference's values of the variables that are graded."""
    spec = exercise.spec
    names = [name for part in spec.parts for name in (spec.function(part), *spec.parts[part].sees)]
    values = [vars(reference).get(name) for name in names]
    return [Outcome(each) for each in values if each is not None and not callable(each)]


def _without(answers: list[Outcome], record: PartRecord) -> PartRecord:
    """The record less the probes whose result would give one of these away."""
    kept = [
        index
        for index, expected in enumerate(record.expected)
        # A recording finds a function among the inputs by counting them, so such a probe must stay.
        if any(map(callable, record.probes[index]))
        or not any(same_result(expected, each, 1e-9) for each in answers)
    ]
    return record.only(kept)


def _declared_record(function: str, target: Any, given: Probes, inputs: list[Arguments]) -> PartRecord:
    names = parameters(target)
    if given.call and not inspect.getfullargspec(given.call).varargs:
        names = parameters(given.call)[1:]
    is_class = isinstance(target, type)
    return PartRecord(function, names, given.tolerance, inputs, [], call=given.call, is_class=is_class)


def _derived_record(
    exercise: Exercise, part: str, reference: ModuleType, hidden: Suite, public: Suite | None
) -> PartRecord:
    function = exercise.spec.function(part)
    target = getattr(reference, function)
    watcher = TrustedCode(vars(reference))
    hidden.run(watcher, hidden.of(part), public_seed())
    found = PartRecord(function, [], 1e-6, [], [], is_decisive=function in watcher.consulted)
    if isinstance(target, type):
        return found
    found.parameters = parameters(target)
    # What a function returns without arguments is the very answer to the exercise.
    inputs = [each for each in _derived_probes(exercise, part, reference, hidden, public) if each]
    outcomes = outcomes_of(vars(reference), found, exercise.spec.parts[part].mutates, inputs)
    found.probes = [each for each, outcome in zip(inputs, outcomes, strict=True) if not outcome.error]
    return found


def record_plots(exercise: Exercise, reference: ModuleType) -> dict[str, Any]:
    plots = declared_in(exercise.public / "plots.py", Plot)
    with np.errstate(all="ignore"):
        return {
            plot.compute.__name__: plot.compute(Namespace(TrustedCode(vars(reference)))) for plot in plots
        }


def calls_made(suite: Suite, part: str, reference: ModuleType, seed_name: str | None) -> list[Arguments]:
    """The arguments with which a part's checks call its function, under a seed that is no secret."""
    subject = TrustedCode(vars(reference))
    function = suite.exercise.spec.function(part)
    suite.run(subject, suite.of(part), public_seed(seed_name) if seed_name else None)
    signature = inspect.signature(getattr(reference, function))
    bound = (signature.bind(*args, **kwargs) for name, args, kwargs in subject.calls if name == function)
    return [each.args for each in bound if not each.kwargs]


def _derived_probes(
    exercise: Exercise, part: str, reference: ModuleType, hidden: Suite, public: Suite | None
) -> list[Arguments]:
    """Without probes.py: the public checks' calls, and the hidden checks' random ones under public seeds."""
    found = calls_made(public, part, reference, None) if public else []
    if len(found) < ENOUGH_PROBES and not _may_hold_data(hidden):
        draws = [calls_made(hidden, part, reference, f"probes {index}") for index in range(ENOUGH_PROBES)]
        for calls, others in zip(draws, [*draws[1:], draws[0]], strict=True):
            if len(found) < ENOUGH_PROBES and len(calls) == len(others):
                found += [one for one, other in zip(calls, others, strict=True) if _all_drawn(one, other)]
    return _smallest(found, MAX_PROBE_BYTES)


def _smallest(inputs: list[Arguments], most_bytes: int) -> list[Arguments]:
    plain = {}
    for arguments in inputs:
        with suppress(wire.WireError):
            plain[wire.encode(arguments)] = arguments
    return [plain[key] for key in sorted(plain, key=len) if len(key) <= most_bytes][:MAX_DERIVED_PROBES]


def _all_drawn(one: Arguments, other: Arguments) -> bool:
    """Whether all the data changes with the seed. Data that does not is a hidden input itself."""
    try:
        differs = [wire.encode(mine) != wire.encode(theirs) for mine, theirs in zip(one, other, strict=True)]
    except (wire.WireError, ValueError):
        return False
    settings = [value is None or isinstance(value, (int, float)) for value in one]
    mine, theirs = (
        Counter(_telling_values([each for each in both if not isinstance(each, (int, float))]))
        for both in (one, other)
    )
    is_reshuffled = (mine & theirs).total() > mine.total() / 4
    changes = zip(differs, settings, strict=True)
    return (
        any(differs) and all(changed or is_setting for changed, is_setting in changes) and not is_reshuffled
    )


def _telling_values(value: Any) -> Iterator[object]:
    """The numbers and words in it, less small whole numbers, which recur in any draw."""
    if isinstance(value, (np.ndarray, np.generic)):
        yield from _telling_values(value.tolist())
    elif isinstance(value, (list, tuple, set, frozenset, dict)):
        for member in value.items() if isinstance(value, dict) else value:
            yield from _telling_values(member)
    elif isinstance(value, str):
        yield from value.split()
    elif isinstance(value, (int, float)) and value not in range(-10, 11):
        yield value


def _may_hold_data(suite: Suite) -> bool:
    """Whether the suite has data of its own, which a random sample, or added noise, would give away."""
    tree = ast.parse(suite.path.read_bytes())
    marks = {
        id(node)
        for each in ast.walk(tree)
        for mark in getattr(each, "decorator_list", [])
        for node in ast.walk(mark)
    }
    for node in (each for each in ast.walk(tree) if id(each) not in marks):
        if isinstance(node, (ast.List, ast.Tuple, ast.Set, ast.Dict)):
            if sum(isinstance(each, ast.Constant) for each in ast.walk(node)) >= LITERALS_THAT_ARE_DATA:
                return True
        elif isinstance(node, ast.Call) and _READS_DATA.search(ast.unparse(node.func)):
            return True
    return any((folder / "conftest.py").is_file() for folder in suite.path.parents[:2])


def _fill(
    exercise: Exercise, part: str, record: PartRecord, reference: ModuleType, mistakes: list[Answer]
) -> None:
    mutates = exercise.spec.parts[part].mutates
    record.expected = outcomes_of(vars(reference), record, mutates)
    for number, outcome in enumerate(record.expected, 1):
        if outcome.error:
            raise GradeError(
                f"{exercise.public / 'probes.py'}: the reference `{record.function}` gives no plain result "
                f"on probe {number} ({outcome.error}); fix the probe, or pass call=."
            )
    record.mistakes = _behaviours(exercise, part, record, mistakes)


def _behaviours(exercise: Exercise, part: str, record: PartRecord, mistakes: list[Answer]) -> list[Behaviour]:
    mutates = exercise.spec.parts[part].mutates
    return [
        Behaviour(each.id, each.hint, outcomes_of({record.function: each.target}, record, mutates))
        for each in mistakes
        if each.part == part
    ]
