import numpy as np
import pytest

from grader import assert_close


def assert_same_clusters(result, expected):
    """The same centroids and the same grouping, however the clusters are numbered."""
    centroids, clusters = assert_close(result, like=expected)
    right_centroids, right_clusters = expected
    assert np.isin(clusters, range(len(centroids))).all()
    assert_close(centroids[clusters.astype(int)], right_centroids[right_clusters])
    # Centroids without examples count too.
    gaps = np.linalg.norm(right_centroids[:, None] - centroids, axis=2)
    assert_close(centroids[gaps.argmin(axis=1)], right_centroids)


def unsettled(rng, reference, m, n, k, steps):
    """Examples and a start from which step number `steps` still changes some clusters."""
    while True:
        X = rng.uniform(-4, 6, (m, n))
        start = X[np.argsort(X.sum(axis=1))[:k]] + rng.normal(0, 0.01, (k, n))
        before, after = (reference.kmeans(X, start, s)[1] for s in [steps - 1, steps])
        if np.any(before != after):
            return X, start


@pytest.mark.part("assign_clusters", weight=2)
def test_nearest_centroid(student, reference, rng):
    """Each example gets its nearest centroid, for any number of examples, features and clusters."""
    for m, n, k in [(60, 2, 6), (80, 5, 4), (12, 1, 3), (2, 3, 5), (4, 2, 1)]:
        X, centroids = rng.normal(size=(m, n)), rng.normal(size=(k, n))
        assert_close(student.assign_clusters(X, centroids), reference.assign_clusters(X, centroids))


@pytest.mark.part("assign_clusters")
def test_straight_line_distance(student):
    """Distance is measured in a straight line, however far away the centroids are."""
    centroids = np.array([[5.0, 0.0], [3.0, 3.0], [-4.0, -4.0]])
    assert_close(
        student.assign_clusters(np.array([[0.0, 0.0], [-3.0, 0.0], [6.0, 1.0]]), centroids.copy()), [1, 2, 0]
    )
    assert_close(student.assign_clusters(np.array([[-3e5, 0.0], [0.0, 0.0]]), 1e5 * centroids), [2, 1])


@pytest.mark.part("assign_clusters")
def test_ties(student):
    """A tie goes to the lowest-numbered of the nearest centroids."""
    centroids = np.array([[8.0, 8.0], [0.0, 2.0], [2.0, 0.0], [4.0, 2.0]])
    assert_close(
        student.assign_clusters(np.array([[1.0, 1.0], [3.0, 1.0], [2.0, 2.0]]), centroids.copy()), [1, 2, 1]
    )
    assert_close(student.assign_clusters(np.array([[6.0, 5.0], [5.0, 2.0]]), centroids), [0, 3])


@pytest.mark.part("update_centroids", weight=2)
def test_cluster_means(student, reference, rng):
    """Each centroid moves to the mean of the examples in its cluster."""
    for m, n, k in [(17, 3, 4), (7, 5, 2), (9, 1, 3), (4, 2, 4), (5, 3, 1)]:
        arguments = rng.normal(3, 2, (m, n)), rng.permutation(m) % k, rng.normal(size=(k, n))
        assert_close(student.update_centroids(*arguments), reference.update_centroids(*arguments))


@pytest.mark.part("update_centroids")
def test_empty_clusters(student, rng):
    """A centroid with no examples stays where it is, whichever one it is."""
    for first, second in [(0, 1), (3, 1), (2, 0)]:
        X, centroids = rng.normal(size=(3, 2)), rng.normal(size=(4, 2))
        expected = centroids.copy()
        expected[first], expected[second] = (X[0] + X[2]) / 2, X[1]
        assert_close(student.update_centroids(X, np.array([first, second, first]), centroids), expected)


@pytest.mark.part("kmeans", weight=2)
def test_a_few_steps(student, reference, rng):
    """Exactly the given number of steps is taken, and the clusters belong to the final centroids."""
    for m, n, k, steps in [(20, 3, 2, 1), (30, 2, 3, 2), (40, 2, 4, 4)]:
        X, start = unsettled(rng, reference, m, n, k, steps)
        assert_same_clusters(student.kmeans(X, start, steps), reference.kmeans(X, start, steps))


@pytest.mark.part("kmeans")
def test_finds_groups(student, rng):
    """Groups that lie far apart are found, each with its centroid at its mean."""
    for n, k in [(3, 3), (5, 4)]:
        centres, groups = 20 * np.eye(k, n), rng.permutation(6 * k) % k
        X = centres[groups] + rng.uniform(-1, 1, (6 * k, n))
        means = np.array([X[groups == j].mean(axis=0) for j in range(k)])
        assert_same_clusters(student.kmeans(X, centres + rng.uniform(-2, 2, (k, n)), 10), (means, groups))


@pytest.mark.part("kmeans")
def test_stranded_centroid(student, reference, rng):
    """A centroid that attracts no examples stays put while the others move."""
    for steps in [2, 3]:
        X, start = unsettled(rng, reference, 25, 2, 2, steps)
        start = np.insert(start, 1, rng.uniform(50, 60, 2), axis=0)
        assert_same_clusters(student.kmeans(X, start, steps), reference.kmeans(X, start, steps))
