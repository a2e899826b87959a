import numpy as np
import pytest

from grader import assert_close


def slope_of_square(theta):
    return 2 * np.asarray(theta)


@pytest.mark.part("cost_surface")
def test_surface(student):
    """The surface has a row for each intercept and a column for each slope."""
    X, y = np.array([[1.0, 1.0], [1.0, 2.0], [1.0, 3.0]]), np.array([2.0, 3.0, 7.0])
    surface = student.cost_surface(X, y, np.array([-1.0, 0.0]), np.array([0.0, 1.0, 2.5]))
    assert_close(surface, np.array([[89 / 6, 5.5, 0.25], [62 / 6, 3.0, 0.75]]))


@pytest.mark.part("numerical_gradient")
def test_slope_of_a_cube(student):
    """The slope of theta cubed is 12 at 2, and 3 at -1."""
    assert_close(student.numerical_gradient(lambda theta: theta[0] ** 3, np.array([2.0])), [12.0])
    assert_close(student.numerical_gradient(lambda theta: theta[0] ** 3, np.array([-1.0])), [3.0])


@pytest.mark.part("numerical_gradient")
def test_slopes_of_a_product(student):
    """Each entry is nudged on its own, with the others left as given."""
    assert_close(student.numerical_gradient(np.prod, np.array([2.0, 3.0, -1.0])), [-3.0, -2.0, 6.0])


@pytest.mark.part("theta_converged")
def test_move_of_five(student):
    """A move of 3 one way and 4 another is below a tolerance of 6, but not of 5 or 4.5."""
    old, new = np.array([1.0, 2.0]), np.array([4.0, -2.0])
    for tolerance, expected in [(6.0, True), (5.0, False), (4.5, False)]:
        assert_close(student.theta_converged(old, new, tolerance), expected)


@pytest.mark.part("cost_converged")
def test_change_in_cost(student):
    """A small change passes in either direction; a large one, or one equal to the tolerance, does not."""
    for new, expected in [(3.75, True), (4.25, True), (1.0, False), (9.0, False), (3.5, False)]:
        assert_close(student.cost_converged(4.0, new, 0.5), expected)


@pytest.mark.part("minimize")
def test_stops_by_tolerance(student):
    """Descent stops as in the lesson's worked example, and after one step where the slope is zero."""
    assert_close(student.minimize(slope_of_square, np.array([4.0]), 0.25, 0.3, 50), (np.array([0.25]), 4))
    assert_close(student.minimize(slope_of_square, np.array([0.0]), 0.25, 0.3, 50), (np.array([0.0]), 1))


@pytest.mark.part("minimize")
def test_stops_at_the_limit(student):
    """Descent stops at max_steps when theta is still moving."""
    result = student.minimize(slope_of_square, np.array([4.0, -8.0]), 0.25, 0.01, 3)
    assert_close(result, (np.array([0.5, -1.0]), 3))


@pytest.mark.part("diagnose_rate")
def test_rates_from_the_lesson(student):
    """The lesson's rates of 0.01, 0.25 and 1.1 are slow, converged and diverging."""
    assert_close(student.diagnose_rate(np.array([15.37, 14.76, 14.17, 13.61]), 0.3), "slow")
    assert_close(student.diagnose_rate(np.array([4.0, 1.0, 0.25, 0.0625]), 0.3), "converged")
    assert_close(student.diagnose_rate(np.array([23.04, 33.18, 47.78, 68.8]), 0.3), "diverging")


@pytest.mark.part("diagnose_rate")
def test_overflow(student):
    """An infinite or NaN cost means diverging. No `<` or `>` with NaN holds, so it needs its own test."""
    assert_close(student.diagnose_rate(np.array([5.0, np.nan, np.nan]), 0.1), "diverging")
    assert_close(student.diagnose_rate(np.array([np.inf, np.inf]), 0.1), "diverging")
    assert_close(student.diagnose_rate(np.array([5e30, 4e30]), 0.1), "slow")


@pytest.mark.part("diagnose_rate")
def test_rises(student):
    """An earlier rise means diverging, but a rise smaller than the tolerance does not."""
    assert_close(student.diagnose_rate(np.array([5.0, 2.0, 3.0, 1.0]), 0.1), "diverging")
    assert_close(student.diagnose_rate(np.array([5.0, 2.0, 2.01]), 0.1), "converged")


@pytest.mark.part("diagnose_rate")
def test_flat_ground(student):
    """A small step shows convergence only if it is the last."""
    assert_close(student.diagnose_rate(np.array([5.0, 4.99, 3.0]), 0.1), "slow")
    assert_close(student.diagnose_rate(np.array([5.0, 3.0, 2.99]), 0.1), "converged")
