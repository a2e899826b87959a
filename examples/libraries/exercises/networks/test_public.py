import pytest
import torch
from networks import TwoLayers, training_step


def test_shape():
    """There is one row of outputs for each row of inputs."""
    assert TwoLayers(3, 5, 2)(torch.ones(4, 3)).shape == (4, 2)


def test_one_step():
    """A step returns the loss, and moves the weight downhill."""
    model = torch.nn.Linear(1, 1, bias=False)
    torch.nn.init.ones_(model.weight)
    optimiser = torch.optim.SGD(model.parameters(), lr=0.1)
    assert training_step(model, optimiser, torch.tensor([[1.0]]), torch.tensor([[4.0]])) == pytest.approx(9)
    assert model.weight.item() == pytest.approx(1.6)
