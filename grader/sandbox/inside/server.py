"""The sandbox's side of the wire. Student code shares this process, so nothing it sends is believed."""

from __future__ import annotations

import io
import operator
import os
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from grader.sandbox import wire
from grader.sandbox.inside import (
    inspection,  # noqa: F401
    runner,
    startup,
    tools,  # noqa: F401
)
from grader.sandbox.wire import arguments

OPERATIONS: dict[str, Callable[..., Any]] = {
    **{each.__name__: each for each in (getattr, setattr, len, iter, next, repr, str, bool, isinstance)},
    **{name: getattr(operator, name) for name in ("getitem", "setitem", "eq", "lt", "add", "sub", "mul")},
}


class _Printed(io.RawIOBase):
    """Keeps the start of what is printed and drops the rest."""

    def __init__(self) -> None:
        self.kept = b""
        self.limit = 0

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        self.kept += bytes(data[: max(0, self.limit + 1 - len(self.kept))])
        return len(data)

    def close(self) -> None:
        """Stays open, whatever the code does to sys.stdout."""


class SandboxServer:
    def __init__(self, incoming: int, outgoing: int) -> None:
        self.incoming = open(incoming, "rb", closefd=False)  # noqa: SIM115
        self.outgoing = outgoing
        self.objects: list[object] = []
        self.numbers: dict[int, int] = {}
        self.callbacks: dict[int, Callable[..., Any]] = {}
        self.namespace: dict[str, Any] = {}
        self.printed = _Printed()
        self.stdout = io.TextIOWrapper(io.BufferedWriter(self.printed), "utf-8", "replace")

    def serve(self) -> Any:
        """Answers requests until the grader returns from a callback, or closes the wire."""
        while size := self.incoming.read(4):
            kind, *fields = wire.decode(self.incoming.read(int.from_bytes(size, "little")), self._resolve)
            if kind == "answer":
                return fields
            if kind == "load":
                self._load(*fields)
            else:
                self._call(*fields)
        os._exit(0)

    def send(self, *message: object) -> None:
        self._write(wire.encode(message, self._refer))

    def _write(self, message: bytes) -> None:
        data = wire.frame(message)
        while data:
            data = data[os.write(self.outgoing, data) :]

    def _load(self, request: dict[str, Any]) -> None:
        self.printed.limit = request["output_bytes"]
        sys.stdout = sys.stderr = self.stdout
        if script := startup.load(request, self.send):
            self.script = script
            self.namespace = vars(script.module)
        sys.stdout = sys.stderr = self.stdout  # A line that failed may have left them redirected.
        self._take_output()

    def _call(self, target: Any, args: tuple[Any, ...], kwargs: dict[str, Any], send_changes: bool) -> None:
        keyed = arguments.by_key(args, kwargs)
        changed = arguments.watch(keyed, self._refer)
        try:
            try:
                outcome = ("returned", self._function(target)(*args, **kwargs))
            except BaseException as error:
                outcome = ("raised", _raised(error))
            changes = {key: keyed[key] if send_changes else None for key in changed()}
            for key, argument in keyed.items():
                if (
                    outcome[1] is argument
                    and isinstance(argument, arguments.MUTABLE)
                    and (send_changes or key not in changes)
                ):
                    outcome = ("argument", key)  # So that a check can tell a copy from the original.
            message = wire.encode((*outcome, changes, self._take_output()), self._refer)
        except BaseException as error:
            message = wire.encode(("raised", _raised(error), {}, b""))
        self._write(message)

    def _function(self, target: Any) -> Any:
        if not isinstance(target, str):
            return target
        if not target.startswith("@"):
            return self.namespace[target]
        if target == "@get":
            return self.namespace.__getitem__
        module, dot, name = target[1:].rpartition(".")
        return partial(getattr(sys.modules[module], name), self.script) if dot else OPERATIONS[name]

    def _take_output(self) -> bytes:
        try:
            self.stdout.flush()
        except ValueError:  # The code detached the stream.
            self.stdout = io.TextIOWrapper(io.BufferedWriter(self.printed), "utf-8", "replace")
        output, self.printed.kept = self.printed.kept, b""
        return output

    def _refer(self, value: object) -> wire.Reference:
        for number, callback in self.callbacks.items():
            if callback is value:
                return wire.Reference(False, number, "")
        if id(value) not in self.numbers:
            self.numbers[id(value)] = len(self.objects)
            self.objects.append(value)
        return wire.Reference(True, self.numbers[id(value)], type(value).__name__)

    def _resolve(self, reference: wire.Reference) -> object:
        if reference.in_sandbox:
            return self.objects[reference.number]

        def callback(*args: Any, **kwargs: Any) -> Any:
            self.send("callback", reference.number, args, kwargs)
            value, failure, changes = self.serve()
            for key, new in changes.items():
                arguments.write_back(arguments.by_key(args, kwargs)[key], new)
            if failure:
                raise getattr(sys.modules["builtins"], failure)(value)
            return value

        return self.callbacks.setdefault(reference.number, callback)


def _raised(error: BaseException) -> tuple[list[str], str, int]:
    line, trace = 0, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == runner.FILE_NAME:
            line = trace.tb_lineno or line
        trace = trace.tb_next
    error.__traceback__ = None  # Frees the frames, which after a MemoryError hold the memory.
    return [kind.__name__ for kind in type(error).__mro__], runner.describe(error), line


def main() -> None:
    """The unconfined child, for one's own work on a system that cannot fork or confine."""
    incoming, outgoing = os.dup(0), os.dup(1)
    nothing = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(nothing, standard)
    startup.prepare()
    child = SandboxServer(incoming, outgoing)
    child.send("ready")
    child.serve()
