import numpy as np
import pytest

from grader import assert_close

X_TRAIN, Y_TRAIN = np.array([0.0, 1.0, 2.0]), np.array([0.0, 2.0, 1.0])
X_VAL, Y_VAL = np.array([0.5, 3.0]), np.array([1.0, 2.0])


@pytest.mark.part("polynomial_features")
def test_powers(student):
    """The columns are the powers of x, from 0 up to the degree."""
    assert_close(student.polynomial_features(np.array([2.0, -3.0]), 3), [[1, 2, 4, 8], [1, -3, 9, -27]])
    assert_close(student.polynomial_features(np.array([2.0, -3.0, 5.0]), 0), [[1], [1], [1]])


@pytest.mark.part("fit_polynomial")
def test_lesson_fits(student):
    """The line and the parabola of the worked example are found."""
    assert_close(student.fit_polynomial(X_TRAIN, Y_TRAIN, 1), [0.5, 0.5])
    assert_close(student.fit_polynomial(X_TRAIN, Y_TRAIN, 2), [0, 3.5, -1.5], atol=1e-6)


@pytest.mark.part("polynomial_cost")
def test_lesson_costs(student):
    """The validation costs of the worked example come out."""
    assert_close(student.polynomial_cost(X_VAL, Y_VAL, np.array([0.5, 0.5])), 0.015625)
    assert_close(student.polynomial_cost(X_VAL, Y_VAL, np.array([0.0, 3.5, -1.5])), 6.28515625)


@pytest.mark.part("choose_degree")
def test_lesson_choice(student):
    """The listed degree with the lowest validation cost is chosen in the worked example."""
    assert_close(student.choose_degree(X_TRAIN, Y_TRAIN, X_VAL, Y_VAL, [0, 1, 2]), 1)
    assert_close(student.choose_degree(X_TRAIN, Y_TRAIN, X_VAL, Y_VAL, [0, 2]), 0)


@pytest.mark.part("choose_degree")
def test_degree_not_position(student):
    """The result is a degree, not a position in the list, and a tie goes to the smallest."""
    x = np.array([-2.0, -1.0, 0.0, 1.0, 2.0])
    assert_close(student.choose_degree(x, x**3, X_VAL, X_VAL**3, [1, 3]), 3)
    assert_close(student.choose_degree(x, np.zeros(5), X_VAL, Y_VAL, [2, 3, 4]), 2)


@pytest.mark.part("choose_degree")
def test_later_degree_wins(student):
    """A later degree wins even though the validation cost rose on the way to it."""
    x, x_val = np.array([0.0, 1.0, 2.0, 3.0]), np.array([-3.0, -2.0])
    assert_close(student.choose_degree(x, x**2, x_val, x_val**2, [0, 1, 2]), 2)


@pytest.mark.part("learning_curve")
def test_lesson_curve(student):
    """Both costs are right for a line through two, then three, examples."""
    # The first two examples give the line 2x, which predicts 1 and 6 on the validation set.
    curves = student.learning_curve(X_TRAIN, Y_TRAIN, X_VAL, Y_VAL, 1, [2, 3])
    assert_close(curves, (np.array([0, 0.25]), np.array([4, 0.015625])))
    curves = student.learning_curve(X_TRAIN, Y_TRAIN, X_VAL, Y_VAL, 0, [1, 2])
    assert_close(curves, (np.array([0, 0.5]), np.array([1.25, 0.25])))
