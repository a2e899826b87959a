"""Calls into a loaded sandbox."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from grader.sandbox import wire
from grader.sandbox.host import loading, proxies
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.launchers import SandboxLauncher
from grader.sandbox.policy import Budget
from grader.sandbox.wire import arguments

MAX_NESTED_CALLBACKS = 32
_CALLBACK_ERRORS = (ValueError, TypeError, IndexError, KeyError, ZeroDivisionError, AttributeError)


@dataclass(frozen=True)
class Reply:
    value: Any
    error: proxies.RemoteError | None
    changes: dict[arguments.Key, Any]
    """The arguments that the call changed, with their new values if those were asked for."""
    output: str


class Sandbox:
    def __init__(
        self,
        program: loading.LoadRequest,
        source: SandboxLauncher,
        budget: Budget,
        on_handle: proxies.Request,
        exceptions: Mapping[str, type[Exception]],
    ) -> None:
        """`on_handle` carries out whatever a check does with a handle."""
        self.channel, self.outline = loading.load(program, source, budget)
        self.budget, self.on_handle, self.exceptions = budget, on_handle, exceptions
        self.handles: dict[int, proxies.RemoteObject] = {}
        self.callbacks: list[Callable[..., Any]] = []
        self.depth = 0
        self.begin()

    def begin(self) -> None:
        """Start a check's budget."""
        self.channel.begin(self.budget.cpu_seconds, self.budget.wall_seconds)
        self.callbacks_left = self.budget.callbacks

    def call(
        self, target: Any, args: tuple[Any, ...], kwargs: dict[str, Any], send_changes: bool = False
    ) -> Reply:
        """`target` is a name in the script, a handle, or an `@operation`."""
        self.channel.send(("call", target, args, kwargs, send_changes), self._refer)
        while (message := self.channel.receive(self._resolve))[0] == "callback":
            self._call_back(message)
        if len(message) != 4 or type(message[2]) is not dict or type(message[3]) is not bytes:
            self.channel.garbled()
        kind, value, changes, printed = message
        keyed = arguments.by_key(args, kwargs)
        named = [*changes, value] if kind == "argument" else changes
        if not all(type(key) in (int, str) and key in keyed for key in named):
            self.channel.garbled()
        limit = self.budget.output_bytes
        output = printed[:limit].decode("utf-8", "replace") + (" [cut]" if len(printed) > limit else "")
        if kind in ("returned", "argument"):
            return Reply(value if kind == "returned" else keyed[value], None, changes, output)
        return Reply(None, self._error(kind, value), changes, output)

    def _error(self, kind: str, fields: Any) -> proxies.RemoteError:
        if (
            kind != "raised"
            or type(fields) is not tuple
            or [type(each) for each in fields] != [list, str, int]
        ):
            self.channel.garbled()
        lineage, message, line = fields
        if not (lineage and all(type(name) is str for name in lineage) and 0 <= line < loading.MAX_LINE):
            self.channel.garbled()
        if "MemoryError" in lineage:
            limit = self.budget.memory_bytes >> 20
            self.channel.stop(
                CheckAborted("memory", f"asked for more than the limit of {limit:,} MiB of memory")
            )
        return proxies.rebuild([name[:100] for name in lineage], message[:1000], line, self.exceptions)

    def _call_back(self, message: tuple[Any, ...]) -> None:
        if [type(each) for each in message] != [str, int, tuple, dict] or not 0 <= message[1] < len(
            self.callbacks
        ):
            self.channel.garbled()
        _, number, args, kwargs = message
        self.callbacks_left -= 1
        if self.callbacks_left < 0:
            self.channel.stop(
                CheckAborted("timeout", f"called a function more than {self.budget.callbacks:,} times")
            )
        if self.depth >= MAX_NESTED_CALLBACKS:
            self.channel.stop(CheckAborted("error", "recursed without end"))
        keyed = arguments.by_key(args, kwargs)
        changed = arguments.watch(keyed, self._refer)
        self.depth += 1
        try:
            value = self.callbacks[number](*args, **kwargs)
            self.channel.send(("answer", value, "", {key: keyed[key] for key in changed()}), self._refer)
        except Exception as error:
            kind = next((each for each in _CALLBACK_ERRORS if isinstance(error, each)), RuntimeError)
            self.channel.send(("answer", str(error), kind.__name__, {}))
        except BaseException:
            self.channel.close()  # The sandbox is mid-call, and would take the next request for its answer.
            raise
        finally:
            self.depth -= 1

    def _refer(self, value: object) -> wire.Reference:
        if isinstance(value, proxies.RemoteObject):
            if self.handles.get(value._number) is not value:
                raise CheckAborted("error", "lost its objects when it crashed in an earlier check")
            return wire.Reference(True, value._number, "")
        if not callable(value):
            raise TypeError(f"a {type(value).__name__} cannot be sent to the student's code; pass plain data")
        number = next((index for index, known in enumerate(self.callbacks) if known is value), None)
        if number is None:
            number = len(self.callbacks)
            self.callbacks.append(value)
        return wire.Reference(False, number, "")

    def _resolve(self, reference: wire.Reference) -> object:
        if reference.in_sandbox:
            name = reference.type_name[:60] if reference.type_name.isidentifier() else "object"
            return self.handles.setdefault(
                reference.number, proxies.RemoteObject(self.on_handle, reference.number, name)
            )
        if not 0 <= reference.number < len(self.callbacks):
            raise wire.WireError("it names a function that it was never given")
        return self.callbacks[reference.number]
