"""Gets a script loaded into a sandbox, starting again without any top-level line that hangs or crashes."""

from __future__ import annotations

from dataclasses import astuple, dataclass, field
from typing import Any

from grader.pysource.script import Extent, Role
from grader.sandbox import policy
from grader.sandbox.host import scratch
from grader.sandbox.host.channel import Channel, CheckAborted
from grader.sandbox.host.launchers import SandboxLauncher
from grader.sandbox.host.outline import MAX_LINE, Imports, read_outline
from grader.sandbox.host.outline import Outline as Outline
from grader.sandbox.policy import Budget
from grader.sandbox.problems import LoadProblem, ProblemKind

IMPORT_CPU_SECONDS = 15
"""For reading the source, and at least this for each import statement."""
LIBRARY_CPU_SECONDS = 60
"""For all the libraries that the source names and that were not loaded ahead."""
MAX_FATAL_LINES = 8
FATAL_LINES_BEFORE_PLAIN = 3
SLOW_SECONDS = 0.5
"""Top-level work that takes longer is not repeated in later sandboxes, unless an answer needs it."""

_KINDS: dict[str, ProblemKind] = {"timeout": "timeout", "memory": "memory"}


@dataclass
class LoadRequest:
    """A script, and what has been learnt about loading it, so that a hanging line costs its time once."""

    name: str
    source: str
    modules: dict[str, str] = field(default_factory=dict)
    """The source of the student's other modules, by relative path."""
    files: dict[str, bytes] = field(default_factory=dict)
    """All the student's other files, by relative path."""
    stubs: dict[str, str] = field(default_factory=dict)
    wanted: list[str] = field(default_factory=list)
    wants_usage: list[str] = field(default_factory=list)
    """The functions for which to find out what they use."""
    answers: list[str] = field(default_factory=list)
    variables: list[str] = field(default_factory=list)
    """`stubs`, `wanted`, `answers` and `variables` are as `Script` describes them."""
    sees: dict[str, list[str]] = field(default_factory=dict)
    reused: list[str] = field(default_factory=list)
    """`sees` and `reused` are as `Places` describes them."""
    before_each_cell: str = ""
    cell_starts: list[int] = field(default_factory=list)

    usage: dict[str, dict[str, int]] | None = None
    imports: Imports | None = None
    libraries: list[str] = field(default_factory=list)
    """Installed modules that the source names and that were not loaded ahead."""
    fatal: dict[int, LoadProblem] = field(default_factory=dict)
    """The statements that ended a sandbox, by index."""
    extent: Extent = "everything"
    hopeless: CheckAborted | None = None


def load(request: LoadRequest, launcher: SandboxLauncher, budget: Budget) -> tuple[Channel, Outline]:
    """A new sandbox with the script loaded. Raises CheckAborted if no part of it can be loaded."""
    while request.hopeless is None:
        channel = Channel(launcher, budget)
        attempt = _Attempt(request, channel)
        try:
            if outline := attempt.run():
                return channel, outline
        except CheckAborted as stop:
            attempt.learn_from(stop)
        except BaseException:
            channel.close()
            raise
    raise request.hopeless


class _Attempt:
    """One try at loading, in one sandbox."""

    def __init__(self, request: LoadRequest, channel: Channel) -> None:
        self.request = request
        self.channel = channel
        self.extent = request.extent
        self.is_importing_libraries = False
        self.statement: tuple[int, int] | None = None
        """The index and line of the statement being run."""
        budget = channel.budget
        self.cpu_seconds: dict[Role, float] = {
            "import": max(IMPORT_CPU_SECONDS, budget.load_seconds),
            "needed": max(budget.cpu_seconds, budget.load_seconds),
            "unneeded": budget.cpu_seconds,
        }
        """The limit for one statement. All statements of a role together get twice that."""
        self.spent = dict.fromkeys(self.cpu_seconds, 0.0)

    def run(self) -> Outline | None:
        """None if it is to be tried again."""
        request = self.request
        if request.imports is None:
            self._lay_out_files()
            self._send("read", IMPORT_CPU_SECONDS)
            # Sent before any of the code has run, so it can be believed.
            _, request.usage, request.libraries, packages, absent = self.channel.receive()
            request.imports = Imports(packages, absent)
            if request.libraries:
                self.channel.close()  # They are imported where no file of the student's can configure them.
                return None
        else:
            if request.libraries:
                self._import_libraries()
            self._lay_out_files()
            self._send("run", IMPORT_CPU_SECONDS)
        return self._follow(request.imports)

    def learn_from(self, stop: CheckAborted) -> None:
        """Change the request, so that the next attempt avoids what ended this one."""
        request = self.request
        if self.is_importing_libraries:
            request.libraries = []  # The statement that imports the culprit will be found out.
            return
        if not self.statement or self.statement[0] in request.fatal or len(request.fatal) >= MAX_FATAL_LINES:
            request.hopeless = CheckAborted(stop.verdict, f"{stop.reason} while the file was being loaded")
            return
        index, line = self.statement
        request.fatal[index] = LoadProblem(_KINDS.get(stop.verdict, "crash"), stop.reason, line)
        request.extent = "plain" if len(request.fatal) >= FATAL_LINES_BEFORE_PLAIN else "essentials"

    def _lay_out_files(self) -> None:
        process = self.channel.process
        if self.request.files or process.shared:
            scratch.lay_out(process.scratch, process.shared, self.request.files)
            process.count_files_from_now()

    def _import_libraries(self) -> None:
        """No student code has run yet, so none can use this time and memory for itself."""
        self.is_importing_libraries = True
        self.channel.process.limit_memory(policy.MAX_LIBRARY_BYTES)
        self._send("import", LIBRARY_CPU_SECONDS)
        self.channel.receive()
        self.channel.process.limit_memory(self.channel.budget.memory_bytes)
        self.is_importing_libraries = False

    def _send(self, step: str, cpu_seconds: float) -> None:
        request = self.request
        self._allow(cpu_seconds)
        message = {
            "step": step,
            "name": request.name,
            "source": request.source,
            "modules": request.modules,
            "has_files": bool(request.files or self.channel.process.shared),
            "stubs": request.stubs,
            "answers": request.answers,
            "variables": request.variables,
            "wanted": request.wanted,
            "sees": request.sees,
            "reused": request.reused,
            "before_each_cell": request.before_each_cell,
            "cell_starts": request.cell_starts,
            "usage": request.wants_usage,
            "libraries": request.libraries,
            "fatal": {index: astuple(problem) for index, problem in request.fatal.items()},
            "extent": self.extent,
            "output_bytes": self.channel.budget.output_bytes,
        }
        self.channel.send(("load", message))

    def _allow(self, cpu_seconds: float) -> None:
        budget = self.channel.budget
        self.channel.begin(cpu_seconds, budget.wall_seconds + max(0, cpu_seconds - budget.cpu_seconds))

    def _follow(self, imports: Imports) -> Outline | None:
        """Time each statement that the sandbox announces, until it has loaded them all."""
        role: Role = "import"
        while True:
            kind, *fields = self.channel.receive()
            self.spent[role] += self.channel.seconds_used()
            if kind == "loaded":
                return self._finish(fields, imports)
            if kind == "exhausted":
                self.channel.stop(CheckAborted("memory", "ran out of memory"))
            if kind != "at" or not self._is_announcement(fields):
                self.channel.garbled()
            if self.spent[role] > 2 * self.cpu_seconds[role]:
                # No one line is to blame: leave out all that nothing needs.
                if self.extent == "everything":
                    self.channel.close()
                    self.request.extent = "essentials"
                    return None
                self.channel.stop(CheckAborted("timeout", "took too long, together with the lines before it"))
            index, line, role = fields
            self.statement = (index, line)
            self._allow(self.cpu_seconds[role])

    def _is_announcement(self, fields: list[Any]) -> bool:
        if [type(each) for each in fields] != [int, int, str]:
            return False
        index, line, role = fields
        return 0 <= index < MAX_LINE and 0 <= line < MAX_LINE and role in self.cpu_seconds

    def _finish(self, fields: list[Any], imports: Imports) -> Outline:
        outline = read_outline(fields, imports)
        if outline is None:
            self.channel.garbled()
        if outline.skipped_lines or outline.unloadable:
            self.channel.require_healthy()
        # A variable must have one value in every sandbox, and any line may draw random numbers before it.
        if (
            self.spent["unneeded"] > SLOW_SECONDS
            and self.extent == "everything"
            and not self.request.variables
        ):
            self.request.extent = "essentials"
        return outline
