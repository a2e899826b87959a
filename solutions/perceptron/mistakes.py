import numpy as np
from perceptron import Perceptron

from grader import mistake


@mistake(
    "predict", id="zero_is_class_zero", hint="You predict 0 for a score of exactly 0. It belongs to class 1."
)
class ZeroIsClassZero(Perceptron):
    def predict(self, X):
        return np.where(X @ self.theta > 0, 1, 0)


@mistake("predict", id="minus_one", hint="You predict -1 for negative scores. The labels here are 0 and 1.")
class MinusOne(Perceptron):
    def predict(self, X):
        return np.where(X @ self.theta >= 0, 1, -1)


@mistake(
    "predict",
    id="returns_sign",
    hint="You return the sign of each score: -1, 0 or 1. The labels are 0 and 1.",
)
class ReturnsSign(Perceptron):
    def predict(self, X):
        return np.sign(X @ self.theta)


@mistake(
    "predict", id="no_threshold", hint="You return the scores themselves. Turn each into a class, 0 or 1."
)
class NoThreshold(Perceptron):
    def predict(self, X):
        return X @ self.theta


@mistake(
    "predict",
    id="threshold_at_half",
    hint="Your threshold is 0.5, which suits a probability. There is no sigmoid here: compare the "
    "score with 0.",
)
class ThresholdAtHalf(Perceptron):
    def predict(self, X):
        return np.where(X @ self.theta >= 0.5, 1, 0)


class Learner(Perceptron):
    """A right perceptron in small steps, so that each mistake below replaces just one."""

    def start(self, n):
        return np.zeros(n) if self.theta is None else self.theta

    def passes(self):
        return self.epochs

    def hypothesis(self, score):
        return float(score >= 0)

    def change(self, x, label):
        return self.alpha * (label - self.hypothesis(self.theta @ x)) * x

    def epoch(self, X, y):
        for x, label in zip(X, y, strict=True):
            self.theta = self.theta + self.change(x, label)

    def fit(self, X, y):
        self.theta = self.start(X.shape[1])
        for _ in range(self.passes()):
            self.epoch(X, y)
        return self


@mistake(
    "fit",
    id="wrong_sign",
    hint="Your update goes the wrong way. When the label is 1 and the prediction 0, the score must rise.",
)
class WrongSign(Learner):
    def change(self, x, label):
        return -super().change(x, label)


@mistake(
    "fit",
    id="plus_minus_rule",
    hint="Examples labelled 0 never move your theta. Multiplying by y is the rule for labels of -1 and 1; "
    "with 0 and 1, use the difference between label and prediction.",
)
class PlusMinusRule(Learner):
    def change(self, x, label):
        return self.alpha * label * x * (label * (self.theta @ x) <= 0)


@mistake(
    "fit",
    id="label_as_direction",
    hint="A wrong prediction on an example labelled 0 changes nothing in your theta. Multiplying by y works "
    "for labels of -1 and 1 only; here that example must be subtracted.",
)
class LabelAsDirection(Learner):
    def change(self, x, label):
        return self.alpha * label * x * (self.hypothesis(self.theta @ x) != label)


@mistake(
    "fit",
    id="no_threshold",
    hint="Your update uses the raw score, as linear regression does. Threshold it to 0 or 1 first.",
)
class LinearUpdate(Learner):
    def hypothesis(self, score):
        return score


@mistake(
    "fit",
    id="sigmoid",
    hint="Your update uses the sigmoid, as logistic regression does. The perceptron predicts exactly 0 or 1.",
)
class LogisticUpdate(Learner):
    def hypothesis(self, score):
        return 1 / (1 + np.exp(-score))


@mistake(
    "fit",
    id="zero_is_class_zero",
    hint="While learning, you treat a score of exactly 0 as class 0. It predicts 1, and from a start at "
    "zero that decides the very first update.",
)
class StrictThreshold(Learner):
    def hypothesis(self, score):
        return float(score > 0)


@mistake("fit", id="ignores_alpha", hint="Your steps are those of a rate of 1. Scale each by self.alpha.")
class IgnoresAlpha(Learner):
    def change(self, x, label):
        return super().change(x, label) / self.alpha


@mistake(
    "fit",
    id="batch_update",
    hint="You judge a whole epoch with one theta and add up the changes. Update after each row, so that "
    "the next row meets the new theta.",
)
class BatchUpdate(Learner):
    def epoch(self, X, y):
        self.theta = self.theta + self.alpha * X.T @ (y - (X @ self.theta >= 0))


@mistake("fit", id="one_epoch", hint="You stop after one pass over the rows. Make self.epochs passes.")
class OneEpoch(Learner):
    def passes(self):
        return 1


@mistake(
    "fit",
    id="always_from_zero",
    hint="You always start from zeros. Do that only when self.theta is None; otherwise carry on from it.",
)
class AlwaysFromZero(Learner):
    def start(self, n):
        return np.zeros(n)


@mistake(
    "fit",
    id="integer_start",
    hint="You add floats to an array of integers, which cannot hold them. Start theta as an array of floats.",
)
class IntegerStart(Learner):
    def start(self, n):
        return np.zeros(n, dtype=int) if self.theta is None else self.theta

    def epoch(self, X, y):
        for x, label in zip(X, y, strict=True):
            self.theta += self.change(x, label)


@mistake(
    "fit",
    id="self_not_returned",
    hint="Your theta is right, but fit does not return the perceptron itself, so calls cannot be chained.",
)
class SelfNotReturned(Learner):
    def fit(self, X, y):
        super().fit(X, y)


@mistake(
    "predict",
    id="half_on_the_boundary",
    hint="A score of exactly 0 gives you 0.5, which is no class. It belongs to class 1.",
)
class HalfOnTheBoundary(Perceptron):
    def predict(self, X):
        return (np.sign(X @ self.theta) + 1) / 2
