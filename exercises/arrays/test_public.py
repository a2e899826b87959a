import numpy as np
import pytest

from grader import assert_close


def fruit():
    """The lesson's table."""
    return np.array([[1.0, 3.0], [2.0, 8.0], [6.0, 4.0]])


def square():
    """A wrong axis raises no error on this one."""
    return np.array([[1.0, 2.0, 7.0], [2.0, 1.0, 2.0], [3.0, 9.0, 3.0]])


@pytest.mark.part("squared_distance")
def test_lesson_distance(student):
    """The squared distance matches the lesson's worked example."""
    assert_close(student.squared_distance(np.array([1.0, 2.0, 3.0]), np.array([4.0, 0.0, 2.0])), 14.0)


@pytest.mark.part("squared_distance")
def test_other_lengths(student):
    """Vectors of any length work."""
    assert_close(student.squared_distance(np.array([1.0, 2.0]), np.array([4.0, 0.0])), 13.0)
    assert_close(student.squared_distance(np.array([5.0, 1.0, 0.0, 2.0]), np.ones(4)), 18.0)


@pytest.mark.part("get_column")
def test_lesson_columns(student):
    """The apples and the pears of the lesson's table come out."""
    assert_close(student.get_column(fruit(), 0), [1.0, 2.0, 6.0])
    assert_close(student.get_column(fruit(), 1), [3.0, 8.0, 4.0])


@pytest.mark.part("get_column")
def test_third_column(student):
    """A table with three columns works."""
    assert_close(student.get_column(square(), 2), [7.0, 2.0, 3.0])


@pytest.mark.part("column_means")
def test_lesson_means(student):
    """The means match the lesson's worked example."""
    assert_close(student.column_means(fruit()), [3.0, 5.0])


@pytest.mark.part("column_means")
def test_means_of_a_wide_table(student):
    """A table with two rows and three columns has three means."""
    assert_close(student.column_means(square()[:2]), [1.5, 1.5, 4.5])


@pytest.mark.part("subtract_means")
def test_lesson_differences(student):
    """The new table matches the lesson's worked example."""
    assert_close(student.subtract_means(fruit()), [[-2.0, -2.0], [-1.0, 3.0], [3.0, -1.0]])


@pytest.mark.part("subtract_means")
def test_differences_in_a_square_table(student):
    """In a square table too, each column loses its own mean."""
    assert_close(student.subtract_means(square()), [[-1.0, -2.0, 3.0], [0.0, -3.0, -2.0], [1.0, 5.0, -1.0]])


@pytest.mark.part("row_shares")
def test_lesson_shares(student):
    """The shares match the lesson's worked example."""
    assert_close(student.row_shares(fruit()), [[0.25, 0.75], [0.2, 0.8], [0.6, 0.4]])


@pytest.mark.part("row_shares")
def test_shares_in_other_tables(student):
    """Each row is divided by its own total, in a square table and in a wide one."""
    shares = [[0.1, 0.2, 0.7], [0.4, 0.2, 0.4], [0.2, 0.6, 0.2]]
    assert_close(student.row_shares(square()), shares)
    assert_close(student.row_shares(square()[:2]), shares[:2])


@pytest.mark.part("bills")
def test_lesson_bills(student):
    """The bills match the lesson's worked example."""
    assert_close(student.bills(fruit(), np.array([2.0, 3.0])), [11.0, 28.0, 24.0])


@pytest.mark.part("bills")
def test_three_products(student):
    """Every product counts, however many there are."""
    assert_close(student.bills(square(), np.array([4.0, 1.0, 2.0])), [20.0, 13.0, 27.0])
