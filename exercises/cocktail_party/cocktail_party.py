"""The cocktail party problem. README.md has the lesson.

Throughout, X has shape (m, n): one sample to a row, and one column for each of n >= 2 microphones.
There is no column of ones, and the columns' means need not be 0. Its covariance matrix is invertible.

No function may change the array that it is given.
"""

import numpy as np


def whiten(X: np.ndarray) -> np.ndarray:
    """Return Z, shape (m, n): X minus its column means, times an (n, n) matrix that makes it white.

    White means that Z.T @ Z / m is the identity matrix, to within 0.001. Note the m, and not m - 1.
    Many matrices do this, and any of them is right.
    """
    raise NotImplementedError


def unmix(X: np.ndarray) -> np.ndarray:
    """Return the n sources that were mixed to make X, shape (m, n), one source to a column.

    Each column of X is a weighted sum of the sources plus a constant. The sources are independent, and no
    two have the same kurtosis. Any order, sign, scale and offset is right: each source must have a
    correlation of at least 0.999, or at most -0.999, with a column of the result.
    """
    raise NotImplementedError
