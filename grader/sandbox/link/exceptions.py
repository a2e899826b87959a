"""Exceptions cross as real ones, with their exact type, arguments and attributes, so `except` and `raises` work."""

from __future__ import annotations

from contextlib import suppress
from types import MemberDescriptorType
from typing import TYPE_CHECKING, Any

from grader.sandbox.link.classes import ClassDescription
from grader.sandbox.link.operations import Operation, is_passed_on
from grader.sandbox.wire import WireError

if TYPE_CHECKING:
    from grader.sandbox.link.peer import Peer

MAX_MESSAGE_CHARACTERS = 10_000

_TEXT = "__text__"
# Built-in exceptions keep these outside their `__dict__`. An AttributeError's `obj` is left out on purpose.
_FIELDS = {OSError: ("errno", "strerror", "filename", "filename2"), ImportError: ("name", "path")}


class Escaping(Exception):
    """Stands for an exception, such as KeyboardInterrupt, that would end more than the check if raised here."""


def _text(error: BaseException) -> str:
    return str(vars(error).get(_TEXT, BaseException.__str__(error)))


def _remote_attribute(error: BaseException, name: str) -> Any:
    peer: Peer = type(error).__peer__  # type: ignore[attr-defined]
    if not (is_passed_on(name) and peer.objects.is_proxy_of_ours(error) and peer.can_be_asked()):
        raise AttributeError(name)
    return peer.request(Operation.GET_ATTRIBUTE, error, name)


def make_class(described: ClassDescription, bases: list[type], peer: Peer) -> type:
    """A class that only the other side has. Its methods and properties stay over there."""
    name = described.name.rpartition(".")[2][:100]
    raisable = [base for base in bases if issubclass(base, Exception)] or [Escaping]
    raisable = [*peer.exceptions_named(name), *raisable]
    members = {
        "__module__": described.module,
        "__peer__": peer,
        "__str__": _text,
        "__getattr__": _remote_attribute,
    }
    try:
        return type(name, tuple(raisable), members)
    except TypeError:  # Its bases cannot be combined on this side.
        return type(name, (raisable[-1],), members)


def _fields(kind: type) -> list[str]:
    """The attributes that this kind of exception keeps outside its `__dict__`."""
    slots = [
        name
        for base in kind.__mro__
        if "__slots__" in vars(base)
        for name, member in vars(base).items()
        if isinstance(member, MemberDescriptorType)
    ]
    return slots + [name for base, names in _FIELDS.items() if issubclass(kind, base) for name in names]


def take_apart(error: BaseException) -> tuple[Any, ...]:
    """Its arguments, attributes, text and cause."""
    attributes = {name: value for name, value in vars(error).items() if not name.startswith("__")}
    for name in _fields(type(error)):
        with suppress(AttributeError):
            # An OSError words itself differently once its `filename` is set, even to None.
            if (value := getattr(error, name)) is not None or not isinstance(error, OSError):
                attributes[name] = value
    cause = error.__cause__ if error.__cause__ and not error.__cause__.__cause__ else None
    return error.args, tuple(attributes.items()), text_of(error), cause


def text_of(error: BaseException) -> str:
    try:
        return str.__str__(str(error))[:MAX_MESSAGE_CHARACTERS]
    except Exception:
        return ""


def put_together(kind: type, args: Any, attributes: Any, text: Any, cause: Any) -> BaseException:
    """No code of a library's own runs on the fields: only the built-in base sets the exception up."""
    if not issubclass(kind, BaseException) or type(args) is not tuple or type(text) is not str:
        raise WireError("it is not an exception")
    built_in: Any = next(
        base for base in kind.__mro__ if base.__module__ == "builtins" and "__peer__" not in vars(base)
    )
    error: BaseException = built_in.__new__(kind, *args)
    with suppress(TypeError, ValueError):
        built_in.__init__(error, *args)  # A StopIteration without this would crash the interpreter.
    error.args = args
    fields = _fields(kind)
    for name, value in attributes:
        if name in fields:
            object.__setattr__(error, name, value)
        elif type(name) is str and not name.startswith("__"):
            vars(error)[name] = value
    if hasattr(kind, "__peer__"):
        vars(error)[_TEXT] = text
    if isinstance(cause, BaseException):
        error.__cause__ = cause
    return error
