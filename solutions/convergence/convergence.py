"""Tools for watching, checking and stopping gradient descent."""

from collections.abc import Callable

import numpy as np

EPSILON = 1e-4


def cost_surface(X: np.ndarray, y: np.ndarray, intercepts: np.ndarray, slopes: np.ndarray) -> np.ndarray:
    return np.array([[np.mean((X @ [a, b] - y) ** 2) / 2 for b in slopes] for a in intercepts])


def numerical_gradient(f: Callable[[np.ndarray], float], theta: np.ndarray) -> np.ndarray:
    nudges = EPSILON * np.eye(len(theta))
    return np.array([(f(theta + nudge) - f(theta - nudge)) / (2 * EPSILON) for nudge in nudges])


def theta_converged(old: np.ndarray, new: np.ndarray, tolerance: float) -> bool:
    return bool(np.linalg.norm(new - old) < tolerance)


def cost_converged(old: float, new: float, tolerance: float) -> bool:
    return bool(abs(new - old) < tolerance)


def minimize(
    gradient: Callable[[np.ndarray], np.ndarray],
    theta: np.ndarray,
    alpha: float,
    tolerance: float,
    max_steps: int,
) -> tuple[np.ndarray, int]:
    for steps in range(1, max_steps + 1):
        old, theta = theta, theta - alpha * gradient(theta)
        if theta_converged(old, theta, tolerance):
            return theta, steps
    return theta, max_steps


def diagnose_rate(history: np.ndarray, tolerance: float) -> str:
    if not np.all(np.isfinite(history)) or np.any(np.diff(history) >= tolerance):
        return "diverging"
    if cost_converged(history[-2], history[-1], tolerance):
        return "converged"
    return "slow"
