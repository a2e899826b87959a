import numpy as np
import pytest

from grader import assert_close


def three_houses():
    """The lesson's worked example."""
    return np.array([[1.0, 1.0], [1.0, 2.0], [1.0, 3.0]]), np.array([2.0, 3.0, 7.0]), np.array([0.0, 1.0])


def two_features():
    X = np.array([[1.0, 2.0, 0.0], [1.0, 0.0, 1.0], [1.0, 1.0, -1.0], [1.0, -1.0, 2.0]])
    return X, np.array([3.0, 1.0, 0.0, 0.0]), np.array([1.0, 2.0, -1.0])


@pytest.mark.part("sgd_epoch")
def test_epoch_row_by_row(student):
    """Epochs over the first one, two and three houses match the rows of the lesson's table."""
    X, y, theta = three_houses()
    for m, expected in [(1, [0.1, 1.1]), (2, [0.17, 1.24]), (3, [0.481, 2.173])]:
        assert_close(student.sgd_epoch(X[:m], y[:m], theta, 0.1), expected)


@pytest.mark.part("sgd_epoch")
def test_epoch_with_two_features(student):
    """Each row updates every parameter, however many there are."""
    assert_close(student.sgd_epoch(*two_features(), 0.5), [-0.5, 0.5, -1.5])


@pytest.mark.part("minibatch_epoch")
def test_full_batches(student):
    """Each of two full batches makes one step, with its mean gradient."""
    assert_close(student.minibatch_epoch(*two_features(), 0.5, 2), [0.5625, -0.0625, 0.75])


@pytest.mark.part("minibatch_epoch")
def test_short_last_batch(student):
    """A shorter last batch is used, and averaged over its own rows, as in the lesson."""
    assert_close(student.minibatch_epoch(*three_houses(), 0.1, 2), [0.445, 2.185])


@pytest.mark.part("minibatch_epoch")
def test_extreme_sizes(student):
    """Batches of one give stochastic descent, and a size of m or more gives one batch step."""
    for batch_size, expected in [(1, [0.481, 2.173]), (3, [0.2, 1.5]), (10, [0.2, 1.5])]:
        assert_close(student.minibatch_epoch(*three_houses(), 0.1, batch_size), expected)
