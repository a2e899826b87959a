import numpy as np
import pytest

from grader import assert_close


def problem(rng, m, n):
    """Noisy targets and a start away from zero, so that every row and their order leave a trace."""
    X = np.column_stack([np.ones(m), rng.uniform(-1, 2, (m, n - 1))])
    theta = rng.uniform(0.5, 2, n) * rng.choice([-1, 1], n)
    return X, rng.uniform(-4, 8, m), theta, rng.uniform(0.04, 0.15)


def by_hand():
    X = np.array([[1.0, 1.0, 0.0], [1.0, 0.0, 2.0], [1.0, -1.0, 1.0]])
    return X, np.array([1.0, 4.0, -2.0]), np.array([2.0, 1.0, -1.0])


@pytest.mark.part("sgd_epoch")
def test_epoch_by_hand(student):
    """An epoch matches ones worked out by hand."""
    assert_close(student.sgd_epoch(*by_hand(), 0.5), [-1.25, 4.75, -0.75])
    assert_close(student.sgd_epoch(*by_hand(), 1.0), [-14.0, 19.0, -9.0])


@pytest.mark.part("sgd_epoch")
@pytest.mark.parametrize("shapes", [[(20, 2), (6, 2)], [(13, 4), (8, 3)], [(1, 3), (3, 6), (5, 1)]])
def test_epoch(student, reference, rng, shapes):
    """Every row makes one step, in order, whatever the numbers of rows and columns."""
    for m, n in shapes:
        arguments = problem(rng, m, n)
        assert_close(student.sgd_epoch(*arguments), reference.sgd_epoch(*arguments))


@pytest.mark.part("sgd_epoch")
def test_data_in_two_pieces(student, reference, rng):
    """Reading the data in two pieces, one after the other, is the same as reading it whole."""
    X, y, theta, alpha = problem(rng, 10, 3)
    expected = reference.sgd_epoch(X, y, theta, alpha)
    midway = assert_close(student.sgd_epoch(X[:4], y[:4], theta, alpha), like=expected)
    assert_close(student.sgd_epoch(X[4:], y[4:], midway, alpha), expected)


@pytest.mark.part("minibatch_epoch")
def test_batches_by_hand(student):
    """An epoch of batches matches ones worked out by hand."""
    assert_close(student.minibatch_epoch(*by_hand(), 0.5, 2), [0.0, 3.0, -1.5])
    assert_close(student.minibatch_epoch(*by_hand(), 0.3, 3), [2.0, 1.0, -0.4])


@pytest.mark.part("minibatch_epoch")
@pytest.mark.parametrize(("m", "n", "batch_size"), [(12, 2, 3), (10, 4, 5)])
def test_full_batches(student, reference, rng, m, n, batch_size):
    """Each batch makes one step with its mean gradient, from where the last batch ended."""
    arguments = *problem(rng, m, n), batch_size
    assert_close(student.minibatch_epoch(*arguments), reference.minibatch_epoch(*arguments))


@pytest.mark.part("minibatch_epoch")
@pytest.mark.parametrize(("m", "n", "batch_size"), [(13, 3, 4), (17, 4, 7)])
def test_short_last_batch(student, reference, rng, m, n, batch_size):
    """Rows left over form a last batch, which is averaged over its own size."""
    arguments = *problem(rng, m, n), batch_size
    assert_close(student.minibatch_epoch(*arguments), reference.minibatch_epoch(*arguments))


@pytest.mark.part("minibatch_epoch")
def test_batches_of_one(student, reference, rng):
    """Batches of one row give stochastic descent."""
    arguments = problem(rng, 7, 3)
    expected = reference.sgd_epoch(*arguments)
    assert_close(student.minibatch_epoch(*arguments, 1), expected)


@pytest.mark.part("minibatch_epoch")
def test_one_batch(student, rng):
    """A batch size of m or more gives a single step of batch descent."""
    for batch_size in (6, 50):
        X, y, theta, alpha = problem(rng, 6, 4)
        expected = theta - alpha * X.T @ (X @ theta - y) / 6
        assert_close(student.minibatch_epoch(X, y, theta, alpha, batch_size), expected)
