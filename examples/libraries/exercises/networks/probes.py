import torch

from grader import probes


def outputs(TwoLayers, weight, X):
    """What a network gives when all its parameters have one value."""
    model = TwoLayers(2, 3, 1)
    model.load_state_dict({name: torch.full_like(each, weight) for name, each in model.state_dict().items()})
    return model(torch.tensor(X)).tolist()


@probes("TwoLayers", call=outputs, tolerance=1e-4)
def both_signs():
    yield 0.5, [[1.0, 2.0], [-4.0, 1.0]]
    yield -2.0, [[3.0, 1.0], [-2.0, -1.0]]


def losses(training_step, X, y):
    """The losses of three steps from a weight of 1."""
    model = torch.nn.Linear(1, 1, bias=False)
    torch.nn.init.ones_(model.weight)
    optimiser = torch.optim.SGD(model.parameters(), lr=0.1)
    return [training_step(model, optimiser, torch.tensor(X), torch.tensor(y)) for _ in range(3)]


@probes("training_step", call=losses, tolerance=1e-4)
def lines():
    yield [[1.0]], [[4.0]]
    yield [[1.0], [1.5]], [[-1.0], [6.0]]
