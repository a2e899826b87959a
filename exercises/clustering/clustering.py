"""Clustering with k-means. README.md has the lesson.

Throughout, for any m >= 1 examples, n >= 1 columns and k >= 1 clusters:

    X          shape (m, n), floats, one example to a row; there is no column of ones
    centroids  shape (k, n), floats, one centroid to a row
    clusters   shape (m,), each example's cluster: an integer from 0 to k - 1, a row number in centroids

No function may change the arrays that it is given.
"""

import numpy as np


def assign_clusters(X: np.ndarray, centroids: np.ndarray) -> np.ndarray:
    """Return clusters: for each row of X, the row number of the nearest centroid by Euclidean distance.

    If several centroids are equally near, take the one with the lowest number.
    """
    raise NotImplementedError


def update_centroids(X: np.ndarray, clusters: np.ndarray, centroids: np.ndarray) -> np.ndarray:
    """Return the new centroids, as a new array of shape (k, n).

    Row j is the mean of the rows of X that are in cluster j. If there are none, it is centroids[j] as it was.
    """
    raise NotImplementedError


def kmeans(X: np.ndarray, centroids: np.ndarray, steps: int) -> tuple[np.ndarray, np.ndarray]:
    """Take `steps` (at least 1) steps from the given centroids. Return (centroids, clusters).

    A step assigns and then updates, by the rules above. You may stop early once a step changes nothing.
    The clusters returned give each example's nearest centroid among the final ones.
    You may number the final clusters in any way, as long as clusters and centroids agree.
    """
    raise NotImplementedError
