"""Gets a script loaded into a sandbox, starting again without any top-level line that hangs or crashes."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from grader.sandbox.host.channel import Channel, CheckAborted
from grader.sandbox.host.launchers import SandboxLauncher
from grader.sandbox.inside.runner import Extent
from grader.sandbox.policy import Budget

IMPORT_CPU_SECONDS = 15
MAX_FATAL_LINES = 8
MAX_LINE = 10**9
FATAL_LINES_BEFORE_PLAIN = 3
SLOW_SECONDS = 0.5
"""Top-level work that takes longer is not repeated in later sandboxes, unless a function needs it."""


@dataclass(frozen=True)
class Outline:
    """What a loaded script holds. It was made before any input was sent, so a student may see it."""

    callables: dict[str, list[str] | None]
    """With the parameters of each function that the file itself defines."""
    unwritten: list[str]
    broken: dict[str, tuple[int, str]]
    skipped: list[tuple[int, str]]


@dataclass
class LoadRequest:
    """A script, and what has been learnt about loading it, so that a hanging line costs its time once."""

    name: str
    source: str
    modules: dict[str, str] = field(default_factory=dict)
    data: dict[str, bytes] = field(default_factory=dict)
    stubs: dict[str, str] = field(default_factory=dict)
    wanted: list[str] = field(default_factory=list)
    """The names that checks may ask for."""
    wants_usage: list[str] = field(default_factory=list)
    """The functions for which to find out what they use."""
    usage: dict[str, dict[str, int]] | None = None
    fatal: dict[int, tuple[int, str]] = field(default_factory=dict)
    extent: Extent = "everything"
    hopeless: CheckAborted | None = None


def load(program: LoadRequest, source: SandboxLauncher, budget: Budget) -> tuple[Channel, Outline]:
    while program.hopeless is None:
        channel, place = Channel(source, budget), [-1, 0]
        try:
            if outline := _attempt(program, channel, place):
                return channel, outline
        except CheckAborted as stop:
            index, line = place
            if index < 0 or index in program.fatal or len(program.fatal) >= MAX_FATAL_LINES:
                program.hopeless = CheckAborted(
                    stop.verdict, f"{stop.reason} while the file was being loaded"
                )
            program.fatal[index] = (line, f"it {stop.reason}")
            program.extent = "plain" if len(program.fatal) >= FATAL_LINES_BEFORE_PLAIN else "essentials"
    raise program.hopeless


def _attempt(program: LoadRequest, channel: Channel, place: list[int]) -> Outline | None:
    """None if it is to be tried again. `place` is kept at the index and line of the statement being run."""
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
        "extent": program.extent,
        "wanted": program.wanted,
        "output_bytes": budget.output_bytes,
    }
    channel.begin(IMPORT_CPU_SECONDS, IMPORT_CPU_SECONDS + budget.wall_seconds)
    channel.send(("load", request))
    if wants_usage:
        program.usage = channel.receive()[1]  # Sent before any of the code has run.
    # All lines together get twice the limit of one, and all imports likewise.
    spent, is_import = {False: 0.0, True: 0.0}, True
    allowed = {False: 2 * budget.cpu_seconds, True: 2 * IMPORT_CPU_SECONDS}
    while True:
        kind, *fields = channel.receive()
        spent[is_import] += channel.seconds_used()
        if spent[False] > SLOW_SECONDS and program.extent == "everything":
            program.extent = "essentials"
        if kind == "loaded" and _is_outline(fields):
            callables, unwritten, broken, skipped = fields
            return Outline(callables, unwritten, broken, sorted([*skipped, *program.fatal.values()]))
        if kind == "exhausted":
            channel.stop(CheckAborted("memory", "ran out of memory"))
        if (
            kind != "at"
            or [type(each) for each in fields] != [int, int, bool]
            or not 0 <= fields[1] < MAX_LINE
        ):
            channel.garbled()
        if spent[is_import] > allowed[is_import]:
            # No one line is to blame: leave out all that nothing needs.
            if request["extent"] == "everything":
                channel.close()
                program.extent = "essentials"
                return None
            channel.stop(CheckAborted("timeout", "took too long, together with the lines before it"))
        *place[:], is_import = fields
        extra = IMPORT_CPU_SECONDS if is_import else 0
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
