import numpy as np
import pytest

from grader import assert_close

VISITS = np.array([[1.0], [2.0], [4.0], [9.0], [14.0]])
START = np.array([[1.0], [5.0]])
POINTS = np.array([[0.0, 0.0], [4.0, 1.0], [2.0, 0.0], [1.0, 5.0]])
CENTROIDS = np.array([[4.0, 0.0], [0.0, 0.0], [0.0, 6.0]])


@pytest.mark.part("assign_clusters")
def test_lesson_clusters(student):
    """The clusters of the worked example come out."""
    assert_close(student.assign_clusters(VISITS, START), [0, 0, 1, 1, 1])
    assert_close(student.assign_clusters(VISITS, np.array([[1.5], [9.0]])), [0, 0, 0, 1, 1])


@pytest.mark.part("assign_clusters")
def test_two_features_and_a_tie(student):
    """Distance uses every feature, and a tie goes to the lowest-numbered centroid."""
    assert_close(student.assign_clusters(POINTS, CENTROIDS), [1, 0, 0, 2])
    assert_close(student.assign_clusters(POINTS, CENTROIDS[::-1].copy()), [1, 2, 1, 0])


@pytest.mark.part("assign_clusters")
def test_three_features(student):
    """Distance is measured in a straight line, through any number of features."""
    centroids = np.array([[0.0, 0.0, 3.0], [0.0, 2.0, 2.0], [9.0, 0.0, 0.0]])
    assert_close(student.assign_clusters(np.array([[0.0, 0.0, 0.0], [1.0, 0.0, 5.0]]), centroids), [1, 0])


@pytest.mark.part("update_centroids")
def test_means(student):
    """Each centroid moves to the mean of its examples, feature by feature."""
    assert_close(student.update_centroids(VISITS, np.array([0, 0, 1, 1, 1]), START), [[1.5], [9]])
    assert_close(
        student.update_centroids(POINTS, np.array([1, 0, 0, 2]), CENTROIDS), [[3, 0.5], [0, 0], [1, 5]]
    )


@pytest.mark.part("update_centroids")
def test_empty_cluster(student):
    """A centroid with no examples stays where it is."""
    assert_close(student.update_centroids(VISITS, np.array([1, 1, 1, 1, 1]), START), [[1], [6]])
    assert_close(
        student.update_centroids(POINTS, np.array([1, 0, 0, 1]), CENTROIDS), [[3, 0.5], [0.5, 2.5], [0, 6]]
    )


@pytest.mark.part("kmeans")
def test_lesson_steps(student):
    """The worked example ends at the right centroids, with clusters that agree with them."""
    for steps, low, high in [(1, 1.5, 9), (2, 7 / 3, 11.5), (10, 7 / 3, 11.5)]:
        centroids, clusters = assert_close(student.kmeans(VISITS, START, steps), like=(START, np.zeros(5)))
        assert_close(np.sort(centroids, axis=0), [[low], [high]])
        first = centroids.argmin()
        assert_close(clusters, [first] * 3 + [1 - first] * 2)
