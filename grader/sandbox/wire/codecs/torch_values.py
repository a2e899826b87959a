"""torch's tensors, its small values and its global state."""

from __future__ import annotations

import struct
from functools import cache
from importlib import import_module
from typing import Any

import numpy as np

from grader.sandbox.wire.codecs import torch_content
from grader.sandbox.wire.codecs.base import Ambient, Codec, Member, Spend, Support
from grader.sandbox.wire.codecs.fields import (
    NONE,
    derived_from,
    exactly,
    members,
    require,
    tuple_of,
    unpack,
)
from grader.sandbox.wire.codecs.lazy import torch
from grader.sandbox.wire.codecs.numpy_content import junk_array
from grader.sandbox.wire.codecs.standard_random import TWISTER_WORDS, check_twister
from grader.sandbox.wire.codecs.torch_graphs import Graphs

_VALUES_PER_TENSOR = 10
_TWISTER_HEAD = struct.Struct("=QiiQ")
"""A generator's state starts with its seed, the words left, whether it is seeded, and the next word's place."""


class _Tensor(Codec):
    name = "torch.Tensor"
    takes_subclasses = True
    is_mutable = True

    def __init__(self) -> None:
        self.graphs = Graphs()

    def take_apart(self, value: Any) -> Any:
        content = torch_content.content_fields(value)
        is_parameter = isinstance(value, torch.nn.Parameter)
        return (
            content,
            is_parameter,
            value.requires_grad,
            Member(_grad_of(value)),
            self.graphs.fields_of(value),
        )

    def put_together(self, fields: Any, spend: Spend) -> Any:
        content, is_parameter, requires_grad, grad, graph = unpack(
            fields, tuple, bool, bool, object, (tuple, NONE)
        )
        spend(_VALUES_PER_TENSOR)
        with torch.inference_mode(False), torch.enable_grad():
            tensor = torch_content.tensor_from(content, spend)
            if graph is not None:
                tensor = self.graphs.joined(tensor, graph)
            elif is_parameter:
                tensor = torch.nn.Parameter(tensor, requires_grad)
            else:
                tensor.requires_grad_(requires_grad)
        if grad is not None:
            _set_grad(tensor, derived_from(grad, torch.Tensor))
        self.graphs.note_leaf(tensor)
        return tensor

    def refill(self, target: Any, new: Any) -> None:
        with torch.inference_mode(target.is_inference()), torch.enable_grad():
            is_alike = (target.shape, target.dtype, target.layout) == (new.shape, new.dtype, new.layout)
            if is_alike and torch_content.has_plain_memory(target):
                # Through numpy, since torch would count this as a change, and refuse to run backward.
                torch_content.bits_of(target)[...] = torch_content.bits_of(new)
            elif is_alike and target.layout is torch.strided:
                target.data.copy_(new.data)
            elif is_alike and not target.is_sparse:  # Setting `data` does nothing to a compressed tensor.
                target.detach().resize_as_sparse_(new.detach()).copy_(new.detach())
            else:
                _set_grad(target, None)
                if target.is_leaf:
                    target.requires_grad_(False)
                target.data = new.data
            self.graphs.follow(target, new)
            if target.is_leaf:
                target.requires_grad_(new.requires_grad)
            _set_grad(target, _grad_of(new))
        self.graphs.note_leaf(target)

    def is_held_elsewhere(self, value: Any) -> bool:
        return value._use_count() > 1 or (
            value.layout is torch.strided and torch_content.shares_storage(value)
        )

    def memory(self, value: Any) -> np.ndarray | None:
        return torch_content.window_on_storage(value) if torch_content.has_plain_memory(value) else None

    def over(self, value: Any, window: np.ndarray) -> Any:
        require(window.shape == tuple(value.shape), "not this tensor's memory")
        with torch.inference_mode(False):
            value.data = torch_content.tensor_over(window, value.dtype)
        return value

    def with_junk(self, value: Any) -> Any:
        if value.numel():
            return None
        is_inexact = value.is_floating_point() or value.is_complex()
        dtype = np.dtype(float) if is_inexact else torch_content.bits_of(value.to_dense()).dtype
        junk = torch.from_numpy(junk_array(tuple(value.shape), dtype)).to(value.dtype)
        return junk.requires_grad_(value.requires_grad)


def _grad_of(tensor: Any) -> Any:
    return tensor.grad if tensor.is_leaf or tensor.retains_grad else None


def _set_grad(tensor: Any, grad: Any) -> None:
    if _grad_of(tensor) is not grad:
        if not tensor.is_leaf:
            tensor.retain_grad()
        tensor.grad = grad


@cache
def _constants() -> dict[str, Any]:
    kinds = (torch.dtype, torch.layout, torch.memory_format)
    return {str(each): each for each in list(vars(import_module("torch")).values()) if type(each) in kinds}


class _Constant(Codec):
    """A dtype, a layout or a memory format."""

    name = "torch.constant"

    def take_apart(self, value: Any) -> Any:
        return str(value)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        return _constants()[exactly(fields, str)]


class _Device(Codec):
    name = "torch.device"

    def take_apart(self, value: Any) -> Any:
        return value.type, value.index

    def put_together(self, fields: Any, spend: Spend) -> Any:
        kind, index = unpack(fields, str, (int, NONE))
        require(kind in ("cpu", "cuda", "meta", "mps", "xpu") and 0 <= (index or 0) < 128, "not a device")
        return torch.device(kind) if index is None else torch.device(kind, index)


class _Size(Codec):
    name = "torch.Size"

    def take_apart(self, value: Any) -> Any:
        return tuple(map(int, value))

    def put_together(self, fields: Any, spend: Spend) -> Any:
        require(all(abs(size) < 2**63 for size in tuple_of(fields, int)), "not a size")
        return torch.Size(fields)


@cache
def _result_types() -> dict[str, type]:
    return {kind.__name__: kind for kind in torch.return_types.all_return_types}


class _Results(Codec):
    """What `torch.max(x, 0)` and its like return."""

    name = "torch.return_types"

    def take_apart(self, value: Any) -> Any:
        return type(value).__name__, members(value)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        name, values = unpack(fields, str, tuple)
        return _result_types()[name](values)


def _state_of(generator: Any) -> bytes:
    return bytes(generator.get_state().numpy().tobytes())


def _set_state(generator: Any, state: Any) -> None:
    """torch checks the two positions one by one, but not that together they stay inside the key."""
    _, left, _, position = _TWISTER_HEAD.unpack_from(exactly(state, bytes))
    require(0 < left <= TWISTER_WORDS + 1 - position, "not a generator's state")
    key = np.frombuffer(state, np.uint64, TWISTER_WORDS, _TWISTER_HEAD.size)
    check_twister(key.astype("<u4").tobytes(), position)
    generator.set_state(torch.from_numpy(np.frombuffer(state, np.uint8).copy()))


class _Generator(Codec):
    name = "torch.Generator"
    takes_subclasses = True
    is_mutable = True
    is_generator = True

    def take_apart(self, value: Any) -> Any:
        return _state_of(value)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        generator = torch.Generator()
        _set_state(generator, fields)
        return generator

    def refill(self, target: Any, new: Any) -> None:
        target.set_state(new.get_state())


def _set_default_dtype(name: Any) -> None:
    torch.set_default_dtype(getattr(torch, name.removeprefix("torch.")))


def _set_grad_mode(is_enabled: bool) -> None:
    torch.set_grad_enabled(is_enabled)


def support() -> Support:
    default = torch.default_generator
    return Support(
        codecs={
            **dict.fromkeys((torch.Tensor, torch.nn.Parameter), _Tensor()),
            **dict.fromkeys((torch.dtype, torch.layout, torch.memory_format), _Constant()),
            **dict.fromkeys(_result_types().values(), _Results()),
            torch.device: _Device(),
            torch.Size: _Size(),
            torch.Generator: _Generator(),
        },
        ambient=[
            Ambient(
                "torch.random", lambda: _state_of(default), lambda state: _set_state(default, state), True
            ),
            Ambient("torch.grad_mode", torch.is_grad_enabled, _set_grad_mode),
            # By name, so that a side which has no use for torch need not import it.
            Ambient("torch.default_dtype", lambda: str(torch.get_default_dtype()), _set_default_dtype),
        ],
        seed=default.manual_seed,
    )
