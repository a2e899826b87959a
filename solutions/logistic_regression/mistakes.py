"""Wrong answers that learners give, each with the hint that it earns."""

import math

import numpy as np
from logistic_regression import log_likelihood, logistic_gradient, sigmoid

from grader import mistake


@mistake(
    "sigmoid",
    hint="Your curve is a mirror image: it falls from 1 to 0 as z grows. Check the sign in the exponent.",
)
def wrong_sign(z):
    return 1 / (1 + np.exp(z))


@mistake(
    "sigmoid",
    hint="Your values are all above 1: you return the denominator itself. Python reads `1/1 + a` as "
    "`(1/1) + a`, so the whole denominator needs brackets.",
)
def precedence(z):
    return 1 / 1 + np.exp(-z)


@mistake(
    "sigmoid",
    hint="Your denominator subtracts the exponential, so it is 0 at z = 0 and your values leave the range "
    "from 0 to 1. Check the sign between its two terms.",
)
def minus_in_denominator(z):
    return 1 / (1 - np.exp(-z))


@mistake(
    "sigmoid",
    hint="You compute 1 - e^(-z), which is 0 at z = 0 and has no lower limit. The sigmoid is a fraction, "
    "with the exponential in its denominator.",
)
def one_minus_exp(z):
    return 1 - np.exp(-z)


@mistake(
    "sigmoid",
    hint="Your sigmoid is right for one number but raises a TypeError for an array. `math.exp` and `float` "
    "take single numbers; numpy's functions work entry by entry.",
)
def scalar_exp(z):
    return 1 / (1 + math.exp(-z))


@mistake(
    "sigmoid",
    hint="Your sigmoid is right for one number but fails on an array, for which a test such as "
    "`if z > 0` has no single answer. One formula serves both signs.",
)
def branches_on_array(z):
    if z > 0:
        return 1 / (1 + np.exp(-z))
    return np.exp(z) / (1 + np.exp(z))


@mistake(
    "sigmoid_derivative",
    hint="You compute z(1 - z), as if z had been through the sigmoid already. Here z is the sigmoid's input.",
)
def takes_the_output(z):
    return z * (1 - z)


@mistake(
    "sigmoid_derivative",
    hint="Your slope has the right size but is negative, though the sigmoid always rises. The chain rule "
    "gives two minus signs, which cancel.",
)
def negative_slope(z):
    return -np.exp(-z) / (1 + np.exp(-z)) ** 2


@mistake(
    "sigmoid_derivative",
    hint="You return 1 - g(z), which lacks a factor of g(z). If you used the quotient rule, its denominator "
    "is squared.",
)
def missing_factor(z):
    return np.exp(-z) / (1 + np.exp(-z))


@mistake(
    "sigmoid_derivative",
    hint="Your second factor is g(1 - z). It should be one minus the sigmoid: check your brackets.",
)
def sigmoid_of_complement(z):
    return sigmoid(z) * sigmoid(1 - z)


@mistake(
    "log_likelihood",
    id="one_minus_log",
    hint="For labels of 0 you use 1 - log(h). Their probability is 1 - h, so the subtraction belongs inside "
    "the logarithm.",
)
def likelihood_one_minus_log(X, y, theta):
    h = sigmoid(X @ theta)
    return np.sum(y * np.log(h) + (1 - y) * (1 - np.log(h)))


@mistake(
    "log_likelihood",
    hint="Your value has the right size but is positive. Logs of probabilities are negative; the leading "
    "minus belongs to the cost.",
)
def negated(X, y, theta):
    return -log_likelihood(X, y, theta)


@mistake("log_likelihood", hint="You return the mean over the examples. The log-likelihood is their sum.")
def averaged(X, y, theta):
    return log_likelihood(X, y, theta) / len(y)


@mistake(
    "log_likelihood",
    id="no_sum",
    hint="You return one term for each example. Add them up to a single number.",
)
def likelihood_not_summed(X, y, theta):
    h = sigmoid(X @ theta)
    return y * np.log(h) + (1 - y) * np.log(1 - h)


@mistake(
    "log_likelihood",
    hint="Only the examples labelled 1 count in your sum. Those labelled 0 have a probability too: 1 - h.",
)
def ignores_zeros(X, y, theta):
    return y @ np.log(sigmoid(X @ theta))


@mistake(
    "log_likelihood",
    hint="You score each example by the probability of the label that it does not have. h is the probability "
    "of a 1, and it rises with the score.",
)
def labels_swapped(X, y, theta):
    return log_likelihood(X, 1 - y, theta)


@mistake("log_likelihood", hint="Your logarithms are to base 10. Use the natural logarithm.")
def base_ten(X, y, theta):
    return log_likelihood(X, y, theta) / np.log(10)


@mistake(
    "logistic_cost",
    hint="Your cost has the right size but is negative. The log-likelihood is high for a good fit, so the "
    "cost needs a leading minus.",
)
def no_leading_minus(X, y, theta):
    return log_likelihood(X, y, theta) / len(y)


@mistake(
    "logistic_cost",
    id="missing_mean",
    hint="Your cost is m times too large. Divide by the number of examples.",
)
def cost_missing_mean(X, y, theta):
    return -log_likelihood(X, y, theta)


@mistake(
    "logistic_cost",
    hint="Your cost is half the expected one. The 1/2 belongs to the squared error; here there is no square "
    "for it to cancel.",
)
def extra_half(X, y, theta):
    return -log_likelihood(X, y, theta) / (2 * len(y))


@mistake(
    "logistic_cost",
    id="one_minus_log",
    hint="For labels of 0 you use 1 - log(h). The subtraction belongs inside the logarithm.",
)
def cost_one_minus_log(X, y, theta):
    h = sigmoid(X @ theta)
    return -np.mean(y * np.log(h) + (1 - y) * (1 - np.log(h)))


@mistake(
    "logistic_cost",
    hint="Your minus sign reaches the terms for labels of 1 but not those for labels of 0. It applies to the "
    "whole sum: check your brackets.",
)
def minus_on_first_term(X, y, theta):
    h = sigmoid(X @ theta)
    return np.mean(-y * np.log(h) + (1 - y) * np.log(1 - h))


@mistake("logistic_cost", id="no_sum", hint="You return one term for each example. The cost is their total.")
def cost_not_summed(X, y, theta):
    h = sigmoid(X @ theta)
    return -(y * np.log(h) + (1 - y) * np.log(1 - h)) / len(y)


@mistake(
    "logistic_cost",
    hint="This is linear regression's squared error, applied to h. The logistic cost is built from the "
    "log-likelihood.",
)
def squared_error(X, y, theta):
    return np.mean((sigmoid(X @ theta) - y) ** 2) / 2


@mistake(
    "logistic_gradient",
    id="missing_mean",
    hint="Your gradient is m times too large. The 1/m in the cost stays in its derivative.",
)
def gradient_missing_mean(X, y, theta):
    return X.T @ (sigmoid(X @ theta) - y)


@mistake(
    "logistic_gradient",
    id="wrong_sign",
    hint="Your gradient points the opposite way. y - h belongs to the log-likelihood; the cost has the other "
    "sign.",
)
def gradient_negated(X, y, theta):
    return -logistic_gradient(X, y, theta)


@mistake(
    "logistic_gradient",
    hint="This is the gradient of the log-likelihood. The cost is that times -1/m, and so is its gradient.",
)
def of_the_likelihood(X, y, theta):
    return X.T @ (y - sigmoid(X @ theta))


@mistake(
    "logistic_gradient",
    hint="This is linear regression's gradient. The update looks the same, but here h is the sigmoid of the "
    "score.",
)
def no_sigmoid(X, y, theta):
    return X.T @ (X @ theta - y) / len(y)


@mistake(
    "logistic_gradient",
    hint="Your errors carry an extra factor of h(1 - h). The sigmoid's slope cancels against the derivative "
    "of the logarithm, as the lesson shows.",
)
def keeps_sigmoid_slope(X, y, theta):
    h = sigmoid(X @ theta)
    return X.T @ ((h - y) * h * (1 - h)) / len(y)


@mistake(
    "logistic_gradient",
    hint="You add all the slopes into one number. Sum over the examples only, leaving one slope for each "
    "parameter.",
)
def gradient_summed(X, y, theta):
    return np.sum(logistic_gradient(X, y, theta))


@mistake(
    "fit_logistic",
    hint="Your steps climb the cost. Adding is right for the gradient of the log-likelihood; the gradient of "
    "the cost is subtracted.",
)
def ascends(X, y, theta, alpha, steps):
    for _ in range(steps):
        theta = theta + alpha * logistic_gradient(X, y, theta)
    return theta


@mistake("fit_logistic", hint="You take one step fewer than asked. Count the turns of your loop.")
def one_step_short(X, y, theta, alpha, steps):
    for _ in range(1, steps):
        theta = theta - alpha * logistic_gradient(X, y, theta)
    return theta


@mistake(
    "fit_logistic",
    hint="Every step uses the gradient from the starting point. Compute it afresh at the current theta.",
)
def stale_gradient(X, y, theta, alpha, steps):
    return theta - steps * alpha * logistic_gradient(X, y, theta)


@mistake(
    "fit_logistic",
    hint="Your steps are m times too short. The gradient of the cost already holds the 1/m.",
)
def mean_twice(X, y, theta, alpha, steps):
    for _ in range(steps):
        theta = theta - alpha / len(y) * logistic_gradient(X, y, theta)
    return theta


@mistake("fit_logistic", hint="Your descent starts from zeros. Start from the theta that you are given.")
def starts_from_zeros(X, y, theta, alpha, steps):
    theta = np.zeros(len(theta))
    for _ in range(steps):
        theta = theta - alpha * logistic_gradient(X, y, theta)
    return theta


@mistake(
    "fit_logistic",
    hint="Your result is right, but the caller's starting theta is overwritten on the way. `-=` changes an "
    "array in place: work on a copy, or build a new array at each step.",
)
def changes_theta(X, y, theta, alpha, steps):
    for _ in range(steps):
        theta -= alpha * logistic_gradient(X, y, theta)
    return theta


@mistake(
    "classify",
    hint="You answer 1 for every row. Check what you compare with 0: a probability is always above it. It is "
    "the score that changes sign at the boundary, where the probability is one half.",
)
def probability_against_zero(X, theta):
    return np.where(sigmoid(X @ theta) >= 0, 1, 0)


@mistake(
    "classify",
    hint="Rows just on the positive side of the boundary come out as 0, as when the score is compared with "
    "0.5. That threshold is for the probability.",
)
def score_against_half(X, theta):
    return np.where(X @ theta >= 0.5, 1, 0)


@mistake(
    "classify",
    hint="You are right except on the boundary: a probability of exactly 0.5 is class 1. Both `>` and "
    "rounding send it to 0.",
)
def ties_to_zero(X, theta):
    return np.round(sigmoid(X @ theta))


@mistake("classify", hint="You return the probabilities. Turn each into a class, 0 or 1.")
def returns_probabilities(X, theta):
    return sigmoid(X @ theta)


@mistake(
    "logistic_cost",
    hint="You average each class on its own. Every example counts the same, so divide the whole sum by m.",
)
def means_of_the_classes(X, y, theta):
    h = sigmoid(X @ theta)
    return -np.mean(np.log(h[y == 1])) - np.mean(np.log(1 - h[y == 0]))


@mistake(
    "log_likelihood",
    hint="Your formula is the one for labels of -1 and 1. Here they are 0 and 1, so each example with the "
    "label 0 adds just the logarithm of 1/2.",
)
def labels_as_signs(X, y, theta):
    return np.sum(np.log(sigmoid(y * (X @ theta))))
