"""Many results are right here, so each probe reduces a result to what all right ones share."""

import numpy as np

from grader import probes


def as_table(result, shape):
    """The result as finite floats of that shape, or None."""
    try:
        table = np.asarray(result, dtype=float)
    except (TypeError, ValueError):
        return None
    return table if table.shape == shape and np.isfinite(table).all() else None


def malformed(result, shape):
    # The values depend on arbitrary signs and rotations, so a wrong shape is described by the shape alone.
    if isinstance(result, np.ndarray) and result.shape != shape:
        return f"an array of shape {result.shape}"
    if isinstance(result, np.ndarray) and result.dtype.kind == "f":
        return "an array that holds NaN or infinity"
    return result


def whiteness(whiten, X):
    result = whiten(X)
    Z = as_table(result, X.shape)
    if Z is None:
        return malformed(result, X.shape)
    with_ones = np.column_stack([np.ones(len(X)), X])
    variances = np.linalg.eigvalsh(np.cov(Z.T, bias=True))
    return {
        "distance of the mean from 0": round(float(np.linalg.norm(Z.mean(axis=0))), 3),
        "your result's variances along its main directions": variances.round(6),
        "is a linear function of X": bool(
            np.allclose(with_ones @ np.linalg.pinv(with_ones) @ Z, Z, atol=1e-3)
        ),
    }


@probes("whiten", call=whiteness, tolerance=1e-3)
def whiten_inputs():
    yield (np.array([[0.0, 0.0], [3.0, 9.0], [6.0, 18.0], [14.0, 2.0], [17.0, 11.0], [20.0, 20.0]]),)
    rng = np.random.default_rng(1)
    for m, n in [(9, 3), (14, 4), (11, 3)]:
        yield (
            (rng.normal(size=(m, n)) @ (np.eye(n) + rng.uniform(size=(n, n))) + rng.normal(2, 1, n)).round(2),
        )


def independence(S):
    """Whether the columns of S, none of them constant, are independent as far as fourth moments show."""
    S = (S - S.mean(axis=0)) / S.std(axis=0)
    apart = ~np.eye(S.shape[1], dtype=bool)
    pairs = [(S.T @ S / len(S))[apart], (S.T**2 @ S**2 / len(S) - 1)[apart], (S.T**3 @ S / len(S))[apart]]
    return np.abs(pairs).max() < 0.05


def separation(unmix, X):
    result = unmix(X)
    S = as_table(result, X.shape)
    if S is None:
        return malformed(result, X.shape)
    if S.std(axis=0).min() > 1e-9 and independence(S):
        return "the sources, separated"
    variances = np.linalg.eigvalsh(np.cov(S.T))
    if np.allclose(variances, np.linalg.eigvalsh(np.cov(X.T))):
        return "the recordings, at most rotated"
    if not np.allclose(S.mean(axis=0), 0, atol=1e-6):
        return "mixtures of the sources, off centre"
    # Scale is free, so equal variances count as white.
    is_white = variances.min() > 0.99 * variances.max()
    return "white, but still mixtures of the sources" if is_white else "mixtures of the sources"


def every_combination(*values):
    return np.column_stack([grid.ravel() for grid in np.meshgrid(*values)])


@probes("unmix", call=separation)
def unmix_inputs():
    square, steps, clicks = [-1.0, 1.0], [-1.0, 0.0, 1.0], [-3.0, 0.0, 0.0, 0.0, 0.0, 3.0]
    yield (every_combination(square, steps) @ [[2.0, 1.0], [1.0, 3.0]],)
    yield (every_combination(steps, clicks) @ [[1.9, 0.7], [0.5, -0.8]] + [2.3, -1.1],)
    three = every_combination(square, steps, clicks)
    yield (three @ [[1.3, 0.4, -0.9], [0.8, 1.7, 0.6], [-0.5, 0.6, 0.7]],)
    yield (three @ [[0.7, -1.2, 1.6], [1.5, 0.9, 0.8], [0.9, -0.4, -0.3]] + [1.4, 3.1, -0.8],)
