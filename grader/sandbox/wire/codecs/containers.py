"""The standard library's collections, named tuples and namespaces."""

from __future__ import annotations

import math
from collections import ChainMap, Counter, OrderedDict, defaultdict, deque
from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any

from grader.sandbox.wire.codecs.base import Codec, Member, Spend
from grader.sandbox.wire.codecs.fields import (
    JUNK_TEXT,
    NONE,
    exactly,
    member_dict,
    members,
    require,
    require_harmless_name,
    tuple_of,
    unpack,
)

_PLAIN_FACTORIES = (int, float, str, list, dict, set, Counter, deque)


class NamedValues(tuple[Any, ...]):
    """A named tuple's values and field names, without its class."""

    _fields: tuple[str, ...]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._fields:
            raise AttributeError(name)
        return self[self._fields.index(name)]

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True))


class NamedValuesCodec(Codec):
    """Any named tuple, where its class cannot follow."""

    name = "Record"
    is_nameable = False

    def take_apart(self, value: Any) -> Any:
        return tuple(value._fields), members(value)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        names, values = unpack(fields, tuple, tuple)
        require(len(names) == len(values), "not one name for each value")
        record = NamedValues(values)
        record._fields = tuple_of(names, str)
        return record


class _Container(Codec):
    is_mutable = True
    is_container = True


class _Deque(_Container):
    name = "deque"

    def take_apart(self, value: Any) -> Any:
        return members(value), value.maxlen

    def put_together(self, fields: Any, spend: Spend) -> Any:
        return deque(*unpack(fields, tuple, (int, NONE)))

    def refill(self, target: Any, new: Any) -> None:
        target.clear()
        target.extend(new)

    def with_junk(self, value: Any) -> Any:
        return None if value else deque([math.nan], value.maxlen or None)


def _items(field: Any, spend: Spend) -> dict[Any, Any]:
    items: dict[Any, Any] = exactly(field, dict)
    spend(len(items))  # It is about to be copied, and may be a shared dict that took no bytes.
    return items


class _OrderedDict(_Container):
    name = "OrderedDict"

    def take_apart(self, value: Any) -> Any:
        return member_dict(value.items())

    def put_together(self, fields: Any, spend: Spend) -> Any:
        return OrderedDict(_items(fields, spend))

    def refill(self, target: Any, new: Any) -> None:
        target.clear()
        target.update(new)

    def with_junk(self, value: Any) -> Any:
        return None if value else type(value)({JUNK_TEXT: math.nan})


class _Counter(_OrderedDict):
    name = "Counter"

    def put_together(self, fields: Any, spend: Spend) -> Any:
        return Counter(_items(fields, spend))


class _DefaultDict(_OrderedDict):
    name = "defaultdict"

    def take_apart(self, value: Any) -> Any:
        factory = value.default_factory
        is_plain = any(factory is each for each in _PLAIN_FACTORIES)
        return Member(factory, is_live_only=not is_plain), member_dict(value.items())

    def put_together(self, fields: Any, spend: Spend) -> Any:
        factory, items = unpack(fields, object, dict)
        return defaultdict(factory, _items(items, spend))

    def refill(self, target: Any, new: Any) -> None:
        super().refill(target, new)
        target.default_factory = new.default_factory

    def with_junk(self, value: Any) -> Any:
        return None if value else defaultdict(value.default_factory, {JUNK_TEXT: math.nan})


class _ChainMap(_OrderedDict):
    name = "ChainMap"

    def take_apart(self, value: Any) -> Any:
        return members(value.maps)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        maps = exactly(fields, tuple)
        require(all(issubclass(type(each), Mapping) for each in maps), "not mappings")
        return ChainMap(*maps)

    def refill(self, target: Any, new: Any) -> None:
        target.maps[:] = new.maps


class _Namespace(Codec):
    name = "SimpleNamespace"
    is_mutable = True

    def take_apart(self, value: Any) -> Any:
        for name in vars(value):
            require_harmless_name(name)
        return {name: Member(each) for name, each in vars(value).items()}

    def put_together(self, fields: Any, spend: Spend) -> Any:
        for name in _items(fields, spend):
            require_harmless_name(exactly(name, str))
        return SimpleNamespace(**fields)

    def refill(self, target: Any, new: Any) -> None:
        vars(target).clear()
        vars(target).update(vars(new))


def codecs() -> dict[type, Codec]:
    return {
        NamedValues: NamedValuesCodec(),
        deque: _Deque(),
        OrderedDict: _OrderedDict(),
        Counter: _Counter(),
        defaultdict: _DefaultDict(),
        ChainMap: _ChainMap(),
        SimpleNamespace: _Namespace(),
    }
