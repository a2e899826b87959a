"""A check may pickle a proxy, as scikit-learn does. The object's own bytes are loaded only in its sandbox."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

from grader.sandbox.link.operations import Operation

if TYPE_CHECKING:
    from grader.sandbox.host.client import Sandbox

_SANDBOXES: WeakValueDictionary[int, Sandbox] = WeakValueDictionary()


def reduce(sandbox: Sandbox, proxy: Any) -> tuple[Any, ...]:
    _SANDBOXES[id(sandbox)] = sandbox
    pickled = sandbox.exchange(Operation.PICKLE, proxy)
    if type(pickled) is not str:
        sandbox.channel.garbled()
    return load_in_sandbox, (id(sandbox), pickled)


def load_in_sandbox(sandbox_id: int, pickled: str) -> Any:
    return _SANDBOXES[sandbox_id].request(Operation.UNPICKLE, pickled)
