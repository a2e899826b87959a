import numpy as np
import pytest

from grader import assert_close

X = np.array([[1.0, 10.0], [5.0, 30.0]])


@pytest.mark.part("column_means")
def test_means(student):
    """The means of two columns."""
    assert_close(student.column_means(X), np.array([3.0, 20.0]))


@pytest.mark.part("standardize")
def test_two_rows(student):
    """Two rows become -1 and 1."""
    assert_close(student.standardize(X), np.array([[-1.0, -1.0], [1.0, 1.0]]))
