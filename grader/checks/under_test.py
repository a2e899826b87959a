"""The code under test, as a check reaches it: in a sandbox or, for the course's own code, in this process."""

from __future__ import annotations

import copy
import inspect
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from contextlib import contextmanager
from types import ModuleType
from typing import Any, cast

import numpy as np

from grader.checks.timing import FatalSteps
from grader.sandbox.host.channel import CheckAborted, NotWritten
from grader.sandbox.host.client import Sandbox
from grader.sandbox.host.context import CallContext, SuiteSurroundings
from grader.sandbox.host.journal import Journal
from grader.sandbox.host.judges import Judge, ProbingJudge
from grader.sandbox.host.launchers import SandboxLauncher
from grader.sandbox.host.loading import LoadRequest
from grader.sandbox.host.outline import Outline
from grader.sandbox.host.trusted_peer import TopLevelName
from grader.sandbox.inside import tools
from grader.sandbox.inside.places import PLACES
from grader.sandbox.link.contents import codec_of, is_mutable_data, mutable_data_in, really_differ, snapshot
from grader.sandbox.link.operations import Operation, is_passed_on
from grader.sandbox.link.proxies import KEEP_PROXIES
from grader.sandbox.policy import Budget, SandboxFault


class CodeUnderTest:
    """A module that checks can call, with a record of what happened during the current check."""

    def __init__(self) -> None:
        self.context = CallContext()
        self.mutates = False
        self.consulted: set[str] = set()
        """The reference's names that the checks have used."""

    def begin(self, mutates: bool, judge: Judge | None = None) -> None:
        """Start a check, or a call outside one. With `mutates`, the code is meant to change its arguments."""
        self.mutates = mutates
        self.context.judge = judge or ProbingJudge()
        self.context.journal.begin_check()
        self.context.journal.keeps_arguments = mutates

    def end(self) -> None:
        """Undo the changes that the code was meant to make to its arguments, which later checks may share."""
        if self.mutates:
            self.context.journal.undo_check()

    @contextmanager
    def running_suite(self, surroundings: SuiteSurroundings) -> Iterator[None]:
        """Afterwards, the suite's own data is as it was before."""
        self.context.journal = Journal()
        self.context.suite = surroundings
        try:
            yield
        finally:
            self.context.suite = None
            self.context.journal.undo_run()
            self.give_back()

    def give_back(self) -> None:
        """Take back the libraries' objects that were passed in."""

    @property
    def stopped(self) -> CheckAborted | SandboxFault | None:
        """What ended the check early, whether or not the check caught it."""
        return self.context.judge.stopped

    @property
    def reached(self) -> set[str]:
        return self.context.judge.reached

    @property
    def changed(self) -> set[tuple[str, int | str]]:
        """The arguments that the code changed, and was not meant to."""
        changed = () if self.mutates else self.context.judge.changed
        return {(name, key) for name, key in changed if key is not None}

    @property
    def output(self) -> str:
        return self.context.judge.output

    def move_to(self, part: str) -> None:
        """From now on, names have the values that they had at the line `check("PART")`, if there is one."""

    def call(self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        raise NotImplementedError

    def is_function(self, name: str) -> bool:
        """Whether a check need know nothing of this name's value but how to call it."""
        raise NotImplementedError

    def names(self) -> list[str]:
        raise NotImplementedError

    def value_of(self, name: str) -> Any:
        """Raises AttributeError if there is no such name."""
        raise NotImplementedError

    def set_value(self, name: str, value: Any) -> None:
        raise NotImplementedError

    def delete_value(self, name: str) -> None:
        raise NotImplementedError


def copied(value: Any) -> Any:
    """A copy of mutable data. Anything else is given as it is."""
    if type(value) is np.ndarray:
        return value.copy()
    # A copy of a tensor would leave the graph that the check differentiates.
    if (type(value) is tuple or is_mutable_data(value)) and getattr(value, "grad_fn", None) is None:
        return copy.deepcopy(value, {KEEP_PROXIES: True})
    return value


class Function(TopLevelName):
    """A function of whichever code is under test when it is called."""

    def __init__(self, subject: Callable[[], CodeUnderTest], name: str) -> None:
        self._subject = subject
        self.__name__ = name

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        own = object.__getattribute__(self, "__dict__")  # Past our own lookup, which costs every call.
        return own["_subject"]().call(own["__name__"], args, kwargs)

    def __getattribute__(self, name: str) -> Any:
        if name == "__signature__":
            return inspect.signature(self._value())
        if name in ("__doc__", "__annotations__"):
            return getattr(self._value(), name)
        return super().__getattribute__(name)

    def __getattr__(self, name: str) -> Any:
        if name.startswith(("_", "pytest")):  # pytest looks at everything that a suite imports.
            raise AttributeError(name)
        return getattr(self._value(), name)

    def __instancecheck__(self, instance: object) -> bool:
        return isinstance(instance, self._value())

    def __deepcopy__(self, memo: object) -> Function:
        return self

    def _value(self) -> Any:
        return self._subject().value_of(self.__name__)


class Namespace(ModuleType):
    """The code under test as a module: the `student` fixture."""

    def __init__(self, subject: CodeUnderTest) -> None:
        super().__init__("student")
        vars(self)["__subject__"] = subject

    def __getattr__(self, name: str) -> Any:
        if not is_passed_on(name) or name.startswith("__"):
            raise AttributeError(name)
        subject: CodeUnderTest = self.__subject__
        return Function(lambda: subject, name) if subject.is_function(name) else subject.value_of(name)

    def __setattr__(self, name: str, value: Any) -> None:
        if name.startswith("__"):
            super().__setattr__(name, value)
        else:
            self.__subject__.set_value(name, value)

    def __delattr__(self, name: str) -> None:
        self.__subject__.delete_value(name)

    def __dir__(self) -> list[str]:
        return list(self.__subject__.names())


class SandboxedCode(CodeUnderTest):
    """A submission. Its sandbox starts when first needed, and again after a crash or a limit."""

    def __init__(
        self,
        program: LoadRequest,
        launcher: SandboxLauncher,
        budget: Budget,
        exceptions: Mapping[str, type[Exception]] | None = None,
        fatal_steps: FatalSteps | None = None,
    ) -> None:
        super().__init__()
        self.program = program
        self.launcher = launcher
        self.budget = budget
        self.exceptions = exceptions or {}
        self.fatal_steps = fatal_steps
        self.stand_ins: dict[str, Callable[..., Any]] = {}
        self.stood_in: set[str] = set()
        self.wraps_numbers: dict[str, bool] = {}
        """For each function, whether all its results were one number inside an array."""
        self.sandbox: Sandbox | None = None
        self._patched: set[str] = set()
        self._moved: set[str] = set()
        """The names that have their value from a part's place, of which the outline knows nothing."""

    def __enter__(self) -> SandboxedCode:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        if self.sandbox:
            self.sandbox.channel.close()

    @property
    def is_running(self) -> bool:
        return self.sandbox is not None and self.sandbox.channel.open

    def begin(self, mutates: bool, judge: Judge | None = None) -> None:
        super().begin(mutates, judge)
        if self.sandbox and self.is_running:
            self.sandbox.begin()

    def give_back(self) -> None:
        if self.sandbox:
            self.sandbox.mover.take_back()

    def move_to(self, part: str) -> None:
        if self.program.sees:
            moved = self.run_inside(tools.move_to, part)
            seen = self.program.sees.get(part, ()) if type(moved) is list else ()
            self._moved = {name for name in seen if name in moved}

    @property
    def outline(self) -> Outline:
        return self._running().outline

    def call(self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        __tracebackhide__ = True
        sandbox = self._running()
        if name in sandbox.replaced_names:  # The check holds the function from before its own patch.
            return sandbox.replaced_names[name](*args, **kwargs)
        self._require_written(name, sandbox.outline)
        value = sandbox.request(Operation.CALL_NAMED, name, args, kwargs)
        is_wrapped = type(value) in (np.ndarray, np.matrix) and value.size == 1 and value.ndim > 0
        self.wraps_numbers[name] = is_wrapped and self.wraps_numbers.get(name, True)
        return value

    def is_function(self, name: str) -> bool:
        outline = self._running().outline
        is_changed = name in self._patched or name in self._moved
        return not is_changed and (name in self.stand_ins or outline.callables.get(name) is not None)

    def is_written(self, name: str) -> bool:
        """Whether the student has given this name a value of their own."""
        return _why_not_written(name, self.outline) is None or name in self.stand_ins

    def require_written(self, name: str) -> None:
        """End the check, unless `is_written`."""
        self._require_written(name, self.outline)

    def _require_written(self, name: str, outline: Outline) -> None:
        if name not in self.stand_ins and (stop := _why_not_written(name, outline)):
            self.context.stop(stop)
            raise stop

    def names(self) -> list[str]:
        return [*self.outline.callables, *self.outline.variables]

    def value_of(self, name: str) -> Any:
        __tracebackhide__ = True
        sandbox = self._running()
        if name in self.program.answers and name not in self._patched and name not in self._moved:
            self.require_written(name)
        return sandbox.request(Operation.GET_NAMED, name)

    def set_value(self, name: str, value: Any) -> None:
        self._change_name(Operation.SET_ATTRIBUTE, name, value)

    def delete_value(self, name: str) -> None:
        self._change_name(Operation.DELETE_ATTRIBUTE, name)

    def _change_name(self, operation: Operation, name: str, *value: Any) -> None:
        if self.stopped and not self.is_running:
            return  # The check is undoing a patch in a sandbox that is gone.
        sandbox = self._running()
        if name not in self._patched and self.is_function(name):
            sandbox.replaced_names[name] = sandbox.request(Operation.GET_NAMED, name)
        self._patched.add(name)
        sandbox.request(operation, self.run_inside(tools.module_of), name, *value)
        if value and isinstance(value[0], Function) and value[0].__name__ == name:
            self._patched.remove(name)
            sandbox.replaced_names.pop(name, None)

    def run_inside(self, tool: Callable[..., Any], *args: object) -> Any:
        """Run one of `sandbox.inside`'s tools beside the code, within the current check's budget."""
        return _run_tool(self._running(), tool, *args)

    def use_stand_ins(self, stand_ins: Mapping[str, Callable[..., Any]]) -> None:
        """From now on, the code's own calls to these names go to these functions, and no others do."""
        if self.stand_ins.keys() - stand_ins.keys():
            self.close()
        self.stood_in.clear()
        added = stand_ins.keys() - self.stand_ins.keys()
        self.stand_ins = dict(stand_ins)
        for name in sorted(added):
            if self.sandbox and self.is_running:
                self._bind(self.sandbox, name)

    def _bind(self, sandbox: Sandbox, name: str) -> None:
        def stand_in(*args: Any, **kwargs: Any) -> Any:
            self.stood_in.add(name)
            return self.stand_ins[name](*args, **kwargs)

        stand_in.__name__ = name
        _run_tool(sandbox, tools.bind, name, stand_in)

    def _running(self) -> Sandbox:
        if self.sandbox and self.sandbox.channel.open:
            return self.sandbox
        if self.stopped and self.context.suite:
            raise self.stopped
        self.give_back()
        self._patched.clear()
        self._moved.clear()
        try:
            self.sandbox = Sandbox(self.program, self.launcher, self.budget, self.context, self.exceptions)
        except (CheckAborted, SandboxFault) as stop:
            self.context.stop(stop)
            raise
        for name in self.stand_ins:
            self._bind(self.sandbox, name)
        return self.sandbox


def _run_tool(sandbox: Sandbox, tool: Callable[..., Any], *args: object) -> Any:
    return sandbox.request(Operation.RUN_TOOL, tool.__module__, tool.__name__, args)


def _why_not_written(name: str, outline: Outline) -> CheckAborted | None:
    if problem := outline.unloadable.get(name):
        return CheckAborted("error", "could not be loaded", f"line {problem.line}: {problem}")
    if name in outline.unwritten:
        return NotWritten()
    if name not in outline.callables and name not in outline.variables:
        return CheckAborted("missing", f"does not define `{name}`")
    return None


class TrustedCode(CodeUnderTest):
    """The course's own code (the reference, a mutant, a constant), run here as plain pytest would."""

    def __init__(self, names: Mapping[str, Any]) -> None:
        super().__init__()
        self.namespace = cast(MutableMapping[str, Any], names)
        self.calls: list[tuple[str, tuple[Any, ...], dict[str, Any]]] = []
        """Every call that returned, with the arguments as it was given them."""
        self._patched: dict[str, Any] = {}

    def move_to(self, part: str) -> None:
        if places := self.namespace.get(PLACES):
            places.move_to(part, self.namespace)

    def call(self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        __tracebackhide__ = True
        self.reached.add(name)
        function = self._patched[name] if name in self._patched else self.value_of(name)
        self.context.journal.begin_call(name, (*args, *kwargs.values()))
        given = (tuple(map(copied, args)), {key: copied(each) for key, each in kwargs.items()})
        keyed: list[tuple[int | str, Any]] = [*enumerate(args), *kwargs.items()]
        watched = [(key, data, snapshot(data)) for key, each in keyed for data in mutable_data_in(each)]
        try:
            result = function(*args, **kwargs)
        finally:
            for key, data, before in watched:
                if really_differ(before, after := snapshot(data)):
                    codec = codec_of(data)
                    self.context.journal.note(data, before, after)
                    self.context.judge.written([(name, key)], bool(codec and codec.is_generator))
        self.calls.append((name, *given))
        return result

    def is_function(self, name: str) -> bool:
        return name not in self._patched and inspect.isfunction(self.namespace.get(name))

    def names(self) -> list[str]:
        return list(self.namespace)

    def value_of(self, name: str) -> Any:
        self.reached.add(name)
        if name not in self.namespace:
            raise AttributeError(f"the module has no attribute {name!r}")
        return self.namespace[name]

    def set_value(self, name: str, value: Any) -> None:
        if isinstance(value, Function) and value.__name__ == name and name in self._patched:
            self.namespace[name] = self._patched.pop(name)
            return
        if self.is_function(name):
            self._patched[name] = self.namespace[name]
        self.namespace[name] = value

    def delete_value(self, name: str) -> None:
        if self.is_function(name):
            self._patched[name] = self.namespace[name]
        if self.namespace.pop(name, self) is self:
            raise AttributeError(name)
