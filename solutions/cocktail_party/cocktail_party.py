"""The cocktail party problem."""

import numpy as np


def whiten(X: np.ndarray) -> np.ndarray:
    centred = X - X.mean(axis=0)
    U, variances, _ = np.linalg.svd(centred.T @ centred / len(X))
    return centred @ U / np.sqrt(variances)


def unmix(X: np.ndarray) -> np.ndarray:
    Z = whiten(X)
    squared_norms = np.sum(Z**2, axis=1)
    V, _, _ = np.linalg.svd((squared_norms * Z.T) @ Z / len(Z))
    return Z @ V
