"""Wrong answers that learners give, each with the hint that it earns."""

import numpy as np
from normal_equation import add_intercept, gaussian_log_likelihood, standardize

from grader import mistake


@mistake("add_intercept", hint="Your ones are in the last column. They go first, to match theta[0].")
def ones_last(X):
    return np.column_stack([X, np.ones(len(X))])


@mistake(
    "add_intercept",
    hint="You add a row of ones, which is an extra example. The intercept needs an extra column.",
)
def row_of_ones(X):
    return np.insert(X, 0, 1, axis=0)


@mistake(
    "add_intercept",
    hint="Your new column holds zeros, which would switch the intercept off. It must hold ones.",
)
def column_of_zeros(X):
    return np.column_stack([np.zeros(len(X)), X])


@mistake(
    "add_intercept",
    hint="Your ones replace the first feature. The result needs one more column than X has.",
)
def overwrites_a_feature(X):
    return add_intercept(X[:, 1:])


@mistake(
    "add_intercept",
    hint="You join a one-dimensional array to a two-dimensional one, which numpy refuses. `np.ones(m)` has "
    "shape (m,); to stand beside X as a column it needs shape (m, 1).",
)
def flat_ones(X):
    return np.hstack([np.ones(len(X)), X])


@mistake(
    "normal_equation",
    hint="You multiply by X^T X (or its transpose, which is the same matrix) where its inverse belongs. "
    "`.T` swaps rows and columns; it does not undo a product.",
)
def transpose_for_inverse(X, y):
    return (X.T @ X).T @ X.T @ y


@mistake(
    "normal_equation",
    hint="You take the reciprocal of each entry of X^T X. `** -1` and `1 / A` work entry by entry, and that "
    "is not the inverse of a matrix.",
)
def elementwise_inverse(X, y):
    return (X.T @ X) ** -1 @ X.T @ y


@mistake(
    "normal_equation",
    hint="Your theta has one entry too many, with the intercept split between two. X already has its column "
    "of ones: do not add another.",
)
def second_column_of_ones(X, y):
    return np.linalg.pinv(add_intercept(X)) @ y


@mistake(
    "normal_equation",
    hint="You combine X's transpose with X entry by entry, and their shapes do not fit. In numpy `*` is not "
    "the matrix product: `@` is.",
)
def elementwise_product(X, y):
    return np.linalg.inv(X.T * X) * X.T * y


@mistake(
    "normal_equation",
    hint="Your theta is m times too small. The gradient's 1/m is on both sides of the equation, and cancels.",
)
def divides_by_m(X, y):
    return np.linalg.solve(X.T @ X, X.T @ y / len(y))


@mistake(
    "standardize",
    hint="You subtract one mean for the whole table. Each column has its own: tell numpy which axis to "
    "average along.",
)
def mean_without_axis(X):
    return (X - X.mean()) / X.std(axis=0)


@mistake(
    "standardize",
    hint="You scale the table as a whole, so the columns keep their different sizes. Each needs its own mean "
    "and standard deviation: tell numpy which axis to use.",
)
def whole_table(X):
    return (X - X.mean()) / X.std()


@mistake(
    "standardize",
    hint="You scale each row. A feature is a column, so its mean and spread are taken down the examples.",
)
def scales_rows(X):
    return standardize(X.T).T


@mistake(
    "standardize",
    hint="Your values are slightly too small, because your standard deviation divides by m - 1. Here it "
    "divides by m.",
)
def other_ddof(X):
    return (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)


@mistake("standardize", hint="You divide by the variance. The standard deviation is its square root.")
def divides_by_variance(X):
    return (X - X.mean(axis=0)) / X.var(axis=0)


@mistake(
    "standardize",
    hint="You divide by each column's range. That is a usable scaling too, but this one divides by the "
    "standard deviation.",
)
def divides_by_range(X):
    return (X - X.mean(axis=0)) / np.ptp(X, axis=0)


@mistake(
    "standardize",
    hint="Your result is right, but you write it over the caller's data. `-=` and `/=` change an array in "
    "place: build a new one.",
)
def changes_features(X):
    X[:] = standardize(X)
    return X


@mistake(
    "gaussian_log_likelihood",
    hint="You leave out the term that comes from the factor in front of the exponential. It does not move "
    "the best theta, but it is part of the log-likelihood.",
)
def drops_constant(X, y, theta, sigma):
    return -np.sum((y - X @ theta) ** 2) / (2 * sigma**2)


@mistake(
    "gaussian_log_likelihood",
    hint="You count the constant term once. Each of the m densities brings its own.",
)
def constant_once(X, y, theta, sigma):
    return -np.log(np.sqrt(2 * np.pi) * sigma) - np.sum((y - X @ theta) ** 2) / (2 * sigma**2)


@mistake(
    "gaussian_log_likelihood",
    hint="You treat sigma as the variance. It is the standard deviation, and the variance is its square.",
)
def sigma_as_variance(X, y, theta, sigma):
    return gaussian_log_likelihood(X, y, theta, np.sqrt(sigma))


@mistake(
    "gaussian_log_likelihood",
    hint="Your squared errors are multiplied by the variance. Python reads `a / 2 * b` as `(a / 2) * b`: the "
    "divisor needs brackets.",
)
def precedence(X, y, theta, sigma):
    return -len(y) * np.log(np.sqrt(2 * np.pi) * sigma) - np.sum((y - X @ theta) ** 2) / 2 * sigma**2


@mistake(
    "gaussian_log_likelihood",
    hint="Your value has the right size but the opposite sign. Unlike a cost, the log-likelihood is higher "
    "for a better fit.",
)
def negated(X, y, theta, sigma):
    return -gaussian_log_likelihood(X, y, theta, sigma)


@mistake(
    "gaussian_log_likelihood",
    hint="You are right until a density is too small for a float: it rounds to 0, whose log is minus "
    "infinity. Take the log on paper, where it cancels the exponential, and compute what is left.",
)
def underflows(X, y, theta, sigma):
    densities = np.exp(-((y - X @ theta) ** 2) / (2 * sigma**2)) / (np.sqrt(2 * np.pi) * sigma)
    return np.log(np.prod(densities))


@mistake(
    "normal_equation",
    hint="You fit each feature on its own, which is right only if the features are unrelated. The normal "
    "equation solves for all parameters together.",
)
def one_feature_at_a_time(X, y):
    centred = X[:, 1:] - X[:, 1:].mean(axis=0)
    slopes = centred.T @ (y - y.mean()) / np.sum(centred**2, axis=0)
    return np.array([y.mean() - X[:, 1:].mean(axis=0) @ slopes, *slopes])


@mistake(
    "normal_equation",
    hint="You fit each column to y on its own, as if the others were not there. The normal equation solves for "
    "all parameters together.",
)
def each_column_alone(X, y):
    return X.T @ y / np.sum(X**2, axis=0)
