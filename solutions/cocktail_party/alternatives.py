import numpy as np

from grader import alternative


@alternative("whiten")
def cholesky(X):
    L = np.linalg.cholesky(np.cov(X, rowvar=False, bias=True))
    return np.linalg.solve(L, (X - X.mean(axis=0)).T).T


@alternative("whiten")
def symmetric_with_epsilon(X):
    variances, U = np.linalg.eigh(np.cov(X.T, ddof=0))
    return (X - X.mean(axis=0)) @ U @ np.diag((variances + 1e-5) ** -0.5) @ U.T


@alternative("whiten")
def svd_of_the_data(X):
    return (np.linalg.svd(X - X.mean(axis=0), full_matrices=False)[0] * np.sqrt(len(X))).tolist()


@alternative("unmix")
def eigenvectors_with_a_loop(X):
    Z = cholesky(X)
    Q = sum((z @ z) * np.outer(z, z) for z in Z)
    return -10 * Z @ np.linalg.eigh(Q)[1]


@alternative("unmix")
def offsets_kept(X):
    # np.cov divides by m - 1, which changes only the scale.
    variances, U = np.linalg.eigh(np.cov(X.T))
    whitening = U / np.sqrt(variances)
    Z = (X - X.mean(axis=0)) @ whitening
    Vt = np.linalg.svd(Z * np.linalg.norm(Z, axis=1, keepdims=True), full_matrices=False)[2]
    return X @ whitening @ Vt.T
