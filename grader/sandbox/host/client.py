"""The conversation with one sandbox: calls into it, and the calls that it makes back."""

from __future__ import annotations

from collections.abc import Mapping
from types import TracebackType
from typing import Any, NoReturn

from grader.sandbox import wire
from grader.sandbox.host import lending, loading, opaque
from grader.sandbox.host.channel import CheckAborted, NotWritten
from grader.sandbox.host.context import CallContext
from grader.sandbox.host.launchers import SandboxLauncher
from grader.sandbox.host.news import News
from grader.sandbox.host.outcomes import RemoteError, Unfaithful, mark_as_remote
from grader.sandbox.host.outline import MAX_LINE
from grader.sandbox.host.trusted_peer import TrustedPeer
from grader.sandbox.link import plain_calls
from grader.sandbox.link.contents import SCALARS, Snapshot, codec_of, really_differ, refill, snapshot
from grader.sandbox.link.exceptions import Escaping
from grader.sandbox.link.messages import Handed
from grader.sandbox.link.operations import Operation
from grader.sandbox.link.peer import UNSENDABLE, MessageKind
from grader.sandbox.link.scalars import MAX_LENGTH
from grader.sandbox.link.shared import Origin, SharedValue
from grader.sandbox.policy import Budget, SandboxFault
from grader.sandbox.wire.codecs.base import Codec

MAX_NESTED_CALLBACKS = 32

_CALLS = (Operation.CALL, Operation.CALL_SPECIAL, Operation.CALL_NAMED)
_ENDS_AN_ITERATION = ("__next__", "send")
_CALLBACK = "a callback"


class Sandbox(TrustedPeer):
    """One student's loaded code, in a process of its own."""

    def __init__(
        self,
        program: loading.LoadRequest,
        launcher: SandboxLauncher,
        budget: Budget,
        context: CallContext | None = None,
        exceptions: Mapping[str, type[Exception]] | None = None,
    ) -> None:
        super().__init__(exceptions or {})
        self.channel, self.outline = loading.load(program, launcher, budget)
        self.budget = budget
        self.context = context or CallContext()
        self.bulletin = News(self.context, self.channel.process.scratch, budget)
        self.attribute_names: dict[int, str] = {}
        """For each proxy fetched as an attribute: its name, by which the results of calling it are known."""
        self.depth = 0
        self.begin()

    def begin(self) -> None:
        """Start a check's budget."""
        self.channel.begin(self.budget.cpu_seconds, self.budget.wall_seconds)
        self.callbacks_left = self.budget.callbacks

    def can_be_asked(self) -> bool:
        return self.channel.open and not self.is_busy

    def has_objects(self) -> bool:
        return bool(self.objects.theirs or self.classes.made)

    def call(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        """Call one of the script's top-level names."""
        return self.request(Operation.CALL_NAMED, name, args, kwargs)

    def request(self, operation: Operation, *arguments: Any) -> Any:
        __tracebackhide__ = True
        label = self._label(operation, arguments)
        value = self._same_as_before(self.exchange(operation, *arguments))
        if (number := self.objects.their_number(value)) is not None:
            if label.startswith("."):
                self.attribute_names[number] = label[1:]
            else:
                self.attribute_names.pop(number, None)
        return self.context.judge.arrived(self, label, value)

    def exchange(self, operation: Operation, *arguments: Any) -> Any:
        """A request whose result has not been judged."""
        __tracebackhide__ = True
        judge = self.context.judge
        if judge.stopped and operation in _CALLS:
            raise judge.stopped
        label = self._label(operation, arguments)
        try:
            with self.turn:
                self._note_use(label, arguments[0])
                reply = self._converse(operation, label, arguments)
            if reply[0] == MessageKind.RAISED:
                self._raise(label, reply)
        except (CheckAborted, SandboxFault) as stop:
            self.context.stop(stop)
            raise
        finally:
            self.bulletin.warn_again()
        return reply[1]

    def reduce_for_pickle(self, proxy: Any) -> Any:
        return opaque.reduce(self, proxy)

    # On the way in.

    def _label(self, operation: Operation, arguments: tuple[Any, ...]) -> str:
        """The name by which the reference's run knows this request's results."""
        match operation:
            case Operation.CALL_NAMED:
                return str(arguments[0])
            case Operation.CALL:
                return self.attribute_names.get(self.objects.their_number(arguments[0]) or 0, "__call__")
            case Operation.CALL_SPECIAL:
                return str(arguments[3])
            case Operation.GET_NAMED:
                return f".{arguments[0]}"
            case Operation.GET_ATTRIBUTE | Operation.SET_ATTRIBUTE | Operation.BIND:
                return f".{arguments[1]}"
        return operation.name

    def _note_use(self, label: str, target: Any) -> None:
        if not self.channel.open:
            raise CheckAborted("error", "lost its objects when it crashed in an earlier check")
        self.context.judge.reached.add(label.removeprefix("."))
        if origin := self.mover.origin_of(self.objects.their_number(target)):
            self.context.judge.used_moved(origin)

    def _handed(self, operation: Operation, label: str, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
        if operation == Operation.SET_ATTRIBUTE:
            self.scalars.remember(arguments[2:])
            return *arguments[:2], self._hand((label, None), arguments[2])
        if operation not in _CALLS:
            return arguments
        target, args, kwargs, *rest = arguments
        args = tuple(self._hand((label, index), each) for index, each in enumerate(args))
        return (
            target,
            args,
            tuple((name, self._hand((label, name), each)) for name, each in kwargs.items()),
            *rest,
        )

    def _hand(self, origin: Origin, value: Any) -> Any:
        if type(value) in SCALARS:
            return value
        if type(value) is TracebackType:  # As `__exit__` is given. Its frames are the check's.
            return None
        return Handed(origin, self.context.judge.handed(origin, value))

    def before_sending(self, value: Any, codec: Codec) -> None:
        self.context.before_crossing(value, codec)

    def news(self) -> Any:
        return self.bulletin.for_sandbox()

    # The conversation.

    def _converse(self, operation: Operation, label: str, arguments: tuple[Any, ...]) -> list[Any]:
        """Send a request, answer the calls that come back, and return the reply."""
        if operation in _CALLS:
            given = (*arguments[1], *arguments[2].values())
            self.context.journal.begin_call(label, given)
            self.scalars.remember(given)
        try:
            if operation == Operation.CALL_NAMED and not arguments[2] and self._is_plain_call(arguments[1]):
                body = self._make_plain_call(label, arguments[1])
            else:
                handed = self._handed(operation, label, arguments)
                body = self._take_turn([int(MessageKind.REQUEST), int(operation), handed])
            while body[0] == MessageKind.REQUEST:
                self._answer(body)
                body = self._take_turn(body)
        except BaseException:
            self.channel.close()  # It is in the middle of a call, and would take the next request for its answer.
            raise
        if len(body) != {MessageKind.RETURNED: 2, MessageKind.RAISED: 5}.get(body[0]):
            self.channel.garbled()
        return body

    def _is_plain_call(self, args: tuple[Any, ...]) -> bool:
        is_anything_shared = self.shared.by_number or self.objects.ours or self.context.judge.shielded
        return not is_anything_shared and plain_calls.are_plain(args) and self.bulletin.is_empty()

    def _make_plain_call(self, name: str, args: tuple[Any, ...]) -> list[Any]:
        self.channel.send_bytes(plain_calls.encode_call(name, self.shared.next_number, args))
        message = self.channel.receive_bytes()
        if not message.startswith(plain_calls.MARK):
            for index, argument in enumerate(args):
                if type(argument) not in SCALARS:
                    shared, _ = self.shared.add_ours(argument)
                    shared.origins.add((name, index))
        return self._decode(message)

    def _take_turn(self, body: list[Any]) -> list[Any]:
        with self.bulletin.unpatched():
            self._send(body)
            body = self._decode(self.bulletin.with_our_paths(self.channel.receive_bytes()))
            self.bulletin.take_files()
            return body

    def _send(self, body: list[Any]) -> None:
        self.bulletin.prepare()
        try:
            message = self.encode_message(body)
        except wire.WireError as error:
            raise Unfaithful(f"a value cannot be passed to the student's code: {error}") from None
        self.channel.send_bytes(self.bulletin.with_their_paths(message))

    def _decode(self, message: bytes) -> list[Any]:
        try:
            if message.startswith(plain_calls.MARK):
                value, self.last_message_had_bytes = plain_calls.decode_reply(message)
                return [MessageKind.RETURNED, value]
            if message.startswith(UNSENDABLE):
                self._gave_up(wire.decode(message[len(UNSENDABLE) :]))
            return self.decode_message(message)
        except wire.WireError as error:
            raise CheckAborted("error", "sent back something that cannot be read", str(error)) from None

    def _gave_up(self, cause: Any) -> NoReturn:
        if type(cause) is not tuple or [type(each) for each in cause] != [str, str]:
            self.channel.garbled()
        if cause[0] == "MemoryError":
            raise self._out_of_memory()
        raise CheckAborted(
            "error", "was given, or gave back, a value that cannot cross", ": ".join(cause)[:300]
        )

    def _answer(self, body: list[Any]) -> None:
        """Put the reply in the place of the sandbox's request."""
        if len(body) != 3 or type(body[2]) is not tuple or not body[2]:
            self.channel.garbled()
        operation = body[1]
        target, *rest = body[2]
        number = self.objects.our_number(target)
        if type(operation) is not int or number is None or number not in self.lent:
            body[:] = [int(MessageKind.RAISED), TypeError("the check has not lent this")]
            return
        self._count_callback()
        self._note_bytes()
        judge = self.context.judge
        origin = self.lent[number] or (_CALLBACK, None)
        self.depth += 1
        try:
            rest = list(judge.arrived(self, _CALLBACK, tuple(rest)))
            if operation in (Operation.SET_ATTRIBUTE, Operation.DELETE_ATTRIBUTE):
                self._change_attribute(operation, target, rest, origin)
                value = None
            else:
                value = lending.perform(operation, target, rest)
            body[:] = [int(MessageKind.RETURNED), self._hand((f"what {origin} gave", None), value)]
        except (Exception, SystemExit) as error:
            body[:] = [int(MessageKind.RAISED), error]
        finally:
            self.depth -= 1

    def _count_callback(self) -> None:
        self.callbacks_left -= 1
        if self.callbacks_left < 0:
            raise CheckAborted("timeout", f"called a function more than {self.budget.callbacks:,} times")
        if self.depth >= MAX_NESTED_CALLBACKS:
            raise CheckAborted("error", "recursed without end")

    def _change_attribute(self, operation: int, target: Any, rest: list[Any], origin: Origin) -> None:
        attributes = getattr(target, "__dict__", {})
        before = snapshot(attributes) if type(attributes) is dict else None
        lending.perform(operation, target, rest)
        if not lending.is_mock(target):
            self.context.judge.written([origin], is_generator=False)
            if before:
                self.context.journal.note(attributes, before, snapshot(attributes))

    # On the way out.

    def take_news(self, news: Any) -> None:
        self.bulletin.take(news)

    def after_change(self, shared: SharedValue, before: Snapshot) -> None:
        value = shared.value
        held = self.context.judge.changed_by_code(self, value, before)
        if held is not value:
            refill(value, held)
            self.shared.agree(value)
        after = snapshot(value)
        if shared.origins and really_differ(before, after):
            codec = codec_of(value)
            self.context.journal.note(value, before, after)
            self.context.judge.written(shared.origins, bool(codec and codec.is_generator))
        self._note_bytes()

    def _note_bytes(self) -> None:
        if self.last_message_had_bytes:
            self.context.refuse_unpickling()

    def _same_as_before(self, value: Any) -> Any:
        self._note_bytes()
        if type(value) is dict and len(value) <= MAX_LENGTH:
            value.update(
                {key: self.scalars.same_as_before(each) for key, each in value.items() if type(key) is str}
            )
            self.shared.agree(value)
        return self.scalars.same_as_before(value)

    def _raise(self, label: str, reply: list[Any]) -> NoReturn:
        __tracebackhide__ = True
        _, error, kind, message, line = reply
        if not isinstance(error, BaseException) or [type(each) for each in reply[2:]] != [str, str, int]:
            self.channel.garbled()
        if not 0 <= line < MAX_LINE:
            self.channel.garbled()
        if isinstance(error, MemoryError):
            self.channel.stop(self._out_of_memory())
        said = RemoteError(kind[:100], message[:1000], line)
        if stop := self._stop_for(label, error, said):
            raise stop
        self._note_bytes()
        if self.objects.is_proxy_of_ours(error):
            judge = self.context.judge
            error.args, attributes = judge.arrived(self, "an exception", (error.args, dict(vars(error))))
            vars(error).update(attributes)
        mark_as_remote(error, said)
        raise error

    def _stop_for(self, label: str, error: BaseException, said: RemoteError) -> CheckAborted | None:
        """Some exceptions would skip, end or empty a check unnoticed. It may catch them only from a reference too."""
        may_raise = self.context.judge.may_raise
        where = f"line {said.line}"
        if isinstance(error, NotImplementedError) and not may_raise("NotImplementedError"):
            return NotWritten(said.line)
        if isinstance(error, RecursionError) and not may_raise("RecursionError"):
            return CheckAborted("error", "recursed without end", where, said.line)
        if isinstance(error, SystemExit) and not may_raise("SystemExit"):
            return CheckAborted("error", "called exit()", where, said.line)
        if (
            isinstance(error, StopIteration)
            and label not in _ENDS_AN_ITERATION
            and not may_raise("StopIteration")
        ):
            return CheckAborted("error", "raised StopIteration outside an iterator", where, said.line)
        if isinstance(error, Escaping):
            return CheckAborted(
                "error", "raised an exception that ends a program", f"{said.kind}, {where}", said.line
            )
        return None

    def _out_of_memory(self) -> CheckAborted:
        limit = self.budget.memory_bytes >> 20
        return CheckAborted("memory", f"asked for more than the limit of {limit:,} MiB of memory")
