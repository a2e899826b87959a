"""A tensor's numbers, as numpy arrays, and its memory."""

from __future__ import annotations

from functools import cache
from typing import Any

import numpy as np

from grader.sandbox.wire.codecs.base import Spend
from grader.sandbox.wire.codecs.fields import (
    BYTES_PER_VALUE,
    checked_shape,
    own_array,
    require,
    require_within,
    unpack,
)
from grader.sandbox.wire.codecs.lazy import torch
from grader.sandbox.wire.codecs.scipy_sparse import check_compressed
from grader.sandbox.wire.errors import WireError

_SHARED_DTYPES = (
    "bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 float32 float64 complex64 complex128"
)
_OWN_DTYPES = "bfloat16 complex32 float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz float8_e8m0fnu"


@cache
def _carriers() -> dict[Any, tuple[Any, np.dtype[Any]]]:
    """For each dtype, the one whose bits carry it, in torch and in numpy. Integers carry what numpy lacks."""
    carriers = {}
    for name in _SHARED_DTYPES.split() + _OWN_DTYPES.split():
        if dtype := getattr(torch, name, None):
            carrier = name if name in _SHARED_DTYPES.split() else f"int{dtype.itemsize * 8}"
            carriers[dtype] = (getattr(torch, carrier), np.dtype(carrier))
    return carriers


def bits_of(tensor: Any) -> np.ndarray:
    """A dense tensor's content, in its own memory unless it is lazily conjugated."""
    carrier, numpy_carrier = _carriers()[tensor.dtype]
    if not tensor.numel():  # Showing it to numpy would stop it from growing, as `out=` makes it.
        return np.empty(tuple(tensor.shape), numpy_carrier)
    if carrier is not tensor.dtype:
        tensor = tensor.detach().resolve_conj().resolve_neg().view(carrier)
    bits: np.ndarray = torch.Tensor.numpy(tensor, force=True)
    return bits


def content_fields(tensor: Any) -> Any:
    if not tensor.is_cpu or tensor.is_nested or tensor.dtype not in _carriers():
        raise WireError(f"a tensor of dtype {tensor.dtype} on the device {tensor.device} is not plain data")
    if tensor.layout is torch.strided:
        try:
            return "dense", tensor.dtype, bits_of(tensor)
        except RuntimeError:
            raise WireError("a tensor without memory, as inside `torch.func`, is not plain data") from None
    tensor = tensor.detach()
    shape = tuple(tensor.shape)
    if tensor.layout is torch.sparse_coo:
        indices = bits_of(tensor._indices())
        return "coo", tensor.dtype, bits_of(tensor._values()), shape, indices, tensor.is_coalesced()
    if tensor.layout is torch.sparse_csr and tensor.ndim == 2:
        positions = (bits_of(tensor.crow_indices()), bits_of(tensor.col_indices()))
        return "csr", tensor.dtype, bits_of(tensor.values()), shape, *positions
    if tensor.layout is torch.sparse_csc and tensor.ndim == 2:
        positions = (bits_of(tensor.ccol_indices()), bits_of(tensor.row_indices()))
        return "csc", tensor.dtype, bits_of(tensor.values()), shape, *positions
    raise WireError(f"this tensor of layout {tensor.layout} is not plain data")


def tensor_from(fields: tuple[Any, ...], spend: Spend) -> Any:
    layout, dtype, bits = unpack(fields[:3], str, torch.dtype, np.ndarray)
    require(bits.dtype == _carriers()[dtype][1], "not this tensor's content")
    values = from_bits(own_array(bits, spend), dtype)
    if layout == "dense":
        unpack(fields[3:])
        return values
    shape = checked_shape(fields[3], spend)
    spend(sum(shape) * 8 // BYTES_PER_VALUE)
    if layout == "coo":
        indices, is_coalesced = unpack(fields[4:], np.ndarray, bool)
        indices = own_array(indices, spend, "i", 2).astype(np.int64)
        for along, size in zip(indices, shape[: len(indices)], strict=True):
            require_within(along, 0, size)
        listed = torch.sparse_coo_tensor(torch.from_numpy(indices), values, shape, check_invariants=True)
        return listed.coalesce() if is_coalesced else listed
    pointers, indices = (own_array(each, spend, "i", 1) for each in unpack(fields[4:], object, object))
    lines, length = shape if layout == "csr" else reversed(shape)
    check_compressed(pointers, indices, lines, length)
    make = {"csr": torch.sparse_csr_tensor, "csc": torch.sparse_csc_tensor}[layout]
    return make(torch.from_numpy(pointers), torch.from_numpy(indices), values, shape, check_invariants=True)


def from_bits(bits: np.ndarray, dtype: Any) -> Any:
    if not bits.size:
        return torch.empty(bits.shape, dtype=dtype, device="cpu")
    return torch.from_numpy(bits).view(dtype).detach()


def has_plain_memory(tensor: Any) -> bool:
    is_dense = tensor.layout is torch.strided and tensor.is_cpu and tensor.dtype in _carriers()
    return bool(is_dense and tensor.numel() and not tensor.is_conj() and not tensor.is_neg())


def window_on_storage(tensor: Any) -> np.ndarray:
    """The tensor's bits, as a view of an array of all the bytes of its storage."""
    block = torch.empty(0, dtype=torch.uint8, device="cpu").set_(tensor.untyped_storage()).numpy()
    size = tensor.element_size()
    strides = [stride * size for stride in tensor.stride()]
    dtype = _carriers()[tensor.dtype][1]
    return np.ndarray(tuple(tensor.shape), dtype, block, tensor.storage_offset() * size, strides)


def tensor_over(window: np.ndarray, dtype: Any) -> Any:
    """A tensor in the window's memory, whose storage is all of the window's block."""
    block = window
    while isinstance(block.base, np.ndarray):
        block = block.base
    size = window.itemsize
    offset = window.ctypes.data - block.ctypes.data
    is_whole_steps = all(step >= 0 and not step % size for step in (offset, *window.strides))
    require(is_whole_steps and window.dtype == _carriers()[dtype][1], "not a tensor's memory")
    require(block.flags.forc and block.flags.writeable and window.flags.aligned, "not a tensor's memory")
    storage = torch.from_numpy(block.ravel("K").view(np.uint8)).untyped_storage()
    strides = [step // size for step in window.strides]
    return torch.empty(0, dtype=dtype, device="cpu").set_(storage, offset // size, window.shape, strides)


def shares_storage(tensor: Any) -> bool:
    storage = tensor.untyped_storage()
    return bool(torch._C._storage_Use_Count(storage._cdata) > 2)  # The tensor, and `storage` itself.
