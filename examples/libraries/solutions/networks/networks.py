import torch
from torch import nn


class TwoLayers(nn.Module):
    def __init__(self, inputs, width, outputs):
        super().__init__()
        self.hidden = nn.Linear(inputs, width)
        self.output = nn.Linear(width, outputs)

    def forward(self, X):
        return self.output(torch.relu(self.hidden(X)))


def training_step(model, optimiser, X, y):
    optimiser.zero_grad()
    loss = ((model(X) - y) ** 2).mean()
    loss.backward()
    optimiser.step()
    return loss.item()
