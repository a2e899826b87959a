"""Autograd across the boundary. A computed tensor arrives with one node, which asks its own side to go on.

From a sandbox, it brings the inputs of its graph and a function that gives their gradients, so the grader's
engine does the rest. From the grader it brings no tensor, since its inputs may be secret: only a function, and
those of the sandbox's own functions at which its graph ends. The sandbox asks that function either to run
`backward`, or for the gradients at those ends and at leaves that the sandbox already holds.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from grader.sandbox.wire.codecs import side
from grader.sandbox.wire.codecs.base import Member
from grader.sandbox.wire.codecs.fields import derived_from, exactly, require, unpack
from grader.sandbox.wire.codecs.lazy import torch

MAX_NAMED_LEAVES = 32
"""How many of the latest leaves a sandbox asks about. Each stays alive with the node, so a loop needs a limit."""


class _History(NamedTuple):
    """How a tensor was computed, when it was last looked at."""

    node: Any
    generation: int
    """It goes up when an operation in place, such as `relu_`, gives the tensor another node."""
    backward: Callable[..., Any] | None = None
    inputs: tuple[Any, ...] = ()


class Graphs:
    """Takes tensors' graphs apart and joins them again, for this process."""

    def __init__(self) -> None:
        by_identity = import_module("torch.utils.weak").WeakIdKeyDictionary
        self.histories = by_identity()
        self.leaves = by_identity()
        """In a sandbox: the leaves that need a gradient and have crossed, oldest first."""
        self.just_received = by_identity()
        """In a sandbox: the computed tensors of the message that is being read, which nothing has used yet."""
        self.outputs: WeakKeyDictionary[Any, Any] = WeakKeyDictionary()
        """For each backward function made here, the tensor that it starts from."""

    def note_leaf(self, tensor: Any) -> None:
        if side.in_sandbox() and tensor.requires_grad and tensor.is_leaf:
            self.leaves[tensor] = None
            for earlier in list(self.just_received):  # As in `penalty(outputs, inputs)`.
                history = self.histories[earlier]
                with torch.inference_mode(False), torch.enable_grad():
                    self._bridged(earlier.detach_(), history.node.step.backward, history.node.step.computed)
                self.histories[earlier] = history._replace(node=earlier.grad_fn)

    def fields_of(self, tensor: Any) -> Any:
        """None for a leaf."""
        self.just_received.clear()  # The link looks at every shared tensor before it reads another message.
        if tensor.grad_fn is None:
            self.note_leaf(tensor)
            return None
        history = self._history(tensor)
        if history.backward is None:
            with torch.inference_mode(False), torch.enable_grad():
                output = tensor.clone()  # It keeps this graph, whatever is later done to the tensor in place.
            backward, inputs = _from_sandbox(output) if side.in_sandbox() else _from_grader(output)
            self.outputs[backward] = output
            history = history._replace(backward=backward, inputs=inputs)
            self.histories[tensor] = history
        inputs = tuple(Member(each, is_live_only=True) for each in history.inputs)
        return history.generation, Member(history.backward, is_live_only=True), inputs

    def joined(self, data: Any, fields: Any) -> Any:
        """A tensor with this data, and the graph that `fields_of` described."""
        generation, backward, inputs = unpack(fields, int, object, tuple)
        if backward is None:  # A stored copy.
            return data.requires_grad_()
        require(callable(backward), "not a backward function")
        if (own := self._own_output(backward)) is not None:
            tensor = _node_type().apply([data], _Unchanged(), own)
        elif side.in_sandbox():
            tensor = self._bridged(data, backward, [self._own_output(each) for each in inputs])
            self.just_received[tensor] = None
        else:
            tensors = [self._input(each) for each in inputs]
            tensor = _node_type().apply([data], _AskSandbox(backward), *tensors)
        if tensor.grad_fn is None:  # Its inputs have been frozen since.
            return tensor.requires_grad_()
        self.histories[tensor] = _History(tensor.grad_fn, generation)
        return tensor

    def follow(self, target: Any, new: Any) -> None:
        """Give `target` the graph of `new`, if an operation in place has changed it on the other side."""
        if new.grad_fn is None:
            if target.grad_fn is not None:
                target.detach_()
            return
        generation = self._history(new).generation
        if target.grad_fn is None or generation > self._history(target).generation:
            target.copy_(new)
            self.histories[target] = _History(target.grad_fn, generation)

    def _bridged(self, data: Any, backward: Callable[..., Any], computed: list[Any]) -> Any:
        """Give `data` itself a node that asks the grader."""
        anchor = torch.zeros((), device="cpu", requires_grad=True)
        leaves = [each for each in list(self.leaves)[-MAX_NAMED_LEAVES:] if each.requires_grad]
        return _node_type().apply([data], _AskGrader(backward, leaves, computed), anchor, *leaves, *computed)

    def _history(self, tensor: Any) -> _History:
        history: _History = self.histories.get(tensor) or _History(None, 0)
        if history.node is not tensor.grad_fn:
            history = _History(tensor.grad_fn, history.generation + 1)
            self.histories[tensor] = history
        return history

    def _own_output(self, function: Any) -> Any:
        return self.outputs.get(function) if type(function) is type(_from_grader) else None

    def _input(self, field: Any) -> Any:
        """A sandbox names one of our computed tensors by the function that came with it."""
        own = self._own_output(field)
        return derived_from(field, torch.Tensor) if own is None else own


def _gradients(output: Any, leaves: list[Any], joints: list[Any], gradient: Any, creates_graph: bool) -> Any:
    """For each leaf, then each joint. The other side goes on from the joints itself, so they stop here."""
    wanted = [each for each in leaves if each.requires_grad]
    edges = [torch.autograd.graph.GradientEdge(node, 0) for node in joints]
    if not wanted and not edges:
        return (None,) * len(leaves)
    for node in joints:
        node.step.is_cut = True
    try:
        found = torch.autograd.grad(
            output, wanted + edges, gradient, retain_graph=True, create_graph=creates_graph, allow_unused=True
        )
    finally:
        for node in joints:
            node.step.is_cut = False
    remaining = iter(found)
    of_leaves = [next(remaining) if each.requires_grad else None for each in leaves]
    return *of_leaves, *remaining


def _from_grader(output: Any) -> tuple[Callable[..., Any], tuple[Any, ...]]:
    _, joints = _ends_of(output.grad_fn, _AskSandbox)

    def backward(gradient: Any, creates_graph: Any, leaves: Any) -> Any:
        derived_from(gradient, torch.Tensor)
        if leaves is None:
            return output.backward(gradient, retain_graph=True, create_graph=creates_graph is True)
        named = [derived_from(each, torch.Tensor) for each in exactly(leaves, tuple)]
        return _gradients(output, named, joints, gradient, creates_graph is True)

    return backward, tuple(node.step.backward for node in joints)


def _from_sandbox(output: Any) -> tuple[Callable[..., Any], tuple[Any, ...]]:
    leaves, joints = _ends_of(output.grad_fn, _AskGrader)

    def backward(gradient: Any, creates_graph: bool) -> Any:
        return _gradients(output, leaves, joints, gradient, creates_graph)

    return backward, (*leaves, *(node.step.backward for node in joints))


def _ends_of(root: Any, joint: type[_Step]) -> tuple[list[Any], list[Any]]:
    """A graph's leaves, and its joints: the nodes at which it goes on, on the other side."""
    leaves = []
    joints = []
    seen = {root}
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if type(getattr(node, "step", None)) is joint:
            joints.append(node)
        elif type(node).__name__ == "AccumulateGrad":
            leaves.append(node.variable)
        else:
            for earlier, _ in node.next_functions:
                if earlier is not None and earlier not in seen:
                    seen.add(earlier)
                    waiting.append(earlier)
    return leaves, joints


class _Step:
    """How a received tensor's node finds the gradients of its inputs."""

    is_cut = False

    def gradients(self, node: Any, gradient: Any) -> tuple[Any, ...] | None:
        """None if no input has one."""
        raise NotImplementedError


class _Unchanged(_Step):
    def gradients(self, node: Any, gradient: Any) -> tuple[Any, ...] | None:
        return (gradient,)


class _AskSandbox(_Step):
    def __init__(self, backward: Callable[..., Any]) -> None:
        self.backward = backward

    def gradients(self, node: Any, gradient: Any) -> tuple[Any, ...] | None:
        found = exactly(self.backward(_copy(gradient), torch.is_grad_enabled()), tuple)
        return tuple(None if each is None else _copy(derived_from(each, torch.Tensor)) for each in found)


class _AskGrader(_Step):
    """The node's inputs are an anchor, which only a whole `backward()` reaches, then `leaves`, then `computed`."""

    def __init__(self, backward: Callable[..., Any], leaves: list[Any], computed: list[Any]) -> None:
        self.backward = backward
        self.leaves = tuple(leaves)
        self.computed = computed

    def gradients(self, node: Any, gradient: Any) -> tuple[Any, ...] | None:
        if torch._C._will_engine_execute_node(node.next_functions[0][0]):
            self.backward(_copy(gradient), torch.is_grad_enabled(), None)
            return None
        found = self.backward(_copy(gradient), torch.is_grad_enabled(), self.leaves)
        return None, *(None if each is None else _copy(each) for each in found)


def _copy(gradient: Any) -> Any:
    """The engine reuses a gradient's memory, so it must not be memory that the other side can still change."""
    return gradient.clone()


@cache
def _node_type() -> Any:
    class OtherSide(torch.autograd.Function):  # type: ignore[misc]
        @staticmethod
        def forward(node: Any, boxed_data: list[Any], step: _Step, *inputs: Any) -> Any:
            node.step = step
            node.input_count = len(inputs)
            node.set_materialize_grads(False)
            return boxed_data.pop()  # As an input, it would come out as a view that cannot be changed.

        @staticmethod
        def backward(node: Any, gradient: Any) -> Any:
            found = None
            if gradient is not None and not node.step.is_cut:
                found = node.step.gradients(node, gradient)
            return None, None, *(found or (None,) * node.input_count)

    return OtherSide
