import numpy as np
import pytest

from grader import assert_close

# Each group has a table that is not square and has several rows and columns, so no group passes by symmetry.
SHAPES = [[(6, 2), (9, 4)], [(4, 4), (3, 7)], [(1, 3), (5, 1), (2, 5)]]


def table(rng, m, n):
    return rng.uniform(-4, 9, (m, n))


def by_hand():
    """The columns add up to 6, 10 and 14, and the rows to 10 and 20."""
    return np.array([[5.0, 1.0, 4.0], [1.0, 9.0, 10.0]])


@pytest.mark.part("squared_distance")
def test_distance_by_hand(student):
    """The squared distance matches values worked out by hand, and is 0 from a vector to itself."""
    a = np.array([2.0, -1.0, 5.0, 0.5])
    assert_close(student.squared_distance(a, np.array([-1.0, 3.0, 5.0, 2.5])), 29.0)
    assert_close(student.squared_distance(a, a.copy()), 0.0)


@pytest.mark.part("squared_distance")
@pytest.mark.parametrize("lengths", [(3, 8), (1, 2, 30)])
def test_distance(student, reference, rng, lengths):
    """Every difference is squared and then added, for vectors of any length."""
    for n in lengths:
        a, b = table(rng, 2, n)
        assert_close(student.squared_distance(a, b), reference.squared_distance(a, b))


@pytest.mark.part("get_column")
@pytest.mark.parametrize("shapes", SHAPES)
def test_columns(student, reference, rng, shapes):
    """Each column comes out as a vector, for any number of rows and columns."""
    for m, n in shapes:
        X = table(rng, m, n)
        for j in range(n):
            assert_close(student.get_column(X, j), reference.get_column(X, j))


@pytest.mark.part("column_means")
def test_means_by_hand(student):
    """The means match values worked out by hand."""
    assert_close(student.column_means(by_hand()), [3.0, 5.0, 7.0])
    assert_close(student.column_means(np.array([[1.0, -2.0], [1.0, 0.0], [7.0, -1.0]])), [3.0, -1.0])


@pytest.mark.part("column_means")
@pytest.mark.parametrize("shapes", SHAPES)
def test_means(student, reference, rng, shapes):
    """There is one mean for each column, for any number of rows and columns."""
    for m, n in shapes:
        X = table(rng, m, n)
        assert_close(student.column_means(X), reference.column_means(X))


@pytest.mark.part("subtract_means")
def test_differences_by_hand(student):
    """The new table matches values worked out by hand."""
    assert_close(student.subtract_means(by_hand()), [[2.0, -4.0, -3.0], [-2.0, 4.0, 3.0]])
    assert_close(student.subtract_means(np.array([[1.0], [1.0], [7.0]])), [[-2.0], [-2.0], [4.0]])


@pytest.mark.part("subtract_means")
@pytest.mark.parametrize("shapes", SHAPES)
def test_differences(student, reference, rng, shapes):
    """Each column loses its own mean, for any number of rows and columns."""
    for m, n in shapes:
        X = table(rng, m, n)
        assert_close(student.subtract_means(X), reference.subtract_means(X))


@pytest.mark.part("row_shares")
def test_shares_by_hand(student):
    """The shares match values worked out by hand."""
    assert_close(student.row_shares(by_hand()), [[0.5, 0.1, 0.4], [0.05, 0.45, 0.5]])
    assert_close(student.row_shares(np.array([[0.1, 0.3]])), [[0.25, 0.75]])


@pytest.mark.part("row_shares")
@pytest.mark.parametrize("shapes", SHAPES)
def test_shares(student, reference, rng, shapes):
    """Each row is divided by its own total, for any number of rows and columns."""
    for m, n in shapes:
        X = rng.uniform(0.1, 9, (m, n))
        assert_close(student.row_shares(X), reference.row_shares(X))


@pytest.mark.part("bills")
def test_bills_by_hand(student):
    """The bills match values worked out by hand."""
    assert_close(student.bills(by_hand(), np.array([2.0, 0.5, 3.0])), [22.5, 36.5])
    assert_close(student.bills(by_hand(), np.array([0.0, 1.0, 2.0])), [9.0, 29.0])


@pytest.mark.part("bills")
@pytest.mark.parametrize("shapes", SHAPES)
def test_bills(student, reference, rng, shapes):
    """There is one bill for each customer, for any number of customers and products."""
    for m, n in shapes:
        X = rng.uniform(0, 9, (m, n))
        prices = rng.uniform(0.5, 6, n)
        assert_close(student.bills(X, prices), reference.bills(X, prices))
