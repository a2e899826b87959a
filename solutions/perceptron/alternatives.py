import numpy as np
from perceptron import Perceptron

from grader import alternative


@alternative("predict")
class LabelsAsList(Perceptron):
    def predict(self, X):
        return [0 if sum(row * self.theta) < 0 else 1 for row in X]


@alternative("predict")
class StepFunction(Perceptron):
    def predict(self, X):
        return np.heaviside(X.dot(self.theta), 1.0)


@alternative("predict")
class TrueAndFalse(Perceptron):
    def predict(self, X):
        return X @ self.theta >= 0


@alternative("fit")
class StopsWhenNothingIsWrong(Perceptron):
    def fit(self, X, y):
        theta = [0.0] * len(X[0]) if self.theta is None else list(self.theta)
        for _ in range(self.epochs):
            wrong = 0
            for row, label in zip(X, y, strict=True):
                if (np.dot(row, theta) >= 0) != label:
                    wrong += 1
                    step = self.alpha if label else -self.alpha
                    theta = [t + step * value for t, value in zip(theta, row, strict=True)]
            if not wrong:
                break
        self.theta = theta
        return self


@alternative("fit")
class CallsPredict(Perceptron):
    def fit(self, X, y):
        if self.theta is None:
            self.theta = np.zeros_like(X[0])
        for i in list(range(len(y))) * self.epochs:
            self.theta -= (self.predict(X[i : i + 1])[0] - y[i]) * X[i] * self.alpha
        return self
