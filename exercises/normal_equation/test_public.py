import numpy as np
import pytest

from grader import assert_close


def three_houses():
    """The lesson's worked example."""
    return np.array([[1.0, 1.0], [1.0, 2.0], [1.0, 3.0]]), np.array([2.0, 3.0, 7.0])


@pytest.mark.part("add_intercept")
def test_ones_come_first(student):
    """A column of ones goes in front of the features."""
    assert_close(student.add_intercept(np.array([[1.0], [2.0], [3.0]])), three_houses()[0])
    raw = np.array([[4.0, 5.0, 6.0], [7.0, 8.0, 9.0]])
    assert_close(student.add_intercept(raw), np.array([[1.0, 4.0, 5.0, 6.0], [1.0, 7.0, 8.0, 9.0]]))


@pytest.mark.part("normal_equation")
def test_best_line(student):
    """The best line matches the lesson's worked example."""
    assert_close(student.normal_equation(*three_houses()), [-1.0, 2.5])


@pytest.mark.part("normal_equation")
def test_exact_plane(student):
    """Targets without noise give back the parameters that made them."""
    X = np.array([[1.0, 2.0, 0.0], [1.0, 1.0, 3.0], [1.0, 0.0, 1.0], [1.0, 4.0, 2.0]])
    assert_close(student.normal_equation(X, X @ [3.0, -2.0, 0.5]), [3.0, -2.0, 0.5])


@pytest.mark.part("standardize")
def test_columns(student):
    """Each column is scaled on its own, as the sizes are in the lesson."""
    scaled = student.standardize(np.array([[1.0, 50.0], [2.0, 10.0], [3.0, 30.0]]))
    assert_close(scaled, np.sqrt(1.5) * np.array([[-1.0, 1.0], [0.0, -1.0], [1.0, 0.0]]))


@pytest.mark.part("standardize")
def test_constant_column(student):
    """A constant column becomes zeros. Its standard deviation is 0, so it must not be divided by that."""
    scaled = student.standardize(np.array([[1.0, 7.0, 8.0], [5.0, 7.0, 2.0]]))
    assert_close(scaled, np.array([[-1.0, 0.0, 1.0], [1.0, 0.0, -1.0]]))


@pytest.mark.part("gaussian_log_likelihood")
def test_log_likelihood(student):
    """The log-likelihood matches the lesson's worked example, for both lines."""
    assert_close(student.gaussian_log_likelihood(*three_houses(), np.array([-1.0, 2.5]), 1.0), -3.506816)
    assert_close(student.gaussian_log_likelihood(*three_houses(), np.array([0.0, 1.0]), 1.0), -11.756816)


@pytest.mark.part("gaussian_log_likelihood")
def test_other_sigmas(student):
    """sigma is the standard deviation, and the result stays finite when the densities are tiny."""
    assert_close(student.gaussian_log_likelihood(*three_houses(), np.array([0.0, 1.0]), 3.0), -7.052652)
    assert_close(student.gaussian_log_likelihood(*three_houses(), np.array([0.0, 1.0]), 0.1), -895.84906)
