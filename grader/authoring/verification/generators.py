"""Random generators that reach the code after a check has drawn from them. The code can run them backwards."""

from __future__ import annotations

import random
import sys
import traceback
from collections.abc import Iterator
from types import FrameType
from typing import Any

import numpy as np

from grader.authoring.verification.bench import Bench
from grader.authoring.verification.samples import ChangedReference
from grader.authoring.verification.variants import FILE_NAME
from grader.sandbox.host.rekeying import CheckGenerator
from grader.sandbox.link.contents import codec_of, mutable_data_in

_TWISTER_WORDS = 624
"""A Mersenne Twister's position, until it first draws."""
_OWN = "a generator of the suite's own"


def check_generators(bench: Bench) -> None:
    """A remark for each kind of generator, at the first line that gives it away."""
    watcher = _Watcher(bench)
    for part in bench.spec.parts:
        subject = ChangedReference(bench.copies).in_process()
        previous = sys.gettrace()
        sys.settrace(watcher.on_call)
        try:
            bench.hidden.run(subject, bench.hidden.of(part))
        finally:
            sys.settrace(previous)
    for kind, line in watcher.lines.items():
        advice = (
            "draw from the `rng` fixture" if kind != _OWN else "pass in a new generator, or the `rng` fixture"
        )
        bench.findings.remarks.append(
            f"{bench.hidden.path}:{line}: the code gets {kind} here, after the check has drawn from it, and "
            f"could work out those draws. If any of them must stay hidden, {advice}."
        )


class _Watcher:
    """Looks at the generators whenever a check enters the reference, and when it comes back."""

    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.files = (FILE_NAME, str(bench.loaded.exercise.reference))
        self.is_inside = False
        self.generators: list[tuple[str, Any]] = []
        self.left_as: dict[int, str] = {}
        """By id, each generator's state when the code last returned. Those draws were its own."""
        self.lines: dict[str, int] = {}

    def on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        if self.is_inside or frame.f_code.co_filename not in self.files:
            return None
        self.is_inside = True
        self.generators = [*_global_generators(), *((_OWN, each) for each in _passed_in(frame))]
        for kind, generator in self.generators:
            if kind in self.lines or _is_unused(generator):
                continue
            if _state(generator) != self.left_as.get(id(generator)):
                stack = ((each.f_code.co_filename, line) for each, line in traceback.walk_stack(frame))
                self.lines[kind] = self.bench.line_in_suite(stack) or 1
        frame.f_trace_lines = False
        return self.on_event

    def on_event(self, frame: FrameType, event: str, argument: object) -> Any:
        if event == "return":
            self.is_inside = False
            for kind, generator in self.generators:
                if kind not in self.lines and not _is_unused(generator):
                    self.left_as[id(generator)] = _state(generator)
        return self.on_event


def _global_generators() -> Iterator[tuple[str, Any]]:
    yield "the state of `random`", random
    yield "the state of `np.random`", np.random
    if torch := sys.modules.get("torch"):
        yield "torch's global generator", torch.default_generator


def _passed_in(frame: FrameType) -> Iterator[Any]:
    for value in frame.f_locals.values():
        if isinstance(value, CheckGenerator):  # It is re-keyed when it crosses.
            continue
        for data in mutable_data_in(value):
            codec = codec_of(data)
            is_whole = not isinstance(data, (CheckGenerator, np.random.BitGenerator, np.random.SeedSequence))
            if codec and codec.is_generator and is_whole:
                yield data


def _state(generator: Any) -> str:
    if isinstance(generator, np.random.Generator):
        return repr(generator.bit_generator.state)
    if generator is random or isinstance(generator, random.Random):
        return repr(generator.getstate())
    if generator is np.random or isinstance(generator, np.random.RandomState):
        return repr(generator.get_state(legacy=False))
    return repr(generator.get_state().numpy().tobytes())


def _is_unused(generator: Any) -> bool:
    """Whether it is as its seed left it."""
    if isinstance(generator, np.random.Generator):
        bits: Any = generator.bit_generator
        return _state(generator) == repr(type(bits)(bits.seed_seq).state)
    if generator is random or isinstance(generator, random.Random):
        return bool(generator.getstate()[1][-1] == _TWISTER_WORDS)
    if generator is np.random or isinstance(generator, np.random.RandomState):
        return bool(generator.get_state(legacy=False)["state"].get("pos") == _TWISTER_WORDS)
    return _state(generator) == _state(type(generator)().manual_seed(generator.initial_seed()))
