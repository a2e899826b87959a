import numpy as np
import pytest

from grader import assert_close


def three_houses():
    """The lesson's sizes and prices."""
    return np.array([1.0, 2.0, 3.0]), np.array([2.0, 3.0, 7.0])


def four_points():
    """At theta = 2 the errors are 1, -1, 2 and -2."""
    return np.array([-1.0, 0.0, 2.0, 4.0]), np.array([-3.0, 1.0, 2.0, 10.0])


@pytest.mark.part("line_errors")
def test_lesson_errors(student):
    """The errors match the lesson's table, at theta = 1 and at theta = 3."""
    assert_close(student.line_errors(*three_houses(), 1.0), [-1.0, -1.0, -4.0])
    assert_close(student.line_errors(*three_houses(), 3.0), [1.0, 3.0, 2.0])


@pytest.mark.part("line_errors")
def test_four_errors(student):
    """Four examples have four errors."""
    assert_close(student.line_errors(*four_points(), 2.0), [1.0, -1.0, 2.0, -2.0])


@pytest.mark.part("line_cost")
def test_lesson_cost(student):
    """The cost matches the lesson's table, at theta = 1 and at theta = 2."""
    assert_close(student.line_cost(*three_houses(), 1.0), 3.0)
    assert_close(student.line_cost(*three_houses(), 2.0), 2 / 6)


@pytest.mark.part("line_cost")
def test_cost_of_four_points(student):
    """The cost is right for four examples whose errors add up to 0."""
    assert_close(student.line_cost(*four_points(), 2.0), 1.25)


@pytest.mark.part("cost_curve")
def test_lesson_curve(student):
    """The costs at theta = 0, 1, 2 and 3 match the lesson's table."""
    thetas = np.array([0.0, 1.0, 2.0, 3.0])
    assert_close(student.cost_curve(*three_houses(), thetas), [62 / 6, 3.0, 2 / 6, 14 / 6])


@pytest.mark.part("cost_curve")
def test_curve_keeps_the_order(student):
    """The costs come in the same order as the values of theta."""
    assert_close(student.cost_curve(*four_points(), np.array([2.0, 0.0])), [1.25, 14.25])


@pytest.mark.part("measured_slope")
def test_lesson_measurements(student):
    """The measured slopes match the lesson's table, for epsilon = 1 and 0.1."""
    assert_close(student.measured_slope(*three_houses(), 1.0, 1.0), -8 / 3)
    assert_close(student.measured_slope(*three_houses(), 1.0, 0.1), -14.3 / 3)


@pytest.mark.part("measured_slope")
def test_measures_a_rising_cost(student):
    """The measured slope is positive where the cost rises."""
    assert_close(student.measured_slope(*four_points(), 3.0, 0.5), 5.3125)


@pytest.mark.part("exact_slope")
def test_lesson_slopes(student):
    """The slopes match the lesson's worked example."""
    assert_close(student.exact_slope(*three_houses(), 1.0), -5.0)
    assert_close(student.exact_slope(*three_houses(), 1.5), -8 / 3)


@pytest.mark.part("exact_slope")
def test_slope_of_four_points(student):
    """The slope is right for four examples, on both sides of the lowest point."""
    assert_close(student.exact_slope(*four_points(), 2.0), -1.25)
    assert_close(student.exact_slope(*four_points(), 3.0), 4.0)


@pytest.mark.part("step_downhill")
def test_lesson_steps(student):
    """The first two steps match the lesson's worked example."""
    assert_close(student.step_downhill(*three_houses(), 1.0, 0.1), 1.5)
    assert_close(student.step_downhill(*three_houses(), 1.5, 0.1), 5.3 / 3)


@pytest.mark.part("step_downhill")
def test_step_from_the_right(student):
    """Where the slope is positive, a step lowers theta."""
    assert_close(student.step_downhill(*four_points(), 3.0, 0.2), 2.2)
