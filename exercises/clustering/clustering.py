"""Clustering with k-means. README.md has the lesson.

Throughout, for any m >= 1 examples, n >= 1 features and k >= 1 clusters:

    X          shape (m, n), floats, one example to a row; there is no column of ones
    centroids  shape (k, n), floats, one centroid to a row
    labels     shape (m,), integers from 0 to k - 1; each is a row number in centroids

No function may change the arrays that it is given.
"""

import numpy as np


def assign_clusters(X: np.ndarray, centroids: np.ndarray) -> np.ndarray:
    """Return labels: for each row of X, the row number of the nearest centroid by Euclidean distance.

    If several centroids are equally near, take the one with the lowest number.
    """
    raise NotImplementedError


def update_centroids(X: np.ndarray, labels: np.ndarray, centroids: np.ndarray) -> np.ndarray:
    """Return the new centroids, as a new array of shape (k, n).

    Row j is the mean of the rows of X whose label is j. If there are none, it is centroids[j] as it was.
    """
    raise NotImplementedError


def kmeans(X: np.ndarray, centroids: np.ndarray, steps: int) -> tuple[np.ndarray, np.ndarray]:
    """Take `steps` (at least 1) steps from the given centroids. Return (centroids, labels).

    A step assigns and then updates, by the rules above. You may stop early once a step changes nothing.
    The labels returned give each example's nearest centroid among the final ones.
    You may number the final clusters in any way, as long as labels and centroids agree.
    """
    raise NotImplementedError
