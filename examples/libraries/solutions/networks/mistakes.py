from networks import TwoLayers

from grader import mistake


@mistake("TwoLayers", hint="With no ReLU between them, two linear layers are no better than one.")
class NoActivation(TwoLayers):
    def forward(self, X):
        return self.output(self.hidden(X))


@mistake("training_step", hint="Gradients add up from step to step. Clear them with `optimiser.zero_grad()`.")
def keeps_gradients(model, optimiser, X, y):
    loss = ((model(X) - y) ** 2).mean()
    loss.backward()
    optimiser.step()
    return loss.item()
