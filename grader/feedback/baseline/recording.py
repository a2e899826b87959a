"""What the reference, the known mistakes and the mutants do on the public probes.

It holds inputs, outputs and hints, and no code, so a workspace can carry it. Inputs are stored and
not drawn again, because random streams differ between numpy versions.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np

from grader.checks.declarations import Probes, declared_in
from grader.course.course import Exercise
from grader.errors import GradeError
from grader.feedback.outcomes import Arguments, Outcome
from grader.feedback.relations import Quantities
from grader.sandbox import wire

TraitKind = Literal["matters", "invariant", "rowwise", "linear", "special"]

FORMAT = 1
CATALOGUES = ("variations", "mutants", "rarer_mutants", "traits", "mutants_of_alternatives")
FILE_NAME = "recording.bin"
TELLING_PROBES = 2
"""A behaviour counts only if it differs from the reference on this many probes."""


class Behaviour(NamedTuple):
    """Something that a submission may turn out to do, with what to tell the student if so."""

    id: str
    text: str
    outcomes: list[Outcome]


class Case(NamedTuple):
    probe: int
    """The probe that it was made from."""
    inputs: list[Arguments]
    expected: Outcome


class Trait(NamedTuple):
    id: str
    text: str
    kind: TraitKind
    cases: list[Case]


@dataclass
class PartRecord:
    function: str
    parameters: list[str]
    tolerance: float
    probes: list[Arguments]
    expected: list[Outcome]
    mistakes: list[Behaviour] = field(default_factory=list)
    call: Callable[..., Any] | None = None
    is_decisive: bool = True
    """False where the checks test only properties, so a result unlike the reference's may still be right."""
    packed: dict[str, bytes] = field(default_factory=dict)
    """The catalogues, for mistakes that nobody listed. They are large, so each is made, or read, when needed."""
    make: Callable[[str], object] | None = None

    def pack(self, catalogue: str) -> bytes:
        if catalogue not in self.packed and self.make:
            self.packed[catalogue] = _encode(self.make(catalogue), self.probes)
        return self.packed[catalogue]

    @cached_property
    def variations(self) -> list[Behaviour]:
        return _behaviours(_decode(self.pack("variations"), self.probes))

    @cached_property
    def mutants(self) -> list[Behaviour]:
        return _behaviours(_decode(self.pack("mutants"), self.probes))

    @cached_property
    def rarer_mutants(self) -> tuple[list[str], np.ndarray]:
        """Their descriptions, and a row for each with a sample of its numbers."""
        descriptions, numbers = _decode(self.pack("rarer_mutants"), self.probes)
        return descriptions, numbers

    @cached_property
    def mutants_of_alternatives(self) -> tuple[list[str], np.ndarray]:
        descriptions, numbers = _decode(self.pack("mutants_of_alternatives"), self.probes)
        return descriptions, numbers

    @cached_property
    def traits(self) -> list[Trait]:
        return [
            Trait(name, text, kind, [Case(probe, inputs, Outcome(*right)) for probe, inputs, right in cases])
            for name, text, kind, cases in _decode(self.pack("traits"), self.probes)
        ]

    @cached_property
    def quantities(self) -> Quantities:
        return Quantities(self.parameters, self.probes, self.tolerance)


@dataclass
class Recording:
    parts: dict[str, PartRecord] = field(default_factory=dict)
    plots: dict[str, Any] = field(default_factory=dict)
    stub: str = ""
    """As it was handed out, since the student's work replaces it."""
    public_parts: dict[str, str] = field(default_factory=dict)
    """The part of each public check, which for an unmarked one only the reference can tell."""


def declared_probes(exercise: Exercise) -> dict[str, tuple[Probes, list[Arguments]]]:
    found: dict[str, tuple[Probes, list[Arguments]]] = {}
    path = exercise.public / "probes.py"
    for declared in declared_in(path, Probes):
        inputs = [each if isinstance(each, tuple) else (each,) for each in declared.inputs()]
        for part in declared.parts:
            if part not in exercise.spec.parts or part in found:
                raise GradeError(f"{path}: `{part}` is not a part of the exercise, or has probes twice.")
            found[part] = (declared, inputs)
    return found


def dump(recording: Recording) -> bytes:
    parts = {}
    for name, record in recording.parts.items():
        values = {each.name: getattr(record, each.name) for each in fields(record)}
        parts[name] = _encode({**values, "call": record.call is not None, "make": None}, record.probes)
    return wire.encode({**vars(recording), "parts": parts, "format": FORMAT})


def stored(exercise: Exercise) -> bytes:
    """The recording that a workspace carries."""
    with _undamaged(exercise):
        return (exercise.public / FILE_NAME).read_bytes()


def stub(exercise: Exercise) -> str:
    with _undamaged(exercise):
        return str(wire.decode(stored(exercise))["stub"])


def load(data: bytes, exercise: Exercise) -> Recording:
    with _undamaged(exercise):
        content = wire.decode(data)
        if content.pop("format") != FORMAT:
            raise GradeError(f"The workspace's `{exercise.id}` was made by a newer mlgrade; upgrade it.")
        declared = declared_probes(exercise)
        parts = {name: _part(each, declared.get(name)) for name, each in content["parts"].items()}
        return Recording(**{**content, "parts": parts})


@contextmanager
def _undamaged(exercise: Exercise) -> Iterator[None]:
    try:
        yield
    except (wire.WireError, LookupError, TypeError, FileNotFoundError):
        raise GradeError(
            f"{exercise.public / FILE_NAME} is missing, damaged or does not fit probes.py; "
            "copy both again from the handout, or run `grade start` again."
        ) from None


def _part(content: bytes, declared: tuple[Probes, list[Arguments]] | None) -> PartRecord:
    found = _decode(content, declared[1] if declared else [])
    found["expected"] = [Outcome(*each) for each in found["expected"]]
    found["mistakes"] = _behaviours(found["mistakes"])
    found["call"] = declared[0].call if found["call"] and declared else None
    return PartRecord(**found)


def _behaviours(rows: list[Any]) -> list[Behaviour]:
    return [Behaviour(name, text, [Outcome(*each) for each in outcomes]) for name, text, outcomes in rows]


def _encode(value: object, probes: list[Arguments]) -> bytes:
    """A function among the inputs is stored as its place in probes.py, which students have."""
    return wire.encode(value, lambda function: wire.Reference(False, _functions(probes).index(function), ""))


def _decode(data: bytes, probes: list[Arguments]) -> Any:
    return wire.decode(data, lambda reference: _functions(probes)[reference.number])


def _functions(probes: list[Arguments]) -> list[Any]:
    return [each for arguments in probes for each in arguments if callable(each)]
