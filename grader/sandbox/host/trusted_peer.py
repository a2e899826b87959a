"""What the grader's end of a link decides about objects: how ours cross, and what theirs may pass for."""

from __future__ import annotations

from collections.abc import Mapping
from types import CodeType, FrameType, ModuleType
from typing import Any

from grader.sandbox.host import lending, moving
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.outcomes import Unfaithful
from grader.sandbox.host.provenance import (
    is_course_code,
    is_rebuilt_in_sandbox,
    is_third_party,
    package_of,
    private_attributes,
)
from grader.sandbox.link.classes import ClassDescription, class_defining
from grader.sandbox.link.objects import ObjectKind
from grader.sandbox.link.peer import Peer
from grader.sandbox.link.proxies import Shadow, ShadowType, is_proxy, shadow_of
from grader.sandbox.link.shadows import MUTABLE_DATA_TYPES
from grader.sandbox.link.shared import Origin
from grader.sandbox.wire.codecs.registry import codec_for
from grader.sandbox.wire.writer import data_type_of

LIBRARIES = frozenset(
    ["numpy", "pandas", "scipy", "sklearn", "statsmodels", "torch", "matplotlib", "seaborn"]
)
"""A student's class may be derived from these packages' classes, and from those of any that the check passes in."""
_STANDARD_BASES = frozenset(["collections", "numbers"])
# Not all of the standard library: raising one of unittest's own exceptions skips or passes a test.
_STANDARD_EXCEPTIONS = frozenset(
    "builtins json statistics decimal re queue _queue io pickle _pickle _csv copy struct dataclasses graphlib "  # noqa: SIM905
    "configparser zipfile argparse".split()
)


class TopLevelName:
    """Stands for whatever the student's file has under `__name__`."""

    __name__: str


class TrustedPeer(Peer):
    """The grader's end, short of the conversation itself."""

    is_trusted = True

    def __init__(self, exceptions: Mapping[str, type[Exception]]) -> None:
        """`exceptions` holds the reference's own classes. A student's of the same name counts as one of them."""
        super().__init__()
        self.reference_exceptions = exceptions
        self.mover = moving.Mover(self)
        self.replaced_names: dict[str, Any] = {}
        """The student's own values of the top-level names that the check has patched."""
        self._copied: set[int] = set()
        self._libraries = set(LIBRARIES)

    def describe(self, value: Any, origin: Origin | None) -> tuple[Any, ...]:
        if isinstance(value, TopLevelName):
            if value.__name__ not in self.replaced_names:
                return int(ObjectKind.NAMED), value.__name__
            value = self.replaced_names[value.__name__]
        if self.objects.is_proxy_of_ours(value):
            return super().describe(value, origin)
        if isinstance(value, ShadowType) and (real := shadow_of(value).real):
            value = real
        if (number := self.objects.our_number(value)) in self._copied:
            return int(ObjectKind.COPIED_BEFORE), number
        self._require_sendable(value)
        if isinstance(value, type) and is_rebuilt_in_sandbox(value) and not issubclass(value, BaseException):
            number = self.objects.add_ours(value)
            self._copied.add(number)
            return moving.describe_subclass(value, number)
        if isinstance(value, BaseException):
            return super().describe(value, origin)
        if not isinstance(value, ModuleType) and lending.must_be_lent(value):
            return self._lend(value, origin)
        kind = value if isinstance(value, type) else type(value)
        if is_third_party(kind):
            self._libraries.add(package_of(kind))
        fields = self.mover.describe(value, origin)
        if fields[1] is not None:
            self._copied.add(fields[1])
        return fields

    def _require_sendable(self, value: Any) -> None:
        if is_proxy(value) or (isinstance(value, ShadowType) and not is_course_code(value)):
            raise CheckAborted("error", "lost its objects when it crashed in an earlier check")
        if isinstance(value, (FrameType, CodeType)):
            raise Unfaithful("a frame or a code object cannot be passed to the student's code")

    def _lend(self, value: Any, origin: Origin | None) -> tuple[Any, ...]:
        fields = super().describe(value, origin)
        kind = value if isinstance(value, type) else type(value)
        if is_course_code(kind):
            self.objects.lent[self.objects.add_ours(kind)] = None
        if not isinstance(value, type):
            self.objects.lent[fields[1]] = origin or self.objects.lent.get(fields[1])
        return fields

    def description_of(self, kind: type, number: int, bases: tuple[int, ...]) -> ClassDescription:
        return lending.description_of(kind, number, bases)

    def may_inherit_from(self, real: type) -> bool:
        # A proxy must never pass for a frame or a tensor, whose own functions would then take its word.
        return package_of(real) in self._libraries | _STANDARD_BASES and codec_for(real) is None

    def may_raise_as(self, real: type) -> bool:
        is_allowed = package_of(real) in self._libraries | _STANDARD_EXCEPTIONS
        return is_allowed and (issubclass(real, Exception) or real is SystemExit)

    def may_have_instances_there(self, ours: type) -> bool:
        return is_course_code(ours) and (is_rebuilt_in_sandbox(ours) or issubclass(ours, Exception))

    def runs_on_the_other_side(self, real: type, name: str) -> bool:
        definer = class_defining(real, name)
        if definer is None or definer is object:
            return name == "__init__"
        if data_type_of(definer) is definer:
            return definer in MUTABLE_DATA_TYPES
        return not is_course_code(definer)

    def shadow_over(self, real: type) -> Shadow:
        if not is_course_code(real):
            return super().shadow_over(real)
        return Shadow(self, real, has_code_here=True, kept_here=private_attributes(real))

    def shadow_for_subclass(self, subclass: type) -> Shadow:
        type.__setattr__(subclass, "__shadow__", Shadow(self, has_code_here=True))
        return Shadow(self, has_code_here=True, kept_here=private_attributes(subclass))

    def exceptions_named(self, name: str) -> list[type]:
        return [self.reference_exceptions[name]] if name in self.reference_exceptions else []
