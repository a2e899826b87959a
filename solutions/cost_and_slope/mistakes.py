"""Wrong answers that learners give, each with the hint that it earns."""

import numpy as np
from cost_and_slope import cost_curve, exact_slope, line_cost, line_errors

from grader import mistake


@mistake("line_errors", hint="Every sign is the wrong way round. An error is the prediction minus the label.")
def label_minus_prediction(x, y, theta):
    return y - theta * x


@mistake("line_errors", hint="You return the predictions. An error compares each one with its label, in y.")
def predictions_not_errors(x, y, theta):
    return theta * x


@mistake(
    "line_errors",
    hint="You multiply the label by theta too. Only x is multiplied by theta: check your brackets.",
)
def theta_times_difference(x, y, theta):
    return theta * (x - y)


@mistake("line_errors", hint="You remove the minus signs. A prediction that is too low has a negative error.")
def absolute_errors(x, y, theta):
    return np.abs(theta * x - y)


@mistake("line_errors", hint="You return the squared errors. Squaring belongs in the cost, not here.")
def squared_errors(x, y, theta):
    return (theta * x - y) ** 2


@mistake("line_cost", hint="Your cost is twice the right one. Divide by 2m, not by m.")
def missing_half(x, y, theta):
    return np.mean(line_errors(x, y, theta) ** 2)


@mistake(
    "line_cost", hint="Your cost is m times too large. Divide by the number of examples as well as by 2."
)
def missing_mean(x, y, theta):
    return np.sum(line_errors(x, y, theta) ** 2) / 2


@mistake(
    "line_cost",
    hint="You multiply by m where you should divide by it. Python reads `total / 2 * m` as "
    "`(total / 2) * m`: check your brackets.",
)
def precedence(x, y, theta):
    return np.sum(line_errors(x, y, theta) ** 2) / 2 * len(x)


@mistake("line_cost", hint="You divide by m twice. `np.mean` already divides by the number of entries.")
def divides_twice(x, y, theta):
    return np.mean(line_errors(x, y, theta) ** 2) / (2 * len(x))


@mistake(
    "line_cost",
    hint="You add the errors first and then square the total, so errors can cancel. Square each error "
    "before you add.",
)
def squares_the_sum(x, y, theta):
    return np.sum(line_errors(x, y, theta)) ** 2 / (2 * len(x))


@mistake("line_cost", hint="You add the errors without squaring them, so they can cancel. Square each one.")
def not_squared(x, y, theta):
    return np.sum(line_errors(x, y, theta)) / (2 * len(x))


@mistake("line_cost", hint="You return one number for each example. Add them up: the cost is one number.")
def cost_not_added(x, y, theta):
    return line_errors(x, y, theta) ** 2 / (2 * len(x))


@mistake(
    "line_cost",
    hint="You always divide by 6, which is right only for three examples. Take m from the length of x.",
)
def always_three_examples(x, y, theta):
    return np.sum(line_errors(x, y, theta) ** 2) / 6


@mistake(
    "cost_curve",
    hint="You use the whole of thetas as one theta, so numpy pairs each value with one example. Each value "
    "needs its own cost over all the examples: take them one at a time.",
)
def all_thetas_at_once(x, y, thetas):
    return line_cost(x, y, thetas)


@mistake(
    "cost_curve",
    hint="You use the positions 0, 1, 2, ... as theta. Use the values that thetas holds at those positions.",
)
def positions_not_values(x, y, thetas):
    return cost_curve(x, y, np.arange(len(thetas)))


@mistake(
    "cost_curve",
    hint="You return only the first cost. `return` ends the function at once, so collect all the costs "
    "first, and return them after the loop.",
)
def first_cost_only(x, y, thetas):
    return line_cost(x, y, thetas[0])


@mistake(
    "cost_curve",
    hint="You return only the last cost. Keep every cost, for example by appending each one to a list.",
)
def last_cost_only(x, y, thetas):
    return line_cost(x, y, thetas[-1])


@mistake(
    "measured_slope", hint="You return the change in the cost. Divide it by the change in theta, epsilon."
)
def rise_only(x, y, theta, epsilon):
    return line_cost(x, y, theta + epsilon) - line_cost(x, y, theta)


@mistake(
    "measured_slope",
    hint="Only the second cost is divided by epsilon. Python does `/` before `-`, so put brackets around the "
    "difference.",
)
def divides_one_cost(x, y, theta, epsilon):
    return line_cost(x, y, theta + epsilon) - line_cost(x, y, theta) / epsilon


@mistake("measured_slope", hint="Your sign is the wrong way round. Subtract the old cost from the new one.")
def old_minus_new(x, y, theta, epsilon):
    return (line_cost(x, y, theta) - line_cost(x, y, theta + epsilon)) / epsilon


@mistake("measured_slope", hint="You measure to the left of theta. Add epsilon to theta; do not subtract it.")
def measures_backwards(x, y, theta, epsilon):
    return (line_cost(x, y, theta) - line_cost(x, y, theta - epsilon)) / epsilon


@mistake(
    "measured_slope",
    hint="You return the exact slope, which does not depend on epsilon. Here, compare just two costs: at "
    "theta and at theta + epsilon.",
)
def exact_not_measured(x, y, theta, epsilon):
    return exact_slope(x, y, theta)


@mistake("exact_slope", hint="You return the mean error. Multiply each error by its own x first.")
def missing_x(x, y, theta):
    return np.mean(line_errors(x, y, theta))


@mistake("exact_slope", hint="Your slope is m times too large. It is a mean, not a sum.")
def sum_not_mean(x, y, theta):
    return np.sum(line_errors(x, y, theta) * x)


@mistake(
    "exact_slope",
    hint="Your slope is half the right one. The 2 in the cost has cancelled, so divide by m, not by 2m.",
)
def keeps_the_half(x, y, theta):
    return exact_slope(x, y, theta) / 2


@mistake("exact_slope", hint="Your sign is the wrong way round. An error is the prediction minus the label.")
def slope_negated(x, y, theta):
    return -exact_slope(x, y, theta)


@mistake("exact_slope", hint="You square the errors. The cost squares them, but its slope does not.")
def slope_of_squares(x, y, theta):
    return np.mean(line_errors(x, y, theta) ** 2 * x)


@mistake(
    "exact_slope",
    hint="You multiply the mean error by the mean of x. Multiply each error by its own x, and then take "
    "the mean.",
)
def product_of_means(x, y, theta):
    return np.mean(line_errors(x, y, theta)) * np.mean(x)


@mistake("step_downhill", hint="Your step goes uphill. Move theta against the sign of the slope.")
def steps_uphill(x, y, theta, alpha):
    return theta + alpha * exact_slope(x, y, theta)


@mistake("step_downhill", hint="You subtract the whole slope. The learning rate, alpha, must scale it.")
def missing_rate(x, y, theta, alpha):
    return theta - exact_slope(x, y, theta)


@mistake("step_downhill", hint="You return only the change in theta. Return the new theta.")
def only_the_change(x, y, theta, alpha):
    return -alpha * exact_slope(x, y, theta)


@mistake(
    "step_downhill",
    hint="You step by the cost, which is never negative and so cannot say which way is downhill. Use the slope.",
)
def cost_not_slope(x, y, theta, alpha):
    return theta - alpha * line_cost(x, y, theta)


@mistake(
    "step_downhill",
    hint="You subtract alpha from theta and then multiply by the slope. Only alpha multiplies the slope: "
    "check your brackets.",
)
def subtracts_before_multiplying(x, y, theta, alpha):
    return (theta - alpha) * exact_slope(x, y, theta)


@mistake(
    "measured_slope",
    hint="You add `epsilon` to the predictions. It is `theta` that is nudged, before it is multiplied by `x`.",
)
def nudges_the_predictions(x, y, theta, epsilon):
    return (line_cost(x, y - epsilon, theta) - line_cost(x, y, theta)) / epsilon


@mistake(
    "step_downhill",
    hint="You measure the slope with a nudge of `alpha`, which is only roughly right. Step by the exact slope.",
)
def measured_with_alpha(x, y, theta, alpha):
    return theta - (line_cost(x, y, theta + alpha) - line_cost(x, y, theta))


@mistake(
    "step_downhill",
    hint="You always move by `alpha`, whatever the slope's size. The step is longer where the slope is "
    "steeper.",
)
def sign_of_the_slope(x, y, theta, alpha):
    return theta - alpha * np.sign(exact_slope(x, y, theta))
