import numpy as np
import pytest

from grader import assert_close


def signed(rng, size):
    """Values of either sign that keep away from zero."""
    return rng.uniform(0.5, 2, size) * rng.choice([-1, 1], size)


def bowl(rng, n):
    """The gradient of a bowl whose curvatures lie between 1 and 3, and the bottom of that bowl."""
    axes = np.linalg.qr(rng.normal(size=(n, n)))[0]
    curvature, bottom = axes @ np.diag(rng.uniform(1, 3, n)) @ axes.T, signed(rng, n)
    return lambda theta: curvature @ (theta - bottom), bottom


def falling(rng, drops):
    """A history of costs that falls by each of the drops in turn."""
    return rng.uniform(30, 50) - np.cumsum([0, *drops])


@pytest.mark.part("cost_surface")
def test_surface_by_hand(student):
    """The surface matches costs worked out by hand."""
    X, y = np.array([[1.0, 0.0], [1.0, 2.0]]), np.array([1.0, 5.0])
    a, b = np.array([0.0, 1.0]), np.array([0.0, 2.0, 3.0])
    assert_close(
        student.cost_surface(X.copy(), y.copy(), a.copy(), b.copy()), np.array([[26, 2, 2], [16, 0, 4]]) / 4
    )
    assert_close(student.cost_surface(X, y, b, a), np.array([[26, 10], [10, 2], [8, 4]]) / 4)


@pytest.mark.part("cost_surface")
@pytest.mark.parametrize(("m", "rows", "columns"), [(9, 4, 4), (6, 3, 5), (13, 5, 2)])
def test_surface(student, reference, rng, m, rows, columns):
    """Each entry is the cost at its row's intercept and its column's slope."""
    X = np.column_stack([np.ones(m), rng.uniform(-1, 3, m)])
    arguments = X, rng.uniform(-3, 6, m), signed(rng, rows), signed(rng, columns)
    assert_close(student.cost_surface(*arguments), reference.cost_surface(*arguments))


@pytest.mark.part("numerical_gradient")
def test_gradient_of_a_polynomial(student):
    """The estimate matches the gradient of a polynomial, worked out by hand."""

    def f(theta):
        return theta[0] ** 2 * theta[1] + theta[1] ** 3 - 4 * theta[2]

    assert_close(student.numerical_gradient(f, np.array([3.0, 2.0, 1.0])), [12.0, 21.0, -4.0], atol=1e-6)
    assert_close(student.numerical_gradient(f, np.array([0.0, -1.0, 0.0])), [0.0, 3.0, -4.0], atol=1e-6)


@pytest.mark.part("numerical_gradient")
@pytest.mark.parametrize("n", [1, 3, 5])
def test_gradient_of_curved_functions(student, rng, n):
    """The estimate is as close as a central difference should be, with any number of parameters."""
    weights = signed(rng, n)
    for theta in signed(rng, (3, n)):
        estimate = student.numerical_gradient(lambda point: np.sin(weights @ point), theta.copy())
        assert_close(estimate, weights * np.cos(weights @ theta), atol=1e-6)


@pytest.mark.part("theta_converged")
@pytest.mark.parametrize(("n", "scale"), [(1, 0.1), (3, 1e-3), (6, 4.0)])
def test_distance_moved(student, rng, n, scale):
    """A move just shorter than the tolerance passes and one just longer does not, in any direction."""
    for share in rng.permutation([0, 0.3, 0.995, 0.995, 1.005, 1.005, 4]):
        old, direction, tolerance = signed(rng, n), signed(rng, n), scale * rng.uniform(1, 2)
        new = old + share * tolerance * direction / np.linalg.norm(direction)
        assert_close(student.theta_converged(old, new, tolerance), bool(share < 1))


@pytest.mark.part("theta_converged")
def test_distance_at_the_tolerance(student, rng):
    """A move of exactly the tolerance does not pass."""
    old = rng.integers(-5, 6, 3).astype(float)
    for tolerance in rng.permutation([6.5, 7.0, 7.0, 7.25, 8.0]).tolist():
        assert_close(student.theta_converged(old, old + [2, -3, 6], tolerance), tolerance > 7)


@pytest.mark.part("cost_converged")
@pytest.mark.parametrize(("cost", "scale"), [(200.0, 2.0), (0.05, 1e-4), (-7.0, 0.1)])
def test_change_in_cost(student, rng, cost, scale):
    """A change just below the tolerance passes and one just above does not, be it a rise or a fall."""
    for share in rng.permutation([0, 0.995, -0.995, 1.005, -1.005, 5, -5]).tolist():
        old, tolerance = cost * rng.uniform(1, 2), scale * rng.uniform(1, 2)
        assert_close(student.cost_converged(old, old + share * tolerance, tolerance), abs(share) < 1)


@pytest.mark.part("cost_converged")
def test_change_at_the_tolerance(student, rng):
    """A change of exactly the tolerance does not pass."""
    old = float(rng.integers(3, 20))
    for change in rng.permutation([-0.25, -0.125, 0.125, 0.25]).tolist():
        assert_close(student.cost_converged(old, old + change, 0.25), abs(change) < 0.25)


@pytest.mark.part("minimize")
@pytest.mark.parametrize("n", [2, 5])
def test_stops_by_tolerance(student, reference, rng, n):
    """Descent stops after the first short step, which is both taken and counted."""
    for tolerance in (0.1, 0.003):
        gradient, bottom = bowl(rng, n)
        arguments = gradient, bottom + 3 * signed(rng, n), rng.uniform(0.2, 0.3), tolerance, 60
        assert_close(student.minimize(*arguments), reference.minimize(*arguments))


@pytest.mark.part("minimize")
def test_stops_at_the_limit(student, reference, rng):
    """While theta is still moving, descent takes exactly max_steps steps."""
    gradient, bottom = bowl(rng, 3)
    for max_steps in (1, 4, 7):
        arguments = gradient, bottom + 3 * signed(rng, 3), rng.uniform(0.05, 0.1), 0.005, max_steps
        assert_close(student.minimize(*arguments), reference.minimize(*arguments))


@pytest.mark.part("minimize")
def test_the_start_decides(student, reference, rng):
    """With two valleys the start decides where descent ends, and a start with zero slope stays put."""

    def slope(theta):
        return np.power(theta, 3) - theta

    for start in (rng.uniform(-1.6, -1.3), 0.0, rng.uniform(0.3, 0.6)):
        arguments = slope, np.array([start]), 0.3, 0.01, 40
        assert_close(student.minimize(*arguments), reference.minimize(*arguments))


@pytest.mark.part("minimize")
def test_step_at_the_tolerance(student, rng):
    """A step of exactly the tolerance does not stop descent; the next, shorter one does."""
    bottom = float(rng.integers(-9, 10))
    for power in (2, 4):
        result = student.minimize(
            lambda theta: np.subtract(theta, bottom), np.array([bottom + 2**power]), 0.5, 1.0, 20
        )
        assert_close(result, (np.array([bottom + 0.5]), power + 1))


@pytest.mark.part("diagnose_rate")
@pytest.mark.parametrize("length", [2, 7])
def test_three_kinds_of_run(student, rng, length):
    """A run that is still falling, one that has levelled off and one that rises are told apart."""
    drops = rng.uniform(1, 3, length - 2)
    for last, expected in [(0.11, "slow"), (0.09, "converged"), (0, "converged"), (-0.11, "diverging")]:
        assert_close(student.diagnose_rate(falling(rng, [*drops, last]), 0.1), expected)


@pytest.mark.part("diagnose_rate")
def test_whole_history_is_read(student, rng):
    """A rise anywhere means diverging, but only the last step can show convergence."""
    for drops, expected in [
        ([9, -1, 2, 1], "diverging"),
        ([-1, 5, 1, 0.01], "diverging"),
        ([9, 2, 1, -0.5], "diverging"),
        ([0.01, 3, 0.01, 2], "slow"),
        ([3, 2, 1, 0.01], "converged"),
    ]:
        assert_close(student.diagnose_rate(falling(rng, drops), rng.uniform(0.1, 0.3)), expected)


@pytest.mark.part("diagnose_rate")
def test_small_rises(student, rng):
    """A rise below the tolerance is not divergence, and a change of exactly the tolerance is not small."""
    top = float(rng.integers(10, 30))
    for costs, expected in [
        ([top, 4, 4.125], "converged"),
        ([top, 6, 6.125, 4], "slow"),
        ([top, 4, 4.25], "diverging"),
        ([top, 4, 3.75], "slow"),
    ]:
        assert_close(student.diagnose_rate(np.array(costs), 0.25), expected)


@pytest.mark.part("diagnose_rate")
def test_overflow(student, rng):
    """Infinite and NaN costs mean diverging, while costs that are merely huge do not."""
    top = rng.uniform(1e30, 1e40)
    for costs, expected in [
        ([top, np.nan, np.nan], "diverging"),
        ([np.inf, np.inf], "diverging"),
        ([top, top / 2, np.nan], "diverging"),
        ([top, top / 2, top / 3], "slow"),
    ]:
        assert_close(student.diagnose_rate(np.array(costs), 0.01), expected)
