"""The cost of a line with one parameter, and the slope of that cost."""

import numpy as np


def line_errors(x: np.ndarray, y: np.ndarray, theta: float) -> np.ndarray:
    return theta * x - y


def line_cost(x: np.ndarray, y: np.ndarray, theta: float) -> float:
    m = len(x)
    return float(np.sum(line_errors(x, y, theta) ** 2) / (2 * m))


def cost_curve(x: np.ndarray, y: np.ndarray, thetas: np.ndarray) -> np.ndarray:
    return np.array([line_cost(x, y, theta) for theta in thetas])


def measured_slope(x: np.ndarray, y: np.ndarray, theta: float, epsilon: float) -> float:
    rise = line_cost(x, y, theta + epsilon) - line_cost(x, y, theta)
    return rise / epsilon


def exact_slope(x: np.ndarray, y: np.ndarray, theta: float) -> float:
    return float(np.mean(line_errors(x, y, theta) * x))


def step_downhill(x: np.ndarray, y: np.ndarray, theta: float, alpha: float) -> float:
    return theta - alpha * exact_slope(x, y, theta)
