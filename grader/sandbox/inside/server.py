"""The sandbox's end of the link. Student code shares this process, so nothing it sends is believed."""

from __future__ import annotations

import dataclasses
import os
from os import write
from typing import Any, NoReturn

from grader.sandbox import wire
from grader.sandbox.inside import (
    arrivals,
    inspection,  # noqa: F401
    requests,
    runner,
    startup,
    tools,  # noqa: F401
    whole_file,  # noqa: F401
)
from grader.sandbox.inside.observations import Observations
from grader.sandbox.inside.surroundings import Surroundings
from grader.sandbox.link import plain_calls
from grader.sandbox.link.ambient import AmbientState
from grader.sandbox.link.classes import ClassDescription, own_members
from grader.sandbox.link.objects import ObjectKind
from grader.sandbox.link.operations import Operation
from grader.sandbox.link.peer import UNSENDABLE, MessageKind, Peer
from grader.sandbox.link.shadows import MUTABLE_DATA_TYPES
from grader.sandbox.wire.codecs import side


class SandboxServer(Peer):
    """Loads one student's code, then answers the grader's requests until the link closes."""

    script: runner.StatementRunner

    def __init__(self, incoming: int, outgoing: int) -> None:
        super().__init__()
        self.incoming = open(incoming, "rb", closefd=False)  # noqa: SIM115
        self.outgoing = outgoing
        self.observations = Observations()
        self.ambient = AmbientState(is_trusted=False)
        self.surroundings = Surroundings()
        self.copies: dict[int, Any] = {}
        """The libraries' functions and classes that the grader has sent, by its numbers."""

    def serve(self) -> NoReturn:
        side.enter_sandbox()
        while not self.load(wire.decode(self._read_message())[1]):
            pass
        while True:
            self.answer_one()

    def load(self, request: dict[str, Any]) -> bool:
        """Take one step of loading. Whether the script is now loaded."""
        self.observations.keep_at_most(request["output_bytes"])
        self.observations.start()
        if script := startup.load(request, self.send):
            self.script = script
        self.observations.start()  # A line that failed may have left the streams redirected.
        self.observations.take()
        return script is not None

    def answer_one(self) -> None:
        with self.turn:
            message = self._read_message()
            if message.startswith(plain_calls.MARK):
                self._answer_plain_call(plain_calls.PlainCall(message))
                return
            body = self._decode(message)
        self._carry_out(body)  # Without the turn, so that the code's own threads can call back.
        with self.turn:
            self._send(body)

    def _answer_plain_call(self, call: plain_calls.PlainCall) -> None:
        body = [int(MessageKind.REQUEST), int(Operation.CALL_NAMED), (call.name, call.arguments, ())]
        self._carry_out(body)
        if body[0] == MessageKind.RETURNED and self.observations.is_empty() and call.has_left_no_trace(body):
            self._write_message(plain_calls.encode_reply(body[1]))
        else:
            call.list_arguments(self.shared)
            self._send(body)

    def request(self, operation: Operation, *arguments: Any) -> Any:
        if operation in (Operation.CALL, Operation.CALL_SPECIAL):
            target, args, kwargs, *name = arguments
            self.scalars.remember((*args, *kwargs.values()))
            arguments = (target, args, tuple(kwargs.items()), *name)
        with self.turn:
            self._send([int(MessageKind.REQUEST), int(operation), arguments])
            while (body := self._decode(self._read_message()))[0] == MessageKind.REQUEST:
                self._carry_out(body)
                self._send(body)
        if body[0] == MessageKind.RAISED:
            raise body[1]
        return body[1]

    def send(self, *message: object) -> None:
        """Plain data, for the greeting and for news of loading."""
        self._write_message(wire.encode(message))

    def _carry_out(self, body: list[Any]) -> None:
        """Put the reply in the request's place, so that nothing but the code still holds the arguments."""
        if body[1] == Operation.SET_ATTRIBUTE:  # A constructor of the suite's may be storing what we gave it.
            body[2] = (*body[2][:2], self.scalars.same_as_before(body[2][2]))
        try:
            body[:] = [int(MessageKind.RETURNED), requests.perform(self.script, *body[1:])]
        except BaseException as error:
            line = _line_of(error)
            error.__traceback__ = None  # Frees the frames, which after a MemoryError hold the memory.
            error.__context__ = None
            body[:] = [int(MessageKind.RAISED), error, type(error).__name__, runner.describe(error), line]

    def _send(self, body: list[Any]) -> None:
        self.surroundings.lift_patches()
        try:
            message = self.encode_message(body)
        except BaseException as error:
            self._give_up(error)
        self._write_message(message)

    def _decode(self, message: bytes) -> list[Any]:
        try:
            body = self.decode_message(message)
        except BaseException as error:
            self._give_up(error)
        self.surroundings.apply_patches()
        return body

    def _give_up(self, error: BaseException) -> NoReturn:
        """The two tables no longer agree, so the link cannot go on."""
        cause = error.__cause__ or error
        self._write_message(UNSENDABLE + wire.encode((type(cause).__name__, runner.describe(cause))))
        os._exit(0)

    def _read_message(self) -> bytes:
        size = self.incoming.read(4)
        if not size:
            os._exit(0)
        return self.incoming.read(int.from_bytes(size, "little"))

    def _write_message(self, message: bytes) -> None:
        data = memoryview(wire.frame(message))
        while data:
            data = data[write(self.outgoing, data) :]

    def news(self) -> Any:
        news = (self.ambient.changes(), *self.observations.take())
        return news if any(news) else None

    def take_news(self, news: Any) -> None:
        ambient, printed_bytes, surroundings = news
        self.ambient.apply(ambient)
        self.observations.keep_at_most(printed_bytes)
        if surroundings:
            self.surroundings.follow(*surroundings)

    def resolve(self, kind: int, *fields: Any) -> Any:
        if kind == ObjectKind.NAMED:
            return getattr(self.script.module, fields[0])
        if kind == ObjectKind.COPIED_BEFORE:
            return self.copies[fields[0]]
        if kind == ObjectKind.SUBCLASS:
            return self._keep_copy(fields[0], arrivals.make_subclass(*fields[1:]))
        if kind != ObjectKind.PICKLED:
            return super().resolve(kind, *fields)
        number, moved_numbers, pickled, members = fields
        value, moved = arrivals.unpickle(pickled, members)
        for moved_number, each in zip(moved_numbers, moved, strict=True):
            self.objects.add_ours(each, moved_number)
        return value if number is None else self._keep_copy(number, value)

    def _keep_copy(self, number: int, value: Any) -> Any:
        self.copies[number] = value
        self.objects.add_alias(number, value)
        return value

    def description_of(self, kind: type, number: int, bases: tuple[int, ...]) -> ClassDescription:
        members = [
            name for name, value in own_members(kind).items() if type(name) is str and value is not None
        ]
        is_dataclass = "__dataclass_fields__" in members and dataclasses.is_dataclass(kind)
        return ClassDescription(
            number,
            str(kind.__module__),
            kind.__qualname__,
            bases,
            tuple(members),
            tuple(field.name for field in dataclasses.fields(kind)) if is_dataclass else None,
            is_hashable=kind.__hash__ is not None,
            is_iterable=hasattr(type(kind), "__iter__"),
        )

    def may_inherit_from(self, real: type) -> bool:
        return real.__module__ == "collections.abc"

    def may_raise_as(self, real: type) -> bool:
        return True

    def may_have_instances_there(self, ours: type) -> bool:
        return issubclass(ours, BaseException)

    def runs_on_the_other_side(self, real: type, name: str) -> bool:
        return issubclass(real, MUTABLE_DATA_TYPES)


def _line_of(error: BaseException) -> int:
    """The last line of the student's file that the error passed through."""
    line = 0
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == runner.FILE_NAME:
            line = trace.tb_lineno or line
        trace = trace.tb_next
    return line


def main() -> None:
    """The unconfined child, for one's own work on a system that cannot fork or confine."""
    incoming = os.dup(0)
    outgoing = os.dup(1)
    nothing = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(nothing, standard)
    startup.prepare()
    server = SandboxServer(incoming, outgoing)
    server.send("ready")
    server.serve()
