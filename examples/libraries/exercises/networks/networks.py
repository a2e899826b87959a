from torch import nn


class TwoLayers(nn.Module):
    """The nn.Linear layer `hidden`, then a ReLU, then the nn.Linear layer `output`."""

    def __init__(self, inputs, width, outputs):
        raise NotImplementedError

    def forward(self, X):
        """The outputs, of shape (m, outputs), for X of shape (m, inputs)."""
        raise NotImplementedError


def training_step(model, optimiser, X, y):
    """Take one step on the mean squared error of model(X) against y. Return that error, before the step, as a float."""
    raise NotImplementedError
