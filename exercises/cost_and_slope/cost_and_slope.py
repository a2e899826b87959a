"""The cost of a line with one parameter, and the slope of that cost. README.md has the lesson.

Throughout, for any number of examples m >= 1:

    x      a numpy array of floats, shape (m,): the feature of each example, such as its size
    y      a numpy array of floats, shape (m,): the label of each example, such as its price
    theta  one number, the parameter; the prediction for example i is theta times x[i]

Any of these numbers can be negative or 0. No function may change the arrays that it is given.
"""

import numpy as np


def line_errors(x: np.ndarray, y: np.ndarray, theta: float) -> np.ndarray:
    """Return the error on each example, shape (m,): its prediction minus its label."""
    raise NotImplementedError


def line_cost(x: np.ndarray, y: np.ndarray, theta: float) -> float:
    """Return the cost J(theta), one number: the sum of the squared errors, divided by 2m."""
    raise NotImplementedError


def cost_curve(x: np.ndarray, y: np.ndarray, thetas: np.ndarray) -> np.ndarray:
    """Return the cost of each value in thetas, in the same order. An array or a list is fine.

    thetas is a vector with at least one entry, and its length need not be m. A loop is a good way to do this.
    """
    raise NotImplementedError


def measured_slope(x: np.ndarray, y: np.ndarray, theta: float, epsilon: float) -> float:
    """Return one number: the cost at theta + epsilon, minus the cost at theta, all divided by epsilon.

    epsilon is greater than 0. Use the epsilon that you are given, even if it is not small.
    """
    raise NotImplementedError


def exact_slope(x: np.ndarray, y: np.ndarray, theta: float) -> float:
    """Return the derivative J'(theta), one number: the mean, over the examples, of the error times x."""
    raise NotImplementedError


def step_downhill(x: np.ndarray, y: np.ndarray, theta: float, alpha: float) -> float:
    """Return the new theta after one step, one number: theta minus alpha times the exact slope at theta.

    alpha is greater than 0. Take the step even if it makes the cost rise.
    """
    raise NotImplementedError
