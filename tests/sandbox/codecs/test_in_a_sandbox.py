"""Values, memory and gradients behave across a real boundary as they do in one process."""

from contextlib import closing
from functools import partial

import pytest

from grader.sandbox import policy, wire
from grader.sandbox.host.client import Sandbox
from tests.sandbox.codecs import samples
from tests.sandbox.sandboxed import launcher_in, request_for

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:Sparse CS. tensor support")]

SOURCE = """
import copy
import torch

def copied(value):
    try:
        return value if isinstance(value, tuple) else copy.deepcopy(value)
    except (ValueError, NotImplementedError):  # A closed file, or a compressed tensor.
        return value

def mixed(h, skip): return h.sin() * skip
def cubed(h): return h**3
def half_detached(h): return h * h.detach()
def run_backward(loss): loss.backward()
def rectified(h): return h.relu_() * 2
def add_to(data, bias): return data.add_(bias)
def head(x): return x[:1]
def double_first(part, whole):
    part *= 2
    return whole.sum().item()

def weighted(h):
    weight = torch.full((3,), 0.5, dtype=h.dtype, requires_grad=True)
    return (h * weight).tanh(), weight

def gradient(function):
    point = torch.ones(3, dtype=torch.float64, requires_grad=True)
    return torch.autograd.grad(function(point * 2).sum() + point.sum(), point)[0]

def penalty(outputs, inputs):
    return torch.autograd.grad(outputs.sum(), inputs, create_graph=True)[0].square().sum()

def hessian(function, x):
    return torch.autograd.functional.hessian(lambda point: function(point).sum(), x)

def iterated(function, x):
    point = x.detach().requires_grad_()
    state = point
    for _ in range(3):
        state = function(state * point).tanh()
    state.sum().backward(retain_graph=True)
    return point.grad, torch.autograd.grad(state.sum(), point)[0]

def train(weight, loss_of):
    for _ in range(2):
        weight.grad = None
        loss_of(weight * 2).backward()
        with torch.no_grad():
            weight -= 0.1 * weight.grad

def leaves_behind(tensor):
    nodes = [tensor.grad_fn]
    for node in nodes:
        nodes += [earlier for earlier, _ in node.next_functions if earlier]
    return [node.variable.tolist() for node in nodes if hasattr(node, "variable")]
"""


@pytest.fixture(scope="module")
def torch():
    return pytest.importorskip("torch")


@pytest.fixture(scope="module")
def launcher(torch):
    with launcher_in("landlock", ("torch", "pandas", "scipy.sparse")) as started:
        yield started


@pytest.fixture
def call(launcher):
    sandbox = Sandbox(request_for(SOURCE), launcher, policy.Budget(cpu_seconds=30, wall_seconds=120))
    with closing(sandbox.channel):
        yield sandbox.call


def call_here(name, *args):
    namespace = {}
    exec(SOURCE, namespace)
    return namespace[name](*args)


@pytest.mark.parametrize("library", samples.LIBRARIES)
def test_a_copy_made_inside_comes_back_as_one_made_here(call, library):
    for value in library():
        assert wire.encode(call("copied", value)) == wire.encode(call_here("copied", value)), value


def own_weights(torch, call, x, secret):
    out, weight = call("weighted", x * secret)
    out.square().sum().backward()
    return weight.grad


def two_calls_in_a_chain(torch, call, x, secret):
    hidden = call("mixed", x * secret, x)
    call("mixed", hidden * 2, hidden).sum().backward()


def second_derivative(torch, call, x, secret):
    (slope,) = torch.autograd.grad(call("cubed", x * secret).sum(), x, create_graph=True)
    slope.sum().backward()
    return slope


def backward_inside(torch, call, x, secret):
    call("run_backward", (x * secret).square().sum())


def gradient_of_a_callback(torch, call, x, secret):
    return call("gradient", lambda h: (h * secret).sin())


def hessian_of_a_callback(torch, call, x, secret):
    return call("hessian", lambda h: (h * secret) ** 3, x.detach())


def callbacks_in_a_chain(torch, call, x, secret):
    return call("iterated", lambda h: h * secret / 9, x)


def gradient_penalty(torch, call, x, secret):
    call("penalty", (x * secret).sin(), x).backward()


def changed_in_place(torch, call, x, secret):
    hidden = x * secret - 3
    (call("rectified", hidden) + hidden.square()).sum().backward()
    return hidden


def data_joins_the_graph(torch, call, x, secret):
    call("add_to", torch.ones_like(x), x * secret).square().sum().backward()


def training(torch, call, x, secret):
    call("train", x, lambda h: (h * secret).square().sum())
    return x


def views(torch, call, x, secret):
    data = torch.arange(4.0)
    call("head", data)[0] = 9
    return data, call("double_first", data[1:3], data)


@pytest.mark.parametrize(
    "program",
    [
        own_weights,
        two_calls_in_a_chain,
        second_derivative,
        backward_inside,
        gradient_of_a_callback,
        hessian_of_a_callback,
        callbacks_in_a_chain,
        gradient_penalty,
        changed_in_place,
        data_joins_the_graph,
        training,
        views,
    ],
)
def test_tensors_end_up_as_in_one_process(torch, call, program):
    outcomes = []
    for each_call in (call_here, call):
        x = torch.tensor([1.0, 2, 3], dtype=torch.float64, requires_grad=True)
        secret = torch.tensor([0.5, 2, -1], dtype=torch.float64, requires_grad=True)
        outcomes.append([program(torch, each_call, x, secret), x.grad, secret.grad])
    assert any(each is not None for each in outcomes[0])
    torch.testing.assert_close(*outcomes)


def test_gradcheck_tells_a_right_backward_from_a_wrong_one(torch, call):
    x = torch.tensor([0.5, 2], dtype=torch.float64, requires_grad=True)
    assert torch.autograd.gradcheck(partial(call, "cubed"), (x,))
    assert not torch.autograd.gradcheck(partial(call, "half_detached"), (x,), raise_exception=False)


def test_the_inputs_of_the_graders_graph_stay_behind(torch, call):
    secret = torch.tensor([7.0], requires_grad=True)
    assert [7.0] in call_here("leaves_behind", secret.sin())
    assert [7.0] not in call("leaves_behind", secret.sin())
