"""A tensor's memory, gradient and holders, as the link sees them."""

import struct

import numpy as np
import pytest

from grader.sandbox import wire
from grader.sandbox.wire.codecs.registry import codec_for, support_for

pytestmark = pytest.mark.slow


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


def test_an_unchanged_tensor_has_the_same_members(torch):
    out = torch.ones(2, requires_grad=True).exp()
    first, second = (codec_for(torch.Tensor).take_apart(out)[-1] for _ in range(2))
    assert first[0] == second[0] and first[1].value is second[1].value


def test_refill_does_not_break_a_graph(torch):
    weight = torch.ones(2, requires_grad=True)
    loss = weight.square().sum()
    codec_for(torch.Tensor).refill(weight, torch.full((2,), 3.0, requires_grad=True))
    loss.backward()
    assert weight.grad.tolist() == [6, 6]


def test_refill_follows_shape_grad_and_freezing(torch):
    weight = torch.nn.Parameter(torch.ones(2))
    new = torch.zeros(3, dtype=torch.float64)
    new.grad = torch.ones_like(new)
    codec_for(torch.Tensor).refill(weight, new)
    assert weight.tolist() == [0, 0, 0] and weight.grad is new.grad and not weight.requires_grad


def test_what_holds_a_tensor_outside_python_is_seen(torch):
    codec = codec_for(torch.Tensor)
    for hold in (torch.Tensor.exp, torch.Tensor.detach, lambda tensor: tensor.detach().numpy()):
        tensor = torch.ones(2, requires_grad=True)
        codec.take_apart(tensor), codec.memory(tensor)
        assert not codec.is_held_elsewhere(tensor)
        holder = hold(tensor)
        assert codec.is_held_elsewhere(tensor), holder


@pytest.mark.parametrize("name", ["float32", "bfloat16", "bool"])
def test_a_view_can_be_laid_over_another_block(torch, name):
    codec = codec_for(torch.Tensor)
    whole = torch.zeros(3, 4, dtype=getattr(torch, name))
    window = codec.memory(whole[1:, 2])
    assert window.base.nbytes == whole.nbytes and window.base.ctypes.data == whole.data_ptr()
    block = np.zeros_like(window.base)
    like = np.ndarray(window.shape, window.dtype, block, 6 * window.itemsize, window.strides)
    view = codec.over(wire.decode(wire.encode(whole[1:, 2])), like)
    view[1] = 1
    assert torch.from_numpy(block).view(whole.dtype).nonzero().tolist() == [[10]]
    assert codec.memory(view).base.ctypes.data == block.ctypes.data


def test_an_empty_tensor_can_be_given_junk(torch):
    for dtype in (torch.bfloat16, torch.int8, torch.bool):
        junk = codec_for(torch.Tensor).with_junk(torch.empty(0, 2, dtype=dtype))
        assert (junk.shape, junk.dtype) == ((1, 2), dtype) and junk.all()


def test_the_global_generator_goes_on_from_its_state(torch):
    state = support_for("torch").ambient[0]
    for count in (0, 1, 623, 624, 625):
        support_for("torch").seed(1)
        torch.rand(count)
        before = state.read()
        drawn = torch.randn(3)
        state.write(before)
        assert torch.randn(3).equal(drawn)
    with pytest.raises(wire.WireError):  # It would read 624 words past the end of its key.
        state.write(before[:8] + struct.pack("=iiQ", 624, 1, 624) + before[24:])


def test_a_tensor_that_has_no_plain_memory_is_refused(torch):
    with pytest.raises(wire.WireError):
        wire.encode(torch.empty(2, device="meta"))
    with pytest.raises(wire.WireError):
        torch.func.vmap(wire.encode)(torch.ones(2))
