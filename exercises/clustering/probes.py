import numpy as np

from grader import probes

POINTS = np.array([[0.0, 0.0], [4.0, 1.0], [2.0, 0.0], [1.0, 5.0]])
CENTROIDS = np.array([[4.0, 0.0], [0.0, 0.0], [0.0, 6.0]])


def scattered(seed):
    rng = np.random.default_rng(seed)
    for m, n, k in [(19, 3, 4), (24, 2, 5), (28, 4, 3)]:
        yield rng.normal(2, 2, (m, n)).round(3), rng.normal(2, 1.5, (k, n)).round(3)


@probes("assign_clusters")
def assignment_inputs():
    yield POINTS, CENTROIDS
    yield (
        np.array([[1.0, 1, 1], [3, 0, 2], [2, 2, 0], [0, 5, 1], [2, 1, 7]]),
        np.array([[1.0, 1, 0], [3, 1, 0]]),
    )
    yield from scattered(1)
    yield (
        POINTS * 10**6,
        (CENTROIDS + 1) * 10**6,
    )  # Further than a search that starts from a large number can see.


@probes("update_centroids")
def update_inputs():
    yield POINTS, np.array([2, 0, 0, 0]), CENTROIDS
    for (X, centroids), used in zip(scattered(2), [[0, 2, 3], [4, 1, 0, 3, 2], [2, 1]], strict=True):
        yield X, np.resize(used, len(X)), centroids


def with_clusters_in_order(kmeans, X, centroids, steps):
    """Any numbering is right, so renumber the clusters by their first feature. Keep a malformed result."""
    result = kmeans(X, centroids, steps)
    try:
        found, clusters = (np.asarray(piece, dtype=float) for piece in result)
    except (TypeError, ValueError):
        return result
    if found.shape != centroids.shape or clusters.shape != (len(X),):
        return result
    order = np.argsort(found[:, 0])
    renumbered = {old: new for new, old in enumerate(order.tolist())}
    return found[order], np.array([renumbered.get(cluster, cluster) for cluster in clusters.tolist()])


@probes("kmeans", call=with_clusters_in_order)
def kmeans_inputs():
    yield np.array([[1.0], [2.0], [4.0], [9.0], [14.0]]), np.array([[1.0], [5.0]]), 1
    # Starting in one corner takes many steps, so that one step more or less shows.
    rng = np.random.default_rng(8)
    for m, n, k, steps in [(30, 2, 3, 2), (40, 3, 4, 3), (36, 2, 2, 3)]:
        X = rng.uniform(0, 8, (m, n)).round(3)
        yield X, X[np.argsort(X.sum(axis=1))[:k]], steps
