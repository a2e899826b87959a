"""Tools for watching, checking and stopping gradient descent. README.md has the lesson.

Arrays hold floats, and every tolerance is positive. No function may change the arrays that it is given.
"""

from collections.abc import Callable

import numpy as np

EPSILON = 1e-4


def cost_surface(X: np.ndarray, y: np.ndarray, intercepts: np.ndarray, slopes: np.ndarray) -> np.ndarray:
    """Return the cost of linear regression on a grid of lines, shape (len(intercepts), len(slopes)).

    X has shape (m, 2) with a first column of ones, and y has shape (m,). Entry [i, j] is the sum of the
    squared errors over 2m, at theta = (intercepts[i], slopes[j]). The two lengths may differ.
    """
    raise NotImplementedError


def numerical_gradient(f: Callable[[np.ndarray], float], theta: np.ndarray) -> np.ndarray:
    """Estimate the gradient of f at theta by central differences. Return shape (n,), like theta.

    f takes an array of shape (n,) and returns a number. For entry j, evaluate f with theta[j] raised by
    EPSILON and with it lowered by EPSILON, the other entries as given, and divide the difference by
    2 * EPSILON. Nudge a copy: theta itself must stay exactly as it is.
    """
    raise NotImplementedError


def theta_converged(old: np.ndarray, new: np.ndarray, tolerance: float) -> bool:
    """Return whether the Euclidean distance between old and new, both (n,), is less than tolerance.

    A distance equal to the tolerance gives False.
    """
    raise NotImplementedError


def cost_converged(old: float, new: float, tolerance: float) -> bool:
    """Return whether the cost changed, up or down, by less than tolerance.

    The change is a plain difference, not a percentage. A change equal to the tolerance gives False.
    """
    raise NotImplementedError


def minimize(
    gradient: Callable[[np.ndarray], np.ndarray],
    theta: np.ndarray,
    alpha: float,
    tolerance: float,
    max_steps: int,
) -> tuple[np.ndarray, int]:
    """Run gradient descent from theta, shape (n,). Return (the final theta, the number of steps taken).

    gradient takes an array of shape (n,) and returns one. A step subtracts alpha times the gradient at
    the current theta. Stop after the first step for which theta_converged(before, after, tolerance) holds,
    or after max_steps (at least 1) steps if that comes sooner. The last step is both taken and counted,
    so a start with zero slope gives (that start, 1).
    """
    raise NotImplementedError


def diagnose_rate(history: np.ndarray, tolerance: float) -> str:
    """Read a run of descent from its history: an array of two or more costs, one for each step.

    Return the first of these that applies:

    "diverging"  some cost is infinite or NaN, or any one step raised the cost by tolerance or more
    "converged"  the last two costs pass cost_converged
    "slow"       otherwise: the cost is still falling
    """
    raise NotImplementedError
