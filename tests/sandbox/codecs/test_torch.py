"""Tensors share memory and gradients across the boundary as they do in one process."""

import struct

import numpy as np
import pytest

from grader.sandbox import wire
from grader.sandbox.wire.codecs import side, torch_values
from grader.sandbox.wire.codecs.base import Member
from grader.sandbox.wire.codecs.registry import codec_for, support_for

pytestmark = pytest.mark.slow


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


class Boundary:
    """Two sides in one process, each with its own codec. Every shared tensor is sent again with each message."""

    def __init__(self, torch, monkeypatch):
        self.torch = torch
        self.codecs = [torch_values.support().codecs[torch.Tensor] for _ in range(2)]
        self.here = 0
        self.pairs = []
        self.named = []
        """Every tensor of the grader's that has been sent."""
        monkeypatch.setattr(side, "in_sandbox", lambda: self.here == 1)

    def remote(self, function):
        def call(*args):
            return self.cross(function(*self.cross(args)))

        return call

    def cross(self, value):
        sender = self.here
        for pair in [each for each in self.pairs if self.torch.is_tensor(each[0])]:
            self._receive(self.codecs[1 - sender].refill, pair[1 - sender], self._copy(pair[sender]))
        arrived = self._send(value)
        self.here = 1 - sender
        return arrived

    def _receive(self, action, *args):
        self.here = 1 - self.here
        try:
            return action(*args)
        finally:
            self.here = 1 - self.here

    def _copy(self, tensor):
        fields = self._send(self.codecs[self.here].take_apart(tensor))
        return self._receive(self.codecs[1 - self.here].put_together, fields, lambda values: None)

    def _send(self, value):
        if type(value) is Member:
            return self._send(value.value)
        if type(value) is tuple:
            return tuple(map(self._send, value))
        if not callable(value) and not self.torch.is_tensor(value):
            return value
        for pair in self.pairs:
            if pair[self.here] is value:
                return pair[1 - self.here]
        twin = self.remote(value) if callable(value) else self._copy(value)
        self.pairs.append((twin, value) if self.here else (value, twin))
        if not self.here and not callable(value):
            self.named.append(value)
        return twin


@pytest.fixture
def boundary(torch, monkeypatch):
    return Boundary(torch, monkeypatch)


def own_weights(torch, remote, x, secret):
    weight = torch.full((3,), 0.5, dtype=x.dtype, requires_grad=True)
    out, returned = remote(lambda h: ((h * weight).tanh(), weight))(x * secret)
    out.square().sum().backward()
    return returned.grad


def two_calls_in_a_chain(torch, remote, x, secret):
    layer = remote(lambda h, skip: h.sin() * skip)
    hidden = layer(x * secret, x)
    layer(hidden * 2, hidden).sum().backward()


def second_derivative(torch, remote, x, secret):
    (slope,) = torch.autograd.grad(remote(lambda h: h**3)(x * secret).sum(), x, create_graph=True)
    slope.sum().backward()
    return slope


def backward_inside(torch, remote, x, secret):
    remote(lambda loss: loss.backward())((x * secret).square().sum())


def gradient_of_a_callback(torch, remote, x, secret):
    def gradient(function):
        point = torch.ones(3, dtype=x.dtype, requires_grad=True)
        return torch.autograd.grad(function(point * 2).sum() + point.sum(), point)[0]

    return remote(gradient)(lambda h: (h * secret).sin())


def gradient_penalty(torch, remote, x, secret):
    def penalty(outputs, inputs):
        return torch.autograd.grad(outputs.sum(), inputs, create_graph=True)[0].square().sum()

    remote(penalty)((x * secret).sin(), x).backward()


def changed_in_place(torch, remote, x, secret):
    hidden = x * secret - 3
    out = remote(lambda h: h.relu_() * 2)(hidden)
    (out + hidden.square()).sum().backward()
    return hidden


def data_joins_the_graph(torch, remote, x, secret):
    remote(lambda data, bias: data.add_(bias))(torch.ones_like(x), x * secret).square().sum().backward()


def training_step(torch, remote, x, secret):
    def step(weight, loss_of):
        optimiser = torch.optim.SGD([weight], lr=0.1)
        for _ in range(2):
            optimiser.zero_grad()
            loss_of(weight * 2).backward()
            optimiser.step()

    remote(step)(x, lambda h: (h * secret).square().sum())
    return x


@pytest.mark.parametrize(
    "program",
    [
        own_weights,
        two_calls_in_a_chain,
        second_derivative,
        backward_inside,
        gradient_of_a_callback,
        gradient_penalty,
        changed_in_place,
        data_joins_the_graph,
        training_step,
    ],
)
def test_gradients_are_those_of_one_process(torch, boundary, program):
    outcomes = []
    for remote in (lambda function: function, boundary.remote):
        x = torch.tensor([1.0, 2, 3], dtype=torch.float64, requires_grad=True)
        secret = torch.tensor([0.5, 2, -1], dtype=torch.float64, requires_grad=True)
        outcomes.append([program(torch, remote, x, secret), x.grad, secret.grad])
    assert any(each is not None for each in outcomes[0])
    torch.testing.assert_close(*outcomes)
    assert not any(each is secret for each in boundary.named)


def test_gradcheck_tells_a_right_backward_from_a_wrong_one(torch, boundary):
    x = torch.tensor([0.5], dtype=torch.float64, requires_grad=True)
    assert torch.autograd.gradcheck(boundary.remote(lambda h: h * h), (x,))
    assert not torch.autograd.gradcheck(
        boundary.remote(lambda h: h * h.detach()), (x,), raise_exception=False
    )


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
