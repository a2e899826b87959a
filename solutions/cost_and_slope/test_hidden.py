import numpy as np
import pytest

from grader import assert_close

SIZES = [(3, 8), (1, 2, 25)]


def problem(rng, m):
    """Features off centre and a theta away from 0 and 1, where wrong formulas cannot agree by chance."""
    theta = float(rng.uniform(1.5, 3) * rng.choice([-1, 1]))
    return rng.uniform(-1, 4, m), rng.uniform(-4, 8, m), theta


def by_hand():
    """At theta = 3 the errors are 2, -1, 3, -2 and 1. The cost is (15 theta^2 - 60 theta + 64) / 10."""
    return np.array([2.0, -1.0, 3.0, 0.0, 1.0]), np.array([4.0, -2.0, 6.0, 2.0, 2.0])


@pytest.mark.part("line_errors")
def test_errors_by_hand(student):
    """The errors match values worked out by hand."""
    assert_close(student.line_errors(*by_hand(), 3.0), [2.0, -1.0, 3.0, -2.0, 1.0])
    assert_close(student.line_errors(*by_hand(), 0.0), [-4.0, 2.0, -6.0, -2.0, -2.0])


@pytest.mark.part("line_errors")
@pytest.mark.parametrize("sizes", SIZES)
def test_errors(student, reference, rng, sizes):
    """Each error is the prediction minus the label, for any number of examples."""
    for m in sizes:
        arguments = problem(rng, m)
        assert_close(student.line_errors(*arguments), reference.line_errors(*arguments))


@pytest.mark.part("line_cost")
def test_cost_by_hand(student):
    """The cost matches values worked out by hand, and is 0 for a perfect fit."""
    x, _ = by_hand()
    assert_close(student.line_cost(*by_hand(), 3.0), 1.9)
    assert_close(student.line_cost(*by_hand(), -1.0), 13.9)
    assert_close(student.line_cost(x, 2.5 * x, 2.5), 0.0)


@pytest.mark.part("line_cost")
@pytest.mark.parametrize("sizes", SIZES)
def test_cost(student, reference, rng, sizes):
    """The cost is the sum of the squared errors divided by 2m, for any number of examples."""
    for m in sizes:
        arguments = problem(rng, m)
        assert_close(student.line_cost(*arguments), reference.line_cost(*arguments))


@pytest.mark.part("cost_curve")
def test_curve_by_hand(student):
    """The costs match values worked out by hand, in the order given."""
    assert_close(student.cost_curve(*by_hand(), np.array([3.0, -1.0, 2.0, 3.0])), [1.9, 13.9, 0.4, 1.9])
    assert_close(student.cost_curve(*by_hand(), np.array([0.0, 1.0])), [6.4, 1.9])


@pytest.mark.part("cost_curve")
@pytest.mark.parametrize("sizes", [[(3, 7), (9, 4)], [(4, 4), (6, 1), (1, 3)]])
def test_curve(student, reference, rng, sizes):
    """There is one cost for each value of theta, however many values and examples there are."""
    for m, count in sizes:
        x, y, _ = problem(rng, m)
        thetas = rng.uniform(-3, 4, count)
        assert_close(student.cost_curve(x, y, thetas), reference.cost_curve(x, y, thetas))


@pytest.mark.part("measured_slope")
def test_measurements_by_hand(student):
    """The measured slopes match values worked out by hand, for a large epsilon and a small one."""
    assert_close(student.measured_slope(*by_hand(), 3.0, 2.0), 6.0)
    assert_close(student.measured_slope(*by_hand(), 0.0, 0.01), -5.985)


@pytest.mark.part("measured_slope")
@pytest.mark.parametrize("sizes", SIZES)
def test_measurements(student, reference, rng, sizes):
    """The change in the cost is divided by epsilon, for any number of examples."""
    for m in sizes:
        arguments = *problem(rng, m), rng.uniform(0.1, 0.8)
        assert_close(student.measured_slope(*arguments), reference.measured_slope(*arguments))


@pytest.mark.part("exact_slope")
def test_slope_by_hand(student):
    """The slope matches values worked out by hand, and is 0 at the lowest point."""
    assert_close(student.exact_slope(*by_hand(), 3.0), 3.0)
    assert_close(student.exact_slope(*by_hand(), -1.0), -9.0)
    assert_close(student.exact_slope(*by_hand(), 2.0), 0.0)


@pytest.mark.part("exact_slope")
@pytest.mark.parametrize("sizes", SIZES)
def test_slope(student, reference, rng, sizes):
    """The slope is the mean of error times x, for any number of examples."""
    for m in sizes:
        arguments = problem(rng, m)
        assert_close(student.exact_slope(*arguments), reference.exact_slope(*arguments))


@pytest.mark.part("step_downhill")
def test_steps_by_hand(student):
    """Steps match values worked out by hand, and a step from the lowest point stays there."""
    assert_close(student.step_downhill(*by_hand(), 3.0, 0.2), 2.4)
    assert_close(student.step_downhill(*by_hand(), -1.0, 0.1), -0.1)
    assert_close(student.step_downhill(*by_hand(), 2.0, 0.3), 2.0)


@pytest.mark.part("step_downhill")
@pytest.mark.parametrize("sizes", SIZES)
def test_steps(student, reference, rng, sizes):
    """One step is taken, with a small learning rate or a large one, for any number of examples."""
    for m in sizes:
        for alpha in (rng.uniform(0.02, 0.2), rng.uniform(1.5, 3)):
            arguments = *problem(rng, m), alpha
            assert_close(student.step_downhill(*arguments), reference.step_downhill(*arguments))
