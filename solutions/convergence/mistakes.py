"""Wrong answers that learners give, each with the hint that it earns."""

import numpy as np
from convergence import cost_surface, diagnose_rate, minimize, numerical_gradient, theta_converged

from grader import mistake

EPSILON = 1e-4


@mistake(
    "cost_surface",
    hint="Your costs are right but the table is transposed. Rows go with intercepts and columns with slopes; "
    "`np.meshgrid` lays them out the other way unless told otherwise.",
)
def transposed(X, y, intercepts, slopes):
    return cost_surface(X, y, intercepts, slopes).T


@mistake(
    "cost_surface",
    hint="You use each intercept as a slope and each slope as an intercept. The intercept multiplies the "
    "column of ones, so it comes first in theta.",
)
def parameters_swapped(X, y, intercepts, slopes):
    return cost_surface(X, y, slopes, intercepts).T


@mistake("cost_surface", hint="Every cost is twice the expected one. J divides by 2m, not by m.")
def missing_half(X, y, intercepts, slopes):
    return 2 * cost_surface(X, y, intercepts, slopes)


@mistake("cost_surface", hint="Every cost is m times too large. Divide by the number of examples too.")
def missing_mean(X, y, intercepts, slopes):
    return len(y) * cost_surface(X, y, intercepts, slopes)


@mistake(
    "cost_surface",
    hint="Every row of your table holds the last intercept's costs. `[[0] * k] * n` repeats one list n "
    "times, so that writing to one row writes to all; a numpy array has separate rows.",
)
def shared_rows(X, y, intercepts, slopes):
    return [list(cost_surface(X, y, intercepts, slopes)[-1])] * len(intercepts)


@mistake(
    "cost_surface",
    hint="Your costs are right but lie in one flat list. Arrange them with a row for each intercept.",
)
def flat_list(X, y, intercepts, slopes):
    return cost_surface(X, y, intercepts, slopes).ravel()


@mistake(
    "numerical_gradient",
    hint="Your slopes are twice too large. The two points lie on either side of theta, so they are "
    "2 * EPSILON apart.",
)
def divides_by_epsilon(f, theta):
    return 2 * numerical_gradient(f, theta)


@mistake(
    "numerical_gradient",
    hint="Your slopes are close, but come from a nudge upwards only. Nudging both ways cancels most of the "
    "error.",
)
def one_sided(f, theta):
    return np.array([(f(theta + nudge) - f(theta)) / EPSILON for nudge in EPSILON * np.eye(len(theta))])


@mistake(
    "numerical_gradient",
    hint="Your slopes are about half the right size, because your lower point is theta itself. After raising "
    "an entry by EPSILON, lowering it by EPSILON only brings it back.",
)
def lowers_to_the_start(f, theta):
    return one_sided(f, theta) / 2


@mistake(
    "numerical_gradient",
    hint="Your slopes are tiny because you multiply by EPSILON. Python reads `a / 2 * b` as `(a / 2) * b`: "
    "the divisor needs brackets.",
)
def precedence(f, theta):
    return numerical_gradient(f, theta) * EPSILON**2


@mistake(
    "numerical_gradient",
    hint="All your slopes are equal, because you nudge every entry at once. Nudge only entry j for slope j.",
)
def nudges_everything(f, theta):
    return np.full(len(theta), (f(theta + EPSILON) - f(theta - EPSILON)) / (2 * EPSILON))


@mistake(
    "numerical_gradient",
    hint="All your slopes are zero, so f is evaluated at the same point twice. `above = below = ...` gives "
    "two names to one array: each needs its own copy.",
)
def same_array_twice(f, theta):
    return np.zeros(len(theta))


@mistake(
    "numerical_gradient",
    hint="Your first slope is right, but each later one includes those before it. Clear each nudge before "
    "you go on to the next entry.",
)
def nudge_not_reset(f, theta):
    nudges = EPSILON * np.tri(len(theta))
    return np.array([(f(theta + nudge) - f(theta - nudge)) / (2 * EPSILON) for nudge in nudges])


@mistake(
    "theta_converged",
    hint="You compare the squared distance with the tolerance. The distance is its square root.",
)
def no_square_root(old, new, tolerance):
    return np.sum((new - old) ** 2) < tolerance


@mistake(
    "theta_converged",
    hint="You test each entry's change on its own. The distance combines them all, so it can be longer.",
)
def largest_entry(old, new, tolerance):
    return np.all(np.abs(new - old) < tolerance)


@mistake(
    "theta_converged",
    hint="You return one answer for each entry. Combine the changes into a single distance, then compare.",
)
def one_answer_per_entry(old, new, tolerance):
    return np.abs(new - old) < tolerance


@mistake(
    "theta_converged",
    hint="You add up the sizes of the changes. Euclidean distance is the root of the sum of their squares.",
)
def sum_of_sizes(old, new, tolerance):
    return np.sum(np.abs(new - old)) < tolerance


@mistake(
    "theta_converged",
    hint="You compare the lengths of the two vectors, which can be equal while they are far apart. Subtract "
    "first, then take the length.",
)
def difference_of_lengths(old, new, tolerance):
    return abs(np.linalg.norm(new) - np.linalg.norm(old)) < tolerance


@mistake(
    "theta_converged",
    id="accepts_equal",
    hint="You are right except when the distance equals the tolerance, which does not count as converged.",
)
def distance_may_equal(old, new, tolerance):
    return np.linalg.norm(new - old) <= tolerance


@mistake(
    "cost_converged",
    hint="You count any rise in the cost as converged, however large. Test the size of the change.",
)
def any_rise_passes(old, new, tolerance):
    return old - new < tolerance


@mistake(
    "cost_converged",
    hint="You count any fall in the cost as converged, however large: a negative change is below every "
    "tolerance. Test the size of the change.",
)
def any_fall_passes(old, new, tolerance):
    return new - old < tolerance


@mistake(
    "cost_converged",
    hint="You test whether the cost itself is small. Even the best fit can have a large cost; what matters "
    "is how much it changed.",
)
def cost_near_zero(old, new, tolerance):
    return new < tolerance


@mistake(
    "cost_converged",
    hint="You measure the change as a share of the cost. Here the tolerance applies to the plain difference.",
)
def relative_change(old, new, tolerance):
    return abs((new - old) / old) < tolerance


@mistake(
    "cost_converged",
    id="accepts_equal",
    hint="You are right except when the change equals the tolerance, which does not count as converged.",
)
def change_may_equal(old, new, tolerance):
    return abs(new - old) <= tolerance


@mistake("minimize", hint="Your steps go uphill. Subtract alpha times the gradient.")
def wrong_sign(gradient, theta, alpha, tolerance, max_steps):
    return minimize(gradient, theta, -alpha, tolerance, max_steps)


@mistake(
    "minimize",
    hint="Your theta is right but your count is one too low. A loop variable that starts at 0 is one less "
    "than the number of steps taken.",
)
def counts_from_zero(gradient, theta, alpha, tolerance, max_steps):
    theta, steps = minimize(gradient, theta, alpha, tolerance, max_steps)
    return theta, steps - 1


@mistake(
    "minimize",
    hint="Your theta is right, but when the test passes your count is one too low. The last, short step "
    "counts too, and a loop variable that starts at 0 lags one behind.",
)
def last_step_not_counted(gradient, theta, alpha, tolerance, max_steps):
    for step in range(max_steps):
        old, theta = theta, theta - alpha * gradient(theta)
        if theta_converged(old, theta, tolerance):
            return theta, step
    return theta, max_steps


@mistake(
    "minimize",
    hint="When the test passes you return the theta from before that step. Take the last, short step too.",
)
def last_step_dropped(gradient, theta, alpha, tolerance, max_steps):
    for steps in range(1, max_steps + 1):
        new = theta - alpha * gradient(theta)
        if theta_converged(theta, new, tolerance):
            return theta, steps
        theta = new
    return theta, max_steps


@mistake(
    "minimize",
    hint="You always stop after one step. If you save the old theta with `old = theta` and then update in "
    "place, both names are one array and their distance is zero. Also check where your `return` is indented.",
)
def compares_with_itself(gradient, theta, alpha, tolerance, max_steps):
    return theta - alpha * gradient(theta), 1


@mistake(
    "minimize",
    hint="You compare the length of the gradient with the tolerance. The test is on the distance that theta "
    "moves, which is alpha times that.",
)
def tests_the_gradient(gradient, theta, alpha, tolerance, max_steps):
    return minimize(gradient, theta, alpha, alpha * tolerance, max_steps)


@mistake(
    "minimize",
    hint="You always take all max_steps steps. After each one, compare theta with where it was just before "
    "that step, and leave the loop if it barely moved.",
)
def never_stops_early(gradient, theta, alpha, tolerance, max_steps):
    return minimize(gradient, theta, alpha, 0, max_steps)


@mistake(
    "minimize",
    hint="You carry on past max_steps until theta settles. A diverging run never does, so the limit must "
    "end the loop too.",
)
def ignores_the_limit(gradient, theta, alpha, tolerance, max_steps):
    return minimize(gradient, theta, alpha, tolerance, 1000)


@mistake(
    "diagnose_rate",
    hint="You look for a rise only in the last step. A rise at any step shows that the rate is too high.",
)
def last_step_only(history, tolerance):
    return diagnose_rate(history[-2:], tolerance)


@mistake(
    "diagnose_rate",
    hint="You compare only the last cost with the first. A run can fall a long way before it turns upwards: "
    "compare each cost with the one before it.",
)
def first_against_last(history, tolerance):
    if history[-1] - history[0] >= tolerance:
        return "diverging"
    return "converged" if abs(history[-1] - history[-2]) < tolerance else "slow"


@mistake(
    "diagnose_rate",
    hint="You call every rise diverging, however small. Rounding alone can make a settled cost wobble, so "
    "only a rise of the tolerance or more counts.",
)
def any_rise_diverges(history, tolerance):
    return "diverging" if np.any(np.diff(history) > 0) else diagnose_rate(history, tolerance)


@mistake(
    "diagnose_rate",
    hint="You call a run converged if any one step was small. Descent can cross flat ground and speed up "
    "again, so only the last two costs decide.",
)
def any_small_step(history, tolerance):
    verdict = diagnose_rate(history, tolerance)
    return "converged" if verdict == "slow" and np.any(np.abs(np.diff(history)) < tolerance) else verdict


@mistake(
    "numerical_gradient",
    hint="You give `f` one entry on its own. It needs the whole vector, with only that entry nudged.",
)
def one_entry_alone(f, theta):
    return np.array([(f(each + EPSILON) - f(each - EPSILON)) / (2 * EPSILON) for each in theta])


@mistake(
    "cost_surface",
    hint="You pair the first intercept with the first slope, and so on. The grid needs every intercept with "
    "every slope.",
)
def matching_pairs(X, y, intercepts, slopes):
    return np.diagonal(cost_surface(X, y, intercepts, slopes)).copy()


@mistake(
    "minimize",
    hint="You stop when the gradient is small, before taking the step. Take the step first, count it, and then "
    "test how far theta moved.",
)
def tests_the_gradient_first(gradient, theta, alpha, tolerance, max_steps):
    steps = 0
    while steps < max_steps and np.linalg.norm(gradient(theta)) >= tolerance:
        theta = theta - alpha * gradient(theta)
        steps += 1
    return theta, steps
