import numpy as np
import pytest

from grader import assert_close

X = np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 2.0]])
Y = np.array([0.0, 1.0, 4.0])
QUERY = np.array([1.0, 1.0])
PLANE = np.array([[1.0, 0.0, 0.0], [1.0, 3.0, 4.0], [1.0, 0.0, 2.0], [1.0, -1.0, 1.0]])


@pytest.mark.part("lwr_weights")
def test_lesson_weights(student):
    """The weights of the worked example come out, for both bandwidths."""
    assert_close(student.lwr_weights(X, QUERY, 1.0), np.exp([-0.5, 0, -0.5]))
    assert_close(student.lwr_weights(X, QUERY, 0.5), np.exp([-2, 0, -2]))


@pytest.mark.part("lwr_weights")
def test_two_features(student):
    """The squared distance adds up the squared differences of all columns."""
    assert_close(student.lwr_weights(PLANE, PLANE[0], 5.0), np.exp(-np.array([0, 25, 4, 2]) / 50))
    assert_close(student.lwr_weights(PLANE, PLANE[2], 3.0), np.exp(-np.array([4, 13, 0, 2]) / 18))


@pytest.mark.part("lwr_predict")
def test_lesson_predictions(student):
    """The predictions of the worked example come out, for both bandwidths."""
    assert_close(student.lwr_predict(X, Y, QUERY, 1.0), 1.548137, rtol=1e-4)
    assert_close(student.lwr_predict(X, Y, QUERY, 0.5), 1.213014, rtol=1e-4)


@pytest.mark.part("lwr_predict")
def test_exact_plane(student):
    """Examples that lie exactly on a plane give a prediction on that plane."""
    y = PLANE @ [1.0, 2.0, -1.0]
    assert_close(student.lwr_predict(PLANE, y, np.array([1.0, 2.0, 1.0]), 2.0), 4, rtol=1e-4)
    assert_close(student.lwr_predict(PLANE, y, np.array([1.0, 0.0, 3.0]), 3.0), -2, rtol=1e-4)
