"""The code under test, as a check reaches it: in a sandbox or, for the course's own code, in this process."""

from __future__ import annotations

import copy
import sys
from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any, NoReturn

import numpy as np

from grader.sandbox import wire
from grader.sandbox.host.channel import CheckAborted, NotWritten
from grader.sandbox.host.client import Sandbox
from grader.sandbox.host.launchers import SandboxLauncher
from grader.sandbox.host.loading import LoadRequest, Outline
from grader.sandbox.inside import tools
from grader.sandbox.policy import Budget, SandboxFault
from grader.sandbox.wire import arguments

_UNCATCHABLE = {
    "RecursionError": ("error", "recursed without end"),
    "SystemExit": ("error", "called exit()"),
}


class CodeUnderTest:
    """Keeps what happened during one check where the test cannot catch or undo it."""

    def __init__(self) -> None:
        self.written_back: dict[int, list[Any]] = {}
        self.consulted: set[str] = set()
        """The reference's names that the checks have used."""
        self.echo = False
        """Whether what the code prints is printed here too, for a suite that uses capsys."""
        self.first_values: dict[int, tuple[Any, Any]] = {}
        self.begin(mutates=False)

    def begin(self, mutates: bool) -> None:
        self.mutates = mutates
        self.reached: set[str] = set()
        self.changed: set[tuple[str, arguments.Key]] = set()
        self.stopped: CheckAborted | SandboxFault | None = None
        self.output = ""

    def end(self) -> None:
        """Undo changes to arguments, which later checks may share."""
        for target, original in self.first_values.values():
            arguments.write_back(target, original)
        self.first_values.clear()
        self.written_back.clear()

    def attribute(self, name: str) -> Any:
        raise NotImplementedError

    def call(self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        raise NotImplementedError

    def before_changes(self, value: Any) -> Any:
        """What the reference gets for an argument: never what the code under test made of it."""
        if id(value) in self.written_back:
            self.written_back[id(value)][1] = True
            return copy.deepcopy(self.written_back[id(value)][0])
        return value if self.mutates and isinstance(value, arguments.MUTABLE) else copied(value)

    def note_changes(
        self, name: str, keyed: dict[arguments.Key, Any], changes: dict[arguments.Key, Any]
    ) -> None:
        if not self.mutates:
            self.changed.update((name, key) for key in changes)
            return
        # Unchanged ones too: the reference must not then make the change on the student's behalf.
        for key, target in keyed.items():
            if isinstance(target, arguments.MUTABLE):
                before = copy.deepcopy(target)
                self.first_values.setdefault(id(target), (target, before))
                if self.written_back.get(id(target), [None, True])[1]:  # The reference has had the last one.
                    self.written_back[id(target)] = [before, False]
                if key in changes:
                    arguments.write_back(target, changes[key])


def copied(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return value.copy()
    return copy.deepcopy(value) if isinstance(value, (list, dict, set, tuple, np.random.Generator)) else value


class Function:
    """A function or class of whichever code is under test when it is called."""

    def __init__(self, subject: Callable[[], CodeUnderTest], name: str) -> None:
        self._subject, self.__name__ = subject, name

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        return self._subject().call(self.__name__, args, kwargs)

    def __getattr__(self, name: str) -> Any:
        if name.startswith(("_", "pytest")):  # pytest looks at everything that a suite imports.
            raise AttributeError(name)
        return getattr(self._subject().call("@get", (self.__name__,), {}), name)

    def __instancecheck__(self, instance: object) -> bool:
        return isinstance(instance, self._subject().call("@get", (self.__name__,), {}))


class Namespace:
    """The `student` fixture."""

    def __init__(self, subject: CodeUnderTest) -> None:
        self.__subject = subject

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self.__subject.attribute(name)


class ReferenceNamespace:
    """The `reference` fixture."""

    def __init__(self, module: ModuleType, subject: CodeUnderTest) -> None:
        self.__module, self.__subject = module, subject

    def __getattr__(self, name: str) -> Any:
        self.__subject.consulted.add(name)
        value, protect = getattr(self.__module, name), self.__subject.before_changes
        if not callable(value) or isinstance(value, type):
            return value
        return lambda *args, **kwargs: value(
            *map(protect, args), **{key: protect(each) for key, each in kwargs.items()}
        )


class SandboxedCode(CodeUnderTest):
    """A submission. Its sandbox starts when first needed, and again after a crash or a limit."""

    def __init__(
        self,
        program: LoadRequest,
        source: SandboxLauncher,
        budget: Budget,
        exceptions: Mapping[str, type[Exception]] | None = None,
    ) -> None:
        self.program, self.source, self.budget = program, source, budget
        self.exceptions = exceptions or {}
        self.stand_ins: dict[str, Callable[..., Any]] = {}
        self.stood_in: set[str] = set()
        self.wraps_numbers: dict[str, bool] = {}
        """For each function, whether all its results were one number inside an array."""
        self.sandbox: Sandbox | None = None
        super().__init__()

    def __enter__(self) -> SandboxedCode:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        if self.sandbox:
            self.sandbox.channel.close()

    def begin(self, mutates: bool) -> None:
        super().begin(mutates)
        if self.sandbox and self.sandbox.channel.open:
            self.sandbox.begin()

    @property
    def outline(self) -> Outline:
        return self._running().outline

    def attribute(self, name: str) -> Any:
        if name in self.exceptions:
            return self.exceptions[name]
        try:
            is_callable = name in self.outline.callables
        except (CheckAborted, SandboxFault) as stop:
            self._stop(stop)
        return Function(lambda: self, name) if is_callable else self.call("@get", (name,), {})

    def call(self, name: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        __tracebackhide__ = True
        if self.stopped:
            raise self.stopped
        label = name if isinstance(name, str) else "a method"
        try:
            sandbox = self._running()
            if isinstance(name, str) and not name.startswith("@") and name not in self.stand_ins:
                _require_written(name, sandbox.outline)
            reply = sandbox.call(name, args, kwargs, self.mutates)
        except (CheckAborted, SandboxFault) as stop:
            self._stop(stop)
        self.reached.add(label)
        if reply.output:
            self.output = (self.output + reply.output)[: self.budget.output_bytes + len(" [cut]")]
            if self.echo:
                sys.stdout.write(reply.output)
        if reply.changes or self.mutates:
            self.note_changes(label, arguments.by_key(args, kwargs), reply.changes)
        if reply.error is None:
            is_wrapped = (
                isinstance(reply.value, np.ndarray) and reply.value.size == 1 and reply.value.ndim > 0
            )
            self.wraps_numbers[label] = is_wrapped and self.wraps_numbers.get(label, True)
            return reply.value
        if label == "@get":
            self._stop(CheckAborted("missing", f"does not define `{args[0]}`"))
        if reply.error.kind == "NotImplementedError":
            self._stop(NotWritten(reply.error.line))
        if reply.error.kind in _UNCATCHABLE:
            verdict, reason = _UNCATCHABLE[reply.error.kind]
            self._stop(CheckAborted(verdict, reason, f"line {reply.error.line}", reply.error.line))  # type: ignore[arg-type]
        raise reply.error

    def run_inside(self, tool: Callable[..., Any], *args: object) -> Any:
        """Run one of `sandbox.inside`'s tools beside the code, within the current check's budget."""
        return self.call(f"@{tool.__module__}.{tool.__name__}", args, {})

    def use_stand_ins(self, stand_ins: Mapping[str, Callable[..., Any]]) -> None:
        """From now on, the code's own calls to these names go to these functions, and no others do."""
        if self.stand_ins.keys() - stand_ins.keys():
            self.close()
        self.stood_in.clear()
        added, self.stand_ins = stand_ins.keys() - self.stand_ins.keys(), dict(stand_ins)
        for name in sorted(added):
            if self.sandbox and self.sandbox.channel.open:
                self._bind(self.sandbox, name)

    def _bind(self, sandbox: Sandbox, name: str) -> None:
        def counted(*args: Any, **kwargs: Any) -> Any:
            self.stood_in.add(name)
            return self.stand_ins[name](*args, **kwargs)

        sandbox.call(f"@{tools.__name__}.bind", (name, counted), {})

    def _running(self) -> Sandbox:
        if self.sandbox is None or not self.sandbox.channel.open:
            self.sandbox = Sandbox(self.program, self.source, self.budget, self.call, self.exceptions)
            for name in self.stand_ins:
                self._bind(self.sandbox, name)
        return self.sandbox

    def _stop(self, stop: CheckAborted | SandboxFault) -> NoReturn:
        self.stopped = self.stopped or stop
        raise stop


def _require_written(name: str, outline: Outline) -> None:
    if name in outline.broken:
        raise CheckAborted(
            "error", "could not be loaded", f"line {outline.broken[name][0]}: {outline.broken[name][1]}"
        )
    if name in outline.unwritten:
        raise NotWritten()
    if name not in outline.callables:
        raise CheckAborted("missing", f"does not define `{name}`")


class TrustedCode(CodeUnderTest):
    """The course's own code (the reference, a mutant, a constant), run here. Never a student's."""

    def __init__(self, names: Mapping[str, Any]) -> None:
        self.names = names
        self.calls: list[tuple[str, tuple[Any, ...], dict[str, Any]]] = []
        """Every call that returned, with the arguments it was given."""
        super().__init__()

    def attribute(self, name: str) -> Any:
        self.reached.add("@get")
        value = self.names[name]
        return Function(lambda: self, name) if callable(value) and not _is_exception(value) else value

    def call(self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        self.reached.add(name)
        if name == "@get":
            return self.names[args[0]]
        given = (tuple(map(copied, args)), {key: copied(each) for key, each in kwargs.items()})
        own_args, own_kwargs = tuple(map(copied, args)), {key: copied(each) for key, each in kwargs.items()}
        keyed = arguments.by_key(own_args, own_kwargs)
        changed = arguments.watch(keyed, lambda value: wire.Reference(False, id(value), ""))
        try:
            result = self.names[name](*own_args, **own_kwargs)
        finally:
            self.note_changes(name, arguments.by_key(args, kwargs), {key: keyed[key] for key in changed()})
        self.calls.append((name, *given))
        originals = arguments.by_key(args, kwargs)
        same = (key for key, own in keyed.items() if own is result and (name, key) not in self.changed)
        return next((originals[key] for key in same), result)


def _is_exception(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Exception)


def exception_classes(module: ModuleType) -> dict[str, type[Exception]]:
    """The exceptions that the reference defines. A student's class of the same name counts as it."""
    return {name: value for name, value in vars(module).items() if _is_exception(value)}
