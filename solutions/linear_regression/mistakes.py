"""Wrong answers that learners give, each with the hint that it earns."""

import numpy as np
from linear_regression import compute_cost, gradient_step

from grader import mistake


@mistake(
    "predict",
    id="elementwise_product",
    hint="You return an (m, n) table of products that were never added up. `*` multiplies entry by entry; "
    "a prediction is the sum along a row, which is what a matrix product gives.",
)
def predict_elementwise(X, theta):
    return X * theta


@mistake(
    "predict",
    id="only_two_parameters",
    hint="Your predictions use only the first two parameters. X can have any number of columns, and each "
    "has its own entry of theta.",
)
def predict_two_parameters(X, theta):
    return theta[0] + theta[1] * X[:, 1]


@mistake("predict", hint="Every prediction is short by theta[0]. The column of ones counts like any other.")
def drops_intercept(X, theta):
    return X[:, 1:] @ theta[1:]


@mistake(
    "predict",
    hint="Every prediction holds theta[0] twice. X already has a column of ones, so the product with theta "
    "includes the intercept.",
)
def intercept_twice(X, theta):
    return theta[0] + X @ theta


@mistake(
    "predict",
    hint="You return the total of all the predictions. Add up within each row only, leaving m numbers.",
)
def sums_everything(X, theta):
    return np.sum(X * theta)


@mistake("compute_cost", hint="Your cost is exactly twice the expected one. J divides by 2m, not by m.")
def missing_half(X, y, theta):
    return np.mean((X @ theta - y) ** 2)


@mistake(
    "compute_cost",
    hint="Your cost is multiplied by m where it should be divided by it. Python reads `1/2*m` as `(1/2)*m`: "
    "check your brackets.",
)
def precedence(X, y, theta):
    return 1 / 2 * len(y) * np.sum((X @ theta - y) ** 2)


@mistake(
    "compute_cost",
    id="missing_mean",
    hint="Your cost is m times too large. J is half the mean of the squared errors, so divide by the number "
    "of examples as well as by 2.",
)
def cost_missing_mean(X, y, theta):
    return np.sum((X @ theta - y) ** 2) / 2


@mistake(
    "compute_cost",
    hint="You add the errors up and then square the total, so errors of opposite sign cancel. Square each "
    "error first.",
)
def squares_the_sum(X, y, theta):
    return np.sum(X @ theta - y) ** 2 / (2 * len(y))


@mistake(
    "compute_cost",
    id="elementwise_product",
    hint="You combine an (m, n) table with y, and their shapes do not fit. The predictions must have shape "
    "(m,): `X * theta` multiplies entry by entry and is not the matrix product.",
)
def cost_elementwise(X, y, theta):
    return np.sum((X * theta - y) ** 2) / (2 * len(y))


@mistake(
    "compute_cost",
    hint="You compare every prediction with every target. An (m, 1) array minus an (m,) array broadcasts "
    "to (m, m): print the shape of your errors, which should be (m,).",
)
def broadcasts(X, y, theta):
    return np.sum((X @ theta.reshape(-1, 1) - y) ** 2) / (2 * len(y))


@mistake(
    "compute_cost",
    id="only_two_parameters",
    hint="Your cost is right for a line but ignores every parameter after the second. X can have any "
    "number of columns.",
)
def cost_two_parameters(X, y, theta):
    return np.mean((theta[0] + theta[1] * X[:, 1] - y) ** 2) / 2


@mistake(
    "compute_cost",
    id="m_and_n_confused",
    hint="You divide by the number of columns. m is the number of examples, which are the rows of X.",
)
def cost_over_n(X, y, theta):
    return np.sum((X @ theta - y) ** 2) / (2 * len(theta))


@mistake("compute_cost", hint="You add up the errors themselves. Each must be squared before it is added.")
def not_squared(X, y, theta):
    return np.mean(X @ theta - y) / 2


@mistake(
    "compute_cost",
    hint="You return one term for each example. The cost is a single number: add the terms up.",
)
def no_sum(X, y, theta):
    return (X @ theta - y) ** 2 / (2 * len(y))


@mistake(
    "gradient_step",
    hint="Your first parameter is right, but the later ones are computed from entries that you have already "
    "updated. Work out all the slopes from the old theta before you change any of it.",
)
def not_simultaneous(X, y, theta, alpha):
    theta = theta.copy()
    for j in range(len(theta)):
        theta[j] -= alpha * np.mean((X @ theta - y) * X[:, j])
    return theta


@mistake(
    "gradient_step",
    hint="Your step has the right length but goes uphill. With errors taken as prediction minus target, the "
    "gradient is subtracted.",
)
def wrong_sign(X, y, theta, alpha):
    return theta + alpha * X.T @ (X @ theta - y) / len(y)


@mistake(
    "gradient_step",
    id="missing_mean",
    hint="Your step is m times too long. The 1/m in the cost stays in its derivative.",
)
def step_missing_mean(X, y, theta, alpha):
    return theta - alpha * X.T @ (X @ theta - y)


@mistake(
    "gradient_step",
    hint="All your parameters move by the same amount, because the gradient was summed to one number. Sum "
    "over the examples only, so that each parameter keeps its own slope.",
)
def gradient_summed(X, y, theta, alpha):
    return theta - alpha * np.sum(X.T @ (X @ theta - y)) / len(y)


@mistake(
    "gradient_step",
    id="m_and_n_confused",
    hint="Your gradient is divided by the number of columns. Divide by m, the number of rows of X.",
)
def step_over_n(X, y, theta, alpha):
    return theta - alpha * X.T @ (X @ theta - y) / len(theta)


@mistake(
    "gradient_step",
    id="changes_theta",
    hint="Your values are right, but you write them into the caller's theta. `-=` and `theta[j] = ...` "
    "change an array in place, and `new = theta` makes no copy. Build a new array.",
)
def step_in_place(X, y, theta, alpha):
    theta -= alpha * X.T @ (X @ theta - y) / len(y)
    return theta


@mistake(
    "gradient_step",
    hint="Your function returns None. Assigning to theta inside it hands nothing back: end with a `return`.",
)
def nothing_returned(X, y, theta, alpha):
    theta = theta - alpha * X.T @ (X @ theta - y) / len(y)


@mistake(
    "gradient_step",
    hint="Your step is half as long as it should be. Differentiating the square gives a 2, which cancels "
    "the cost's 1/2.",
)
def keeps_half(X, y, theta, alpha):
    return theta - alpha * X.T @ (X @ theta - y) / (2 * len(y))


@mistake(
    "gradient_step",
    hint="Every parameter moves as the intercept does. The slope for parameter j weights each error by that "
    "example's feature j.",
)
def errors_not_weighted(X, y, theta, alpha):
    return theta - alpha * np.mean(X @ theta - y)


@mistake(
    "gradient_descent",
    hint="You take one step fewer than asked. Count the turns of your loop: `range(1, steps)` has steps - 1.",
)
def one_step_short(X, y, theta, alpha, steps):
    history = []
    for _ in range(1, steps):
        theta = gradient_step(X, y, theta, alpha)
        history.append(compute_cost(X, y, theta))
    return theta, np.array(history)


@mistake(
    "gradient_descent",
    hint="Every step uses the gradient from the starting point. The slope changes as theta moves, so compute "
    "the errors afresh in each turn of the loop.",
)
def stale_gradient(X, y, theta, alpha, steps):
    gradient, history = X.T @ (X @ theta - y) / len(y), []
    for _ in range(steps):
        theta = theta - alpha * gradient
        history.append(compute_cost(X, y, theta))
    return theta, np.array(history)


@mistake(
    "gradient_descent",
    hint="Your first step is right, but each later one also carries all the earlier gradients. Set the "
    "running sum back to zero at the start of every step.",
)
def accumulator_not_reset(X, y, theta, alpha, steps):
    total, history = np.zeros(len(theta)), []
    for _ in range(steps):
        total += X.T @ (X @ theta - y)
        theta = theta - alpha * total / len(y)
        history.append(compute_cost(X, y, theta))
    return theta, np.array(history)


@mistake("gradient_descent", hint="Your descent starts from zeros. Start from the theta that you are given.")
def starts_from_zeros(X, y, theta, alpha, steps):
    theta, history = np.zeros(len(theta)), []
    for _ in range(steps):
        theta = gradient_step(X, y, theta, alpha)
        history.append(compute_cost(X, y, theta))
    return theta, np.array(history)


@mistake(
    "gradient_descent",
    hint="Your theta is right, but your history holds the cost before each step. Record it after the update.",
)
def cost_before_step(X, y, theta, alpha, steps):
    history = []
    for _ in range(steps):
        history.append(compute_cost(X, y, theta))
        theta = gradient_step(X, y, theta, alpha)
    return theta, np.array(history)


@mistake(
    "gradient_descent",
    hint="Your history has one entry too many: it begins with the cost at the start. Keep only the cost "
    "after each step.",
)
def history_includes_start(X, y, theta, alpha, steps):
    history = [compute_cost(X, y, theta)]
    for _ in range(steps):
        theta = gradient_step(X, y, theta, alpha)
        history.append(compute_cost(X, y, theta))
    return theta, np.array(history)


@mistake(
    "gradient_descent",
    hint="You take the first step again and again. Each step must start from the theta that the last one "
    "produced.",
)
def repeats_first_step(X, y, theta, alpha, steps):
    moved = gradient_step(X, y, theta, alpha)
    return moved, np.full(steps, compute_cost(X, y, moved))


@mistake(
    "gradient_descent",
    hint="Your theta never moves. A step gives back a new array and leaves the old one alone, so keep what "
    "it returns.",
)
def step_discarded(X, y, theta, alpha, steps):
    return theta, np.full(steps, compute_cost(X, y, theta))


@mistake(
    "gradient_descent",
    hint="You stop after the first step. Check whether your `return` is indented inside the loop.",
)
def returns_inside_loop(X, y, theta, alpha, steps):
    theta = gradient_step(X, y, theta, alpha)
    return theta, np.array([compute_cost(X, y, theta)])


@mistake("gradient_descent", hint="Your theta is right, but it is all you return. Return (theta, history).")
def no_history(X, y, theta, alpha, steps):
    for _ in range(steps):
        theta = gradient_step(X, y, theta, alpha)
    return theta


@mistake(
    "gradient_descent",
    id="changes_theta",
    hint="Your results are right, but the caller's starting theta is overwritten on the way. Work on a copy, "
    "or build a new array at each step.",
)
def descent_in_place(X, y, theta, alpha, steps):
    history = []
    for _ in range(steps):
        theta[:] = gradient_step(X, y, theta, alpha)
        history.append(compute_cost(X, y, theta))
    return theta, np.array(history)
