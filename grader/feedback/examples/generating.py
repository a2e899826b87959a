"""Makes small inputs for a part that has few probes, once for each exercise.

A workspace has no reference to ask while it shrinks an input, so inputs of every small size are recorded, and a
student is shown the smallest on which their code fails.
"""

from __future__ import annotations

import ast
import inspect
import random
import sys
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import wraps
from itertools import chain, zip_longest
from types import FrameType, ModuleType
from typing import Any

import numpy as np

from grader.checks.seeds import public_seed
from grader.checks.suite import Suite
from grader.checks.under_test import TrustedCode, copied
from grader.course.course import Exercise
from grader.feedback.baseline.recording import PartRecord
from grader.feedback.examples import sequences
from grader.feedback.examples.forms import Form, OneOf, RecordForm, Sampling
from grader.feedback.examples.quirks import Quirk, leaves, plain, quirks_of, size_of
from grader.feedback.examples.reading import FormReader, NoForm
from grader.feedback.outcomes import Arguments, Outcome, observe_quietly, same_result
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.inside.inspection.replaying import CONSTRUCTOR
from grader.text import decode_source

KEPT_BY_SIZE = (3, 6, 10, 12, 8, 5, 4)
KEPT_WITH_FRACTIONS = 2
"""A wrong formula shows on almost any input, so there a few of each size are enough."""
DRAWS = 150
MAX_SAMPLES = 60
MAX_SEQUENCES = 6
MAX_CALLS_IN_A_SEQUENCE = 6
STEPS_OF_ONE_RUN = 100_000
STEPS_OF_ALL_RUNS = 600_000
SMALL_NUMBERS = range(-12, 13)


@dataclass
class _Calls:
    """What the checks pass to a function, and what they get."""

    accepted: list[Arguments] = field(default_factory=list)
    inputs: list[Arguments] = field(default_factory=list)
    """Also those for which the reference raises."""
    results: list[Any] = field(default_factory=list)


@dataclass
class _Recipe:
    form: Form
    allowed: set[Quirk] | None


class _StepLimit:
    """Stops a reference that a made-up input sends into a long loop, alike on every machine."""

    def __init__(self) -> None:
        self.steps = 0
        self.limit = 0

    def on_call(self, frame: FrameType, event: str, argument: object) -> Callable[..., Any]:
        self.steps += 1
        if self.steps > self.limit:
            raise CheckAborted("timeout", "takes too long on this input")
        return self.on_call


class ExampleMaker:
    """Makes the examples of one part."""

    def __init__(self, exercise: Exercise, part: str, reference: ModuleType, hidden: Suite) -> None:
        self.exercise = exercise
        self.part = exercise.spec.parts[part]
        self.function = exercise.spec.function(part)
        self.names = vars(reference)
        self.target = self.names[self.function]
        self.is_class = isinstance(self.target, type)
        self.checks = hidden.of(part)
        self.hidden = hidden
        self.limit = _StepLimit()
        self.may_give_none = False
        """Whether None is a result that the checks expect, and not a sign that an input makes no sense."""

    def make(self, given: PartRecord) -> PartRecord | None:
        """The given probes and the new inputs together, smallest first. None if no input can be made up."""
        with np.errstate(all="ignore"), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            samples = self._calls(public_seed("examples"))
            secret = self._calls(None)
            self.may_give_none = not self.is_class and any(each is None for each in samples.results)
            found = [
                pair
                for recipe in self._recipes([*given.probes, *samples.accepted])
                for pair in self._cases(recipe)
            ]
            if self.is_class:
                found += [pair for arguments, _ in found for pair in self._beginnings(arguments)]
        hidden_inputs = set(map(_key, [*samples.inputs, *secret.inputs]))
        hidden_results = _telling(secret.results)
        found = [
            (arguments, outcome)
            for arguments, outcome in found
            if not (_key(arguments) in hidden_inputs and self._holds_values(arguments))
            and not any(same_result(outcome, Outcome(each), 1e-9) for each in hidden_results)
        ]
        # Where every input gives the same result, that result is the answer to the exercise.
        if len({_key(outcome.value) for _, outcome in found}) < 2:
            return None
        public = list(zip(given.probes, given.expected, strict=True))
        cases = list(
            {_key(arguments): (arguments, outcome) for arguments, outcome in [*found, *public]}.values()
        )
        cases.sort(key=lambda case: self._size(case[0]))
        hidden_inputs -= set(map(_key, given.probes))
        return PartRecord(
            self.function,
            ["calls"] if self.is_class else given.parameters,
            given.tolerance,
            [arguments for arguments, _ in cases],
            [outcome for _, outcome in cases],
            call=sequences.replay if self.is_class else None,
            is_decisive=given.is_decisive,
            is_class=self.is_class,
            withheld=[
                index for index, (arguments, _) in enumerate(cases) if _key(arguments) in hidden_inputs
            ],
        )

    def _holds_values(self, arguments: Arguments) -> bool:
        values = [call[1:] for call in arguments[0]] if self.is_class else arguments
        return any(each is not None and each != "" for each in leaves(values))

    def _size(self, arguments: Arguments) -> tuple[float, ...]:
        return (len(arguments[0]) if self.is_class else 0, *size_of(arguments))

    def _calls(self, seed: Any) -> _Calls:
        calls = _Calls()
        if self.is_class:
            log = sequences.CallLog(self.target)
            self.hidden.run(TrustedCode({**self.names, self.function: log.noted_class}), self.checks, seed)
            for history in log.histories.values():
                for count, (_, result) in enumerate(history[:MAX_CALLS_IN_A_SEQUENCE], 1):
                    if result is not None and history[0][0].name == CONSTRUCTOR:
                        calls.accepted.append(([tuple(call) for call, _ in history[:count]],))
                calls.results += [result for _, result in history]
            calls.inputs = calls.accepted
            return calls

        @wraps(self.target)
        def noted(*args: Any, **kwargs: Any) -> Any:
            bound = inspect.signature(self.target).bind(*args, **kwargs)
            arguments = tuple(map(copied, bound.args))
            calls.inputs.append(arguments)
            result = self.target(*args, **kwargs)
            calls.results.append(copied(result))
            if not bound.kwargs:
                calls.accepted.append(arguments)
            return result

        self.hidden.run(TrustedCode({**self.names, self.function: noted}), self.checks, seed)
        return calls

    def _recipes(self, samples: list[Arguments]) -> Iterator[_Recipe]:
        """One for each number of arguments or, for a class, each sequence of methods."""
        groups: dict[tuple[object, ...], list[Arguments]] = {}
        for arguments in samples:
            layout = _layout(arguments[0]) if self.is_class else (None,) * len(arguments)
            groups.setdefault(layout, []).append(arguments)
        for layout in sorted(groups, key=len)[:MAX_SEQUENCES]:
            group = groups[layout][:MAX_SAMPLES]
            reader = FormReader(self._public_text(), self._special_words())
            with suppress(NoForm):
                if self.is_class:
                    yield _Recipe(_sequence_form(reader, [each[0] for each in group]), None)
                else:
                    allowed = set().union(*map(quirks_of, group))
                    yield _Recipe(reader.record(tuple, list(enumerate(group))), allowed)

    def _public_text(self) -> str:
        paths = (self.exercise.stub, self.exercise.public / "README.md", self.exercise.public_suite)
        return "\n".join(decode_source(path.read_bytes()) for path in paths if path.is_file())

    def _special_words(self) -> set[str]:
        nodes = ast.walk(ast.parse(self.exercise.reference.read_bytes()))
        return {
            node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)
        }

    def _cases(self, recipe: _Recipe) -> Iterator[tuple[Arguments, Outcome]]:
        # With a public seed, the inputs that are left out would tell which ones are hidden.
        generator = random.Random(self.hidden.path.read_bytes())
        seen = set()
        for size, kept in enumerate(KEPT_BY_SIZE):
            by_result: dict[str, list[tuple[Arguments, Outcome]]] = {}
            tries_left = 3 * kept
            for _ in range(DRAWS):
                if tries_left <= 0 or self.limit.steps > STEPS_OF_ALL_RUNS:
                    break
                arguments = recipe.form.draw(Sampling(generator, size))
                if _key(arguments) in seen or not (
                    recipe.allowed is None or quirks_of(arguments) <= recipe.allowed
                ):
                    continue
                seen.add(_key(arguments))
                tries_left -= 1
                if outcome := self._accepted(arguments):
                    by_result.setdefault(_key(outcome.value), []).append((arguments, outcome))
                    if self.is_class or any(
                        isinstance(each, float) and each % 1 for each in leaves(outcome.value)
                    ):
                        kept = min(kept, KEPT_WITH_FRACTIONS)
                        tries_left = min(tries_left, kept - len(by_result))
            # One of each result first, so that a rare answer is among them.
            yield from [each for each in chain(*zip_longest(*by_result.values())) if each][:kept]

    def _beginnings(self, arguments: Arguments) -> Iterator[tuple[Arguments, Outcome]]:
        """A sequence of calls, cut off at each earlier result, so that an example ends where it first goes wrong."""
        (calls,) = arguments
        for count in range(2, len(calls)):
            if outcome := self._accepted((calls[:count],)):
                yield (calls[:count],), outcome

    def _accepted(self, arguments: Arguments) -> Outcome | None:
        """The reference's outcome, if it is finite and does not hang on a tie, on rounding or on chance."""
        outcome = self._run(arguments)
        if outcome.error or (outcome.value is None and not self.may_give_none):
            return None
        if any(isinstance(each, float) and not np.isfinite(each) for each in leaves(outcome.value)):
            return None
        if self.part.open_ended:
            return outcome
        shifts = (1e-11, -1e-11) if any(isinstance(each, float) for each in leaves(arguments)) else (0,)
        is_steady = all(same_result(self._run(_nudged(arguments, each)), outcome, 1e-6) for each in shifts)
        return outcome if is_steady else None

    def _run(self, arguments: Arguments) -> Outcome:
        self.limit.limit = self.limit.steps + STEPS_OF_ONE_RUN
        call = sequences.replay if self.is_class else None
        earlier = sys.gettrace()
        sys.settrace(self.limit.on_call)
        try:
            return observe_quietly(TrustedCode(self.names), self.function, call, arguments, self.part.mutates)
        finally:
            sys.settrace(earlier)


def _key(value: Any) -> str:
    """Equal for equal values, be they lists, tuples or arrays."""
    value = plain(value)
    if isinstance(value, (list, tuple)):
        return f"[{','.join(map(_key, value))}]"
    return repr(value)


def _telling(results: list[Any]) -> list[Any]:
    """Those worth keeping secret: not a yes or a no, a small count, or a label that many inputs get."""
    counts = Counter(each for each in results if isinstance(each, str))
    return [
        each
        for each in results
        if not (isinstance(each, (int, np.integer, np.bool_)) and each in SMALL_NUMBERS)
        and not (isinstance(each, str) and (counts[each] > 1 or not each))
        and any(leaf is not None for leaf in leaves(each))
    ]


def _nudged(value: Any, shift: float) -> Any:
    """Labels and counts are whole numbers, and stay so."""
    if isinstance(value, float):
        return value + shift if value % 1 else value
    if isinstance(value, np.ndarray) and value.dtype == float and (value % 1).any():
        return value + shift * np.cos(np.arange(value.size)).reshape(value.shape)
    if type(value) in (list, tuple):
        return type(value)(_nudged(each, shift * (1 + index)) for index, each in enumerate(value))
    return value


def _layout(calls: list[tuple[Any, ...]]) -> tuple[object, ...]:
    return tuple((name, args and len(args), *kwargs) for name, args, kwargs in calls)


def _sequence_form(reader: FormReader, samples: list[list[tuple[Any, ...]]]) -> Form:
    steps: dict[int, Form] = {}
    for place, (name, args, _) in enumerate(samples[0]):
        given: Form = OneOf([None])
        if args is not None:
            given = reader.record(tuple, [(number, calls[place][1]) for number, calls in enumerate(samples)])
        named = reader.record(dict, [(number, calls[place][2]) for number, calls in enumerate(samples)])
        steps[place] = RecordForm(tuple, {0: OneOf([name]), 1: given, 2: named})
    return RecordForm(tuple, {0: RecordForm(list, steps)})
