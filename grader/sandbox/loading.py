"""Gets a script loaded into a sandbox, starting again without any top-level line that hangs or crashes."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from typing import Any

from grader.sandbox.channel import Channel, Stop
from grader.sandbox.policy import Budget
from grader.sandbox.processes import Source

IMPORT_CPU_SECONDS = 15
MAX_FATAL_LINES = 6
MAX_LINE = 10**9
FATAL_LINES_BEFORE_ESSENTIALS_ONLY = 2
SCRIPT_TIME_LIMITS = 5
"""All top-level lines together get this many times the limit of one."""


@dataclass(frozen=True)
class Outline:
    """What a loaded script holds. It was made before any input was sent, so a student may see it."""

    callables: dict[str, list[str] | None]
    """With the parameters of each function that the file itself defines."""
    unwritten: list[str]
    broken: dict[str, tuple[int, str]]
    skipped: list[tuple[int, str]]


@dataclass
class Program:
    """A script, and what has been learnt about loading it, so that a hanging line costs its time once."""

    name: str
    source: str
    modules: dict[str, str] = field(default_factory=dict)
    data: dict[str, bytes] = field(default_factory=dict)
    stubs: dict[str, str] = field(default_factory=dict)
    wants_usage: list[str] = field(default_factory=list)
    """The functions for which to find out what they use."""
    usage: dict[str, dict[str, int]] | None = None
    fatal: dict[int, tuple[int, str]] = field(default_factory=dict)
    essentials_only: bool = False
    hopeless: Stop | None = None


def load(program: Program, source: Source, budget: Budget) -> tuple[Channel, Outline]:
    while program.hopeless is None:
        channel, place = Channel(source, budget), [-1, 0]
        try:
            return channel, _attempt(program, channel, place)
        except Stop as stop:
            index, line = place
            if index < 0 or index in program.fatal or len(program.fatal) >= MAX_FATAL_LINES:
                program.hopeless = Stop(stop.verdict, f"{stop.reason} while the file was being loaded")
            program.fatal[index] = (line, f"it {stop.reason}")
            program.essentials_only |= len(program.fatal) >= FATAL_LINES_BEFORE_ESSENTIALS_ONLY
    raise program.hopeless


def _attempt(program: Program, channel: Channel, place: list[int]) -> Outline:
    budget = channel.budget
    wants_usage = program.wants_usage if program.usage is None else []
    request = {
        "name": program.name,
        "source": program.source,
        "modules": program.modules,
        "data": program.data,
        "stubs": program.stubs,
        "usage": wants_usage,
        "skip": set(program.fatal),
        "essentials_only": program.essentials_only,
        "output_bytes": budget.output_bytes,
    }
    channel.begin(IMPORT_CPU_SECONDS, IMPORT_CPU_SECONDS + budget.wall_seconds)
    channel.send(("load", request))
    if wants_usage:
        program.usage = channel.receive()[1]  # Sent before any of the code has run.
    cpu_left = IMPORT_CPU_SECONDS + SCRIPT_TIME_LIMITS * budget.cpu_seconds
    wall_left = IMPORT_CPU_SECONDS + 2 * budget.wall_seconds
    while True:
        started = time.monotonic()
        kind, *fields = channel.receive()
        if kind == "loaded" and _is_outline(fields):
            callables, unwritten, broken, skipped = fields
            return Outline(callables, unwritten, broken, sorted([*skipped, *program.fatal.values()]))
        if (
            kind != "at"
            or [type(each) for each in fields] != [int, int, bool]
            or not 0 <= fields[1] < MAX_LINE
        ):
            channel.garbled()
        cpu_left -= channel.process.cpu_seconds() - channel.cpu_start
        wall_left -= time.monotonic() - started
        place[:] = fields[:2]
        if cpu_left < 0 or wall_left < 0:
            program.essentials_only = True
            channel.stop(Stop("timeout", "came after too much other top-level work"))
        extra = IMPORT_CPU_SECONDS if fields[2] else 0
        channel.begin(budget.cpu_seconds + extra, budget.wall_seconds + extra)


def _is_outline(fields: list[Any]) -> bool:
    if [type(each) for each in fields] != [dict, list, dict, list]:
        return False
    callables, unwritten, broken, skipped = fields
    signatures = [each for each in callables.values() if each is not None]
    return (
        all(type(each) is list for each in signatures)
        and all(type(name) is str for names in (callables, unwritten, broken, *signatures) for name in names)
        and all(
            type(cause) is tuple and [type(each) for each in cause] == [int, str] and 0 <= cause[0] < MAX_LINE
            for cause in (*broken.values(), *skipped)
        )
    )
