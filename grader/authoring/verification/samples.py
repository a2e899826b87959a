"""Code to try the checks on, in two forms that do the same: one for this process, and one for a sandbox."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from types import ModuleType
from typing import Protocol

from grader.authoring.verification import variants
from grader.checks.declarations import importable, load_module, silenced
from grader.checks.under_test import SandboxedCode, TrustedCode
from grader.grading.loaded import StaffExercise
from grader.sandbox.host.judges import Judge
from grader.sandbox.host.launchers import SandboxLauncher

QUICK_LOAD_SECONDS = 0.2
"""A reference that loads within this is run anew for each variant, so that none inherits another's state."""

_INSTALLER = """
from _verification import Variants as _Variants
_variants = _Variants(globals())
def undo_variant():
    _variants.undo()
def install_variant(source, most_turns):
    _variants.install(source, most_turns)
"""


class Sample(Protocol):
    """With `afresh`, nothing is left over from an earlier run, whatever that costs."""

    def in_process(self, afresh: bool = False) -> TrustedCode: ...

    def sandboxed(self, afresh: bool = False) -> AbstractContextManager[SandboxedCode]: ...


class ReferenceCopies:
    """The reference, loaded here and in a sandbox for variants to take its place. Checks never consult these."""

    def __init__(self, loaded: StaffExercise, launcher: SandboxLauncher) -> None:
        self.loaded = loaded
        started = time.process_time()
        self.load_here()
        self.is_quick = time.process_time() - started < QUICK_LOAD_SECONDS
        code = loaded.reference_code()
        self.source = code.source
        helpers = {**code.helpers, "_verification.py": Path(variants.__file__).read_bytes()}
        program = loaded.program(replace(code, source=code.source + _INSTALLER, helpers=helpers))
        self.has_places = bool(program.sees)
        """Names then get their values at the start of each part, and a variant goes on top of those."""
        self.subject = _SandboxedVariant(
            replace(program, stubs={}), launcher, loaded.budget, loaded.exceptions
        )

    def load_here(self) -> None:
        self.module = fresh_reference(self.loaded)
        self.variants = variants.Variants(vars(self.module))


@dataclass(frozen=True)
class ChangedReference:
    """The reference, after some further source has run in it. Only the latest variant can be used."""

    copies: ReferenceCopies
    source: str = ""
    most_turns: float = float("inf")

    def in_process(self, afresh: bool = False) -> TrustedCode:
        if afresh:
            self.copies.load_here()
        return _TrustedVariant(self)

    @contextmanager
    def sandboxed(self, afresh: bool = False) -> Iterator[SandboxedCode]:
        subject = self.copies.subject
        if afresh:
            subject.close()
        subject.become(self)
        yield subject

    @property
    def whole_source(self) -> str:
        if self.copies.is_quick and not self.copies.has_places:
            return f"{self.copies.source}\n{self.source}"
        return self.source


class _TrustedVariant(TrustedCode):
    """A variant in this process."""

    def __init__(self, variant: ChangedReference) -> None:
        self.variant = variant
        self.variants = variant.copies.variants
        super().__init__(self.variants.names)
        self.variants.undo()
        if not variant.copies.has_places:
            self._install()

    def move_to(self, part: str) -> None:
        if self.variant.copies.has_places:
            self.variants.undo()
            super().move_to(part)
            self._install()

    def _install(self) -> None:
        module = self.variant.copies.module
        with silenced(), importable(module.__name__, module):  # A dataclass looks its module up.
            self.variants.install(self.variant.whole_source, self.variant.most_turns)
        self.namespace.update(self.variant.copies.loaded.exceptions)


class _SandboxedVariant(SandboxedCode):
    """One sandbox for many variants. If one of them ends it, the next check finds that variant in a new one."""

    variant: ChangedReference

    def become(self, variant: ChangedReference) -> None:
        self.variant = variant
        super().begin(mutates=False)
        self.call("undo_variant", (), {})
        if not variant.copies.has_places:
            self._install()

    def begin(self, mutates: bool, judge: Judge | None = None) -> None:
        if not self.is_running:
            self.become(self.variant)
        super().begin(mutates, judge)

    def move_to(self, part: str) -> None:
        if self.variant.copies.has_places:
            self.call("undo_variant", (), {})
            super().move_to(part)
            self._install()

    def _install(self) -> None:
        self.call("install_variant", (self.variant.whole_source, self.variant.most_turns), {})


def fresh_reference(loaded: StaffExercise) -> ModuleType:
    """The reference, loaded again. It keeps the exception classes that checks know."""
    module = load_module(loaded.exercise.reference, loaded.exercise.public, loaded.requests.places())
    vars(module).update(loaded.exceptions)
    return module
