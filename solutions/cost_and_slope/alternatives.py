"""Other right answers, which must earn full marks."""

import numpy as np

from grader import alternative


@alternative("line_errors")
def errors_with_a_loop(x, y, theta):
    errors = []
    for i in range(len(x)):
        errors.append(x[i] * theta - y[i])
    return errors


@alternative("line_cost")
def cost_with_a_loop(x, y, theta):
    total = 0
    for size, price in zip(x, y, strict=True):
        total += (price - theta * size) ** 2
    return total / 2 / len(y)


@alternative("line_cost")
def half_the_mean(x, y, theta):
    return 0.5 * np.mean(np.square(theta * x - y))


@alternative("cost_curve")
def curve_as_a_list(x, y, thetas):
    costs = []
    for theta in thetas:
        costs.append(np.mean((theta * x - y) ** 2) / 2)
    return costs


@alternative("cost_curve")
def curve_by_broadcasting(x, y, thetas):
    errors = thetas.reshape(-1, 1) * x - y
    return np.mean(errors**2, axis=1) / 2


@alternative("measured_slope")
def measurement_by_algebra(x, y, theta, epsilon):
    return np.mean(2 * (theta * x - y) * x + epsilon * x**2) / 2


@alternative("exact_slope")
def slope_as_a_product(x, y, theta):
    return (theta * x - y) @ x / len(x)


@alternative("exact_slope")
def slope_with_a_loop(x, y, theta):
    total = 0
    for i in range(len(x)):
        total += (theta * x[i] - y[i]) * x[i]
    return total / len(x)


@alternative("step_downhill")
def step_towards_the_labels(x, y, theta, alpha):
    theta += alpha / len(x) * np.sum((y - theta * x) * x)
    return theta
