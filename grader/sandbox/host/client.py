"""The conversation with one sandbox: each request, and what the check gets of the reply."""

from __future__ import annotations

import math
from collections.abc import Mapping
from types import TracebackType
from typing import Any, NoReturn

from grader.sandbox import wire
from grader.sandbox.host import loading, opaque, operators, raising
from grader.sandbox.host.callbacks import Callbacks
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.conduct import is_object
from grader.sandbox.host.context import CallContext
from grader.sandbox.host.launchers import SandboxLauncher
from grader.sandbox.host.news import News
from grader.sandbox.host.outcomes import Unfaithful
from grader.sandbox.host.trusted_peer import TrustedPeer
from grader.sandbox.link import plain_calls
from grader.sandbox.link.contents import SCALARS, Snapshot, codec_of, really_differ, refill, snapshot
from grader.sandbox.link.messages import Handed
from grader.sandbox.link.operations import WITH_OPERAND, Operation
from grader.sandbox.link.peer import UNSENDABLE, MessageKind
from grader.sandbox.link.reading import Hazards
from grader.sandbox.link.scalars import MAX_LENGTH
from grader.sandbox.link.shared import Origin, SharedValue
from grader.sandbox.policy import Budget, SandboxFault
from grader.sandbox.wire.codecs.base import Codec

_CALLS = (Operation.CALL, Operation.CALL_SPECIAL, Operation.CALL_NAMED)
_GIVES_AN_ENTRY = ("__next__", "__getitem__")
_REPLY_LENGTHS = {MessageKind.RETURNED: 2, MessageKind.RAISED: 5}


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
        self.callbacks = Callbacks(self)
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
        if operation == Operation.CALL_SPECIAL:
            return self._call_special(*arguments)
        return self._judged(operation, arguments)

    def _call_special(self, target: Any, args: tuple[Any, ...], kwargs: dict[str, Any], name: str) -> Any:
        __tracebackhide__ = True
        judge = self.context.judge
        is_on_data = name in WITH_OPERAND and args and not is_object(args[0])
        if is_on_data and not judge.may_see_operand(operators.family_of(name)):
            data = self._judged(Operation.AS_DATA, (target,))
            if data is None and name == "__contains__":
                data = iter(target)
            return operators.applied(name, data, args[0])
        try:
            value = self._judged(Operation.CALL_SPECIAL, (target, args, kwargs, name))
        except (StopIteration, IndexError):
            if name in _GIVES_AN_ENTRY and judge.ran_dry():
                return math.nan
            raise
        if name in _GIVES_AN_ENTRY:
            judge.gave_entry()
        return value

    def _judged(self, operation: Operation, arguments: tuple[Any, ...]) -> Any:
        __tracebackhide__ = True
        owner, label = self._source_of(operation, arguments)
        value = self._same_as_before(self._exchange(operation, label, arguments))
        if (number := self.objects.their_number(value)) is not None:
            if label.startswith("."):
                self.objects.attributes[number] = (owner, label[1:])
            else:
                self.objects.attributes.pop(number, None)
        if owner is not None:
            self.context.judge.gave_member(owner, label, value)
        return self.context.judge.arrived(self, label, value)

    def exchange(self, operation: Operation, *arguments: Any) -> Any:
        """A request whose result has not been judged."""
        __tracebackhide__ = True
        _, label = self._source_of(operation, arguments)
        return self._exchange(operation, label, arguments)

    def _exchange(self, operation: Operation, label: str, arguments: tuple[Any, ...]) -> Any:
        __tracebackhide__ = True
        judge = self.context.judge
        if judge.stopped and operation in _CALLS:
            raise judge.stopped
        try:
            with self.turn:
                self._note_use(label, arguments[0])
                reply = self._converse(operation, label, arguments)
            if reply[0] == MessageKind.RAISED:
                raise raising.exception_for(self, label, reply)
        except (CheckAborted, SandboxFault) as stop:
            self.context.stop(stop)
            raise
        finally:
            self.bulletin.warn_again()
        return reply[1]

    def reduce_for_pickle(self, proxy: Any) -> Any:
        return opaque.reduce(self, proxy)

    # On the way in.

    def _source_of(self, operation: Operation, arguments: tuple[Any, ...]) -> tuple[type | None, str]:
        """For a method or an attribute, its object's class; and the label by which the reference's run knows it."""
        match operation:
            case Operation.CALL_NAMED:
                return None, arguments[0]
            case Operation.CALL:
                number = self.objects.their_number(arguments[0])
                return self.objects.attributes.get(number or 0, (None, "__call__"))
            case Operation.CALL_SPECIAL:
                return None, arguments[3]
            case Operation.GET_NAMED:
                return None, f".{arguments[0]}"
            case Operation.GET_ATTRIBUTE | Operation.SET_ATTRIBUTE | Operation.BIND:
                return type(arguments[0]), f".{arguments[1]}"
        return None, operation.name

    def _note_use(self, label: str, target: Any) -> None:
        if not self.channel.open:
            raise CheckAborted("error", "lost its objects when it crashed in an earlier check")
        self.context.judge.reached.add(label.removeprefix("."))
        if self.mover.moved and (origin := self.mover.origin_of(self.objects.their_number(target))):
            self.context.judge.used_moved(origin)

    def _handed(self, operation: Operation, label: str, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
        if operation == Operation.SET_ATTRIBUTE:
            self.scalars.remember(arguments[2:])
            return *arguments[:2], self.hand((label, None), arguments[2])
        if operation not in _CALLS:
            return arguments
        target, args, kwargs, *rest = arguments
        args = tuple(self.hand((label, index), each) for index, each in enumerate(args))
        return (
            target,
            args,
            tuple((name, self.hand((label, name), each)) for name, each in kwargs.items()),
            *rest,
        )

    def hand(self, origin: Origin, value: Any) -> Any:
        """What to write for a value that the check gives the code."""
        if id(value) in self.context.judge.originals:
            _, value = self.context.judge.originals[id(value)]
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
            if operation == Operation.CALL_NAMED and (call := self._as_plain_call(*arguments)):
                body = self._make_plain_call(call, label, arguments[1])
            else:
                handed = self._handed(operation, label, arguments)
                body = self._take_turn([int(MessageKind.REQUEST), int(operation), handed])
            while body[0] == MessageKind.REQUEST:
                self.callbacks.answer(body)
                body = self._take_turn(body)
        except BaseException:
            self.channel.close()  # It is in the middle of a call, and would take the next request for its answer.
            raise
        if len(body) != _REPLY_LENGTHS.get(body[0]):
            self.channel.garbled()
        return body

    def _as_plain_call(self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> bytes | None:
        judge = self.context.judge
        if kwargs or self.shared.by_number or self.objects.ours or judge.shielded or judge.originals:
            return None
        if not self.bulletin.is_empty() or (self.objects.theirs and self.objects.is_release_due()):
            return None
        return plain_calls.encode_call(name, self.shared.next_number, args)

    def _make_plain_call(self, call: bytes, name: str, args: tuple[Any, ...]) -> list[Any]:
        self.channel.send_bytes(call)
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
                value, reader = plain_calls.decode_reply(message)
                if reader.byte_strings or reader.paths:
                    self.heed(reader.hazards())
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
            raise raising.out_of_memory(self.budget)
        raise CheckAborted(
            "error", "was given, or gave back, a value that cannot cross", ": ".join(cause)[:300]
        )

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

    def heed(self, hazards: Hazards) -> None:
        if hazards.has_bytes:
            self.context.refuse_unpickling()
        if hazards.paths:
            self.context.judge.named(self, hazards.paths)

    def _same_as_before(self, value: Any) -> Any:
        if type(value) is dict and len(value) <= MAX_LENGTH:
            value.update(
                {key: self.scalars.same_as_before(each) for key, each in value.items() if type(key) is str}
            )
            self.shared.agree(value)
        return self.scalars.same_as_before(value)
