"""Other right answers, which must earn full marks."""

import math

import numpy as np

from grader import alternative


@alternative("cost_surface")
def surface_with_loops(X, y, intercepts, slopes):
    surface = np.zeros((len(intercepts), len(slopes)))
    for i, j in np.ndindex(surface.shape):
        errors = X @ np.array([intercepts[i], slopes[j]]) - y
        surface[i, j] = errors @ errors / (2 * len(y))
    return surface


@alternative("cost_surface")
def surface_by_broadcasting(X, y, intercepts, slopes):
    errors = intercepts[:, None, None] + slopes[None, :, None] * X[:, 1] - y
    return (errors**2).mean(axis=2) / 2


@alternative("numerical_gradient")
def gradient_from_two_copies(f, theta):
    slopes = []
    for j in range(len(theta)):
        above, below = theta.copy(), theta.copy()
        above[j] += 1e-4
        below[j] -= 1e-4
        slopes.append((f(above) - f(below)) / 2e-4)
    return slopes


@alternative("numerical_gradient")
def gradient_from_one_copy_and_a_smaller_nudge(f, theta):
    point, slopes = theta.copy(), np.zeros_like(theta)
    for j, value in enumerate(theta):
        for sign in (1, -1):
            point[j] = value + sign * 1e-5
            slopes[j] += sign * f(point) / 2e-5
        point[j] = value
    return slopes


@alternative("theta_converged")
def distance_from_math(old, new, tolerance):
    return math.dist(old, new) < tolerance


@alternative("theta_converged")
def both_sides_squared(old, new, tolerance):
    return np.sum((old - new) ** 2) < tolerance**2


@alternative("cost_converged")
def change_between_bounds(old, new, tolerance):
    return -tolerance < old - new < tolerance


@alternative("cost_converged")
def change_from_numpy(old, new, tolerance):
    return np.ptp([old, new]) < tolerance


@alternative("minimize")
def minimize_with_while(gradient, theta, alpha, tolerance, max_steps):
    theta, steps, length = theta.copy(), 0, math.inf
    while length >= tolerance and steps < max_steps:
        move = alpha * gradient(theta)
        theta -= move
        steps, length = steps + 1, np.linalg.norm(move)
    return theta, steps


@alternative("minimize")
def minimize_keeping_the_path(gradient, theta, alpha, tolerance, max_steps):
    path = [theta]
    for _ in range(max_steps):
        path.append(path[-1] - alpha * gradient(path[-1]))
        if math.dist(path[-1], path[-2]) < tolerance:
            break
    return list(path[-1]), len(path) - 1


@alternative("diagnose_rate")
def diagnosis_with_loops(history, tolerance):
    for before, after in zip(history, history[1:], strict=False):
        if not (math.isfinite(before) and math.isfinite(after)) or after - before >= tolerance:
            return "diverging"
    return "slow" if history[-2] - history[-1] >= tolerance else "converged"


@alternative("diagnose_rate")
def diagnosis_from_drops(history, tolerance):
    if np.isnan(history).any() or np.isinf(history).any():
        return "diverging"
    drops = history[:-1] - history[1:]
    return "diverging" if drops.min() <= -tolerance else "converged" if drops[-1] < tolerance else "slow"
