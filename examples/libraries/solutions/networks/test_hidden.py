import pytest
import torch
from networks import TwoLayers, training_step


def tensor(rng, *shape):
    """From mlgrade's `rng` fixture. Student code could run torch's global generator backwards."""
    return torch.tensor(rng.normal(size=shape), dtype=torch.float32)


@pytest.mark.parametrize(("inputs", "width", "outputs"), [(3, 8, 2), (5, 4, 1)])
def test_forward(rng, inputs, width, outputs):
    """The output is that of two layers with a ReLU between them."""
    first = tensor(rng, width, inputs)
    second = tensor(rng, outputs, width)
    X = tensor(rng, 6, inputs)
    expected = (X @ first.T + 0.5).clamp(min=0) @ second.T - 1
    weights = {
        "hidden.weight": first,
        "hidden.bias": torch.full([width], 0.5),
        "output.weight": second,
        "output.bias": torch.full([outputs], -1.0),
    }
    model = TwoLayers(inputs, width, outputs)
    model.load_state_dict(weights)
    torch.testing.assert_close(model(X), expected)


@pytest.mark.parametrize("steps", [1, 3])
def test_steps(rng, steps):
    """Each step follows the gradient of the mean squared error, and forgets the last step's gradient."""
    X = tensor(rng, 8, 3)
    y = tensor(rng, 8, 1)
    weight = tensor(rng, 1, 3)
    model = torch.nn.utils.skip_init(torch.nn.Linear, 3, 1, bias=False)
    model.load_state_dict({"weight": weight})
    optimiser = torch.optim.SGD(model.parameters(), lr=0.1)
    for _ in range(steps):
        errors = X @ weight.T - y
        weight = weight - 0.1 * 2 * errors.T @ X / len(X)
        assert training_step(model, optimiser, X, y) == pytest.approx(errors.square().mean().item(), rel=1e-4)
    torch.testing.assert_close(model.weight.detach(), weight)
