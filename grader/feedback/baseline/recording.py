"""What the reference, the known mistakes and the mutants do on the public probes.

It holds inputs, outputs and hints, and no code, so a workspace can carry it. Inputs are stored and
not drawn again, because random streams differ between numpy versions.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, fields, replace
from enum import Enum
from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np

from grader.checks.declarations import Probes, declared_in
from grader.course.course import Exercise
from grader.errors import GradeError
from grader.feedback.examples.sequences import replay
from grader.feedback.outcomes import Arguments, Outcome, ProbeError
from grader.feedback.relations import Quantities
from grader.sandbox import wire

TraitKind = Literal["matters", "invariant", "rowwise", "linear", "special", "alone", "mirrored"]

FORMAT = 2
READABLE_FORMATS = (1, 2)
FILE_NAME = "recording.bin"
ENOUGH_PROBES = 4
TELLING_PROBES = 2
"""A behaviour counts only if it differs from the reference on this many probes."""


class Catalogue(Enum):
    """The large tables of a part, for mistakes that nobody listed. Each is stored under its value."""

    VARIATIONS = "variations"
    MUTANTS = "mutants"
    TRAITS = "traits"
    INTERMEDIATES = "intermediates"
    """These show how the reference works, so no workspace has them."""


class Behaviour(NamedTuple):
    """Something that a submission may turn out to do, with what to tell the student if so."""

    id: str
    text: str
    outcomes: list[Outcome]


class Case(NamedTuple):
    """Inputs that show a trait, and what the reference gives on the first of them."""

    probe: int
    """The probe that it was made from."""
    inputs: list[Arguments]
    expected: Outcome


class Trait(NamedTuple):
    """Something that is true of the reference, with what to tell a student whose code lacks it."""

    id: str
    text: str
    kind: TraitKind
    cases: list[Case]


@dataclass
class PartRecord:
    """One part's probes, and what right and wrong code gives on them."""

    function: str
    parameters: list[str]
    tolerance: float
    probes: list[Arguments]
    expected: list[Outcome]
    mistakes: list[Behaviour] = field(default_factory=list)
    call: Callable[..., Any] | None = None
    is_decisive: bool = True
    """False where the checks test only properties, so a result unlike the reference's may still be right."""
    is_class: bool = False
    withheld: list[int] = field(default_factory=list)
    """Generated probes that hold no value, such as an empty list, and that a hidden check uses too.

    They are run, but never shown, and no workspace carries them.
    """
    packed: dict[str, bytes] = field(default_factory=dict)
    """The encoded catalogues. They are large, so each is made, or read, when needed."""
    make: Callable[[Catalogue], object] | None = None

    def pack(self, catalogue: Catalogue) -> bytes:
        """The encoded catalogue, which is made now if need be."""
        if catalogue.value not in self.packed and self.make:
            self.packed[catalogue.value] = _encode(self.make(catalogue), self.probes)
        return self.packed[catalogue.value]

    def _unpack(self, catalogue: Catalogue) -> Any:
        """Empty for a record that has no catalogues."""
        if catalogue.value not in self.packed and not self.make:
            return []
        return _decode(self.pack(catalogue), self.probes)

    def only(self, indices: list[int]) -> PartRecord:
        """The record of some of the probes, without the catalogues."""
        return replace(
            self,
            probes=[self.probes[index] for index in indices],
            expected=[self.expected[index] for index in indices],
            mistakes=[
                each._replace(outcomes=[each.outcomes[index] for index in indices]) for each in self.mistakes
            ],
            withheld=[place for place, index in enumerate(indices) if index in self.withheld],
            packed={},
            make=None,
        )

    @cached_property
    def variations(self) -> list[Behaviour]:
        return _behaviours(self._unpack(Catalogue.VARIATIONS))

    @cached_property
    def mutants(self) -> list[Behaviour]:
        return _behaviours(self._unpack(Catalogue.MUTANTS))

    @cached_property
    def traits(self) -> list[Trait]:
        return [
            Trait(name, text, kind, [Case(probe, inputs, _outcome(*right)) for probe, inputs, right in cases])
            for name, text, kind, cases in self._unpack(Catalogue.TRAITS)
        ]

    @cached_property
    def intermediates(self) -> list[np.ndarray]:
        return list(self._unpack(Catalogue.INTERMEDIATES))

    @cached_property
    def quantities(self) -> Quantities:
        return Quantities(self.parameters, self.probes, self.tolerance)


@dataclass
class Recording:
    """All that feedback knows of one exercise."""

    parts: dict[str, PartRecord] = field(default_factory=dict)
    generated: dict[str, PartRecord] = field(default_factory=dict)
    """For parts with few probes: those and made-up inputs. These explain a verdict, and never decide one."""
    edge_cases: dict[str, PartRecord] = field(default_factory=dict)
    """For parts with enough probes: those and the public checks' inputs. They explain a failed public check."""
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
    """For staff. Students get `dump_for_workspace`."""
    parts = {name: _dumped(each) for name, each in recording.parts.items()}
    generated = {name: _dumped(each) for name, each in recording.generated.items()}
    edge_cases = {name: _dumped(each) for name, each in recording.edge_cases.items()}
    records = {"parts": parts, "generated": generated, "edge_cases": edge_cases}
    return wire.encode({**vars(recording), **records, "format": FORMAT})


def dump_for_workspace(recording: Recording) -> bytes:
    """With the catalogues that students may have, since a workspace cannot make them, and no withheld probe."""
    public = [each for each in Catalogue if each is not Catalogue.INTERMEDIATES]
    parts = {
        name: replace(record, packed={each.value: record.pack(each) for each in public})
        for name, record in recording.parts.items()
    }
    generated = {
        name: record.only([index for index in range(len(record.probes)) if index not in record.withheld])
        for name, record in recording.generated.items()
    }
    return dump(replace(recording, parts=parts, generated=generated))


def _dumped(record: PartRecord) -> bytes:
    values = {each.name: getattr(record, each.name) for each in fields(record)}
    return _encode({**values, "call": record.call is not None, "make": None}, record.probes)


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
        if content.pop("format") not in READABLE_FORMATS:
            raise GradeError(f"The workspace's `{exercise.id}` was made by a newer mlgrade; upgrade it.")
        declared = declared_probes(exercise)
        parts = {name: _part(each, declared.get(name)) for name, each in content["parts"].items()}
        generated = {name: _part(each, None) for name, each in content.get("generated", {}).items()}
        for record in generated.values():
            record.call = replay if record.is_class else None
        edge_cases = {name: _part(each, None) for name, each in content.get("edge_cases", {}).items()}
        return Recording(**{**content, "parts": parts, "generated": generated, "edge_cases": edge_cases})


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
    found["expected"] = [_outcome(*each) for each in found["expected"]]
    found["mistakes"] = _behaviours(found["mistakes"])
    found["call"] = declared[0].call if found["call"] and declared else None
    return PartRecord(**found)


def _outcome(value: Any, error: str | tuple[str, str] | None, *rest: Any) -> Outcome:
    if not error:
        return Outcome(value, None, *rest)
    if isinstance(error, str):  # Format 1 held the kind and the message as one string.
        kind, _, message = error.partition(": ")
        return Outcome(value, ProbeError(kind, message), *rest)
    return Outcome(value, ProbeError(*error), *rest)


def _behaviours(rows: list[Any]) -> list[Behaviour]:
    return [Behaviour(name, text, [_outcome(*each) for each in outcomes]) for name, text, outcomes in rows]


def _encode(value: object, probes: list[Arguments]) -> bytes:
    """A function among the inputs is stored as its place in probes.py, which students have."""
    return wire.encode(value, lambda function: wire.Reference(False, _functions(probes).index(function), ""))


def _decode(data: bytes, probes: list[Arguments]) -> Any:
    return wire.decode(data, lambda reference: _functions(probes)[reference.number])


def _functions(probes: list[Arguments]) -> list[Any]:
    return [each for arguments in probes for each in arguments if callable(each)]
