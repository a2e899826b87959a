import numpy as np
from locally_weighted import lwr_predict, lwr_weights

from grader import mistake


def squared_distances(X, x):
    return np.sum((X - x) ** 2, axis=1)


@mistake("lwr_weights", hint="Your exponent holds the distance itself. It should hold the squared distance.")
def distance_not_squared(X, x, tau):
    return np.exp(-np.linalg.norm(X - x, axis=1) / (2 * tau**2))


@mistake("lwr_weights", hint="You divide by 2 tau. The bandwidth is squared, just as the distance is.")
def tau_not_squared(X, x, tau):
    return np.exp(-squared_distances(X, x) / (2 * tau))


@mistake("lwr_weights", hint="Your weights are the squares of the right ones: the exponent has lost its 2.")
def missing_two(X, x, tau):
    return np.exp(-squared_distances(X, x) / tau**2)


@mistake(
    "lwr_weights",
    hint="You multiply by tau squared where you should divide. Python reads a / 2 * b as (a / 2) * b, "
    "so the whole denominator needs brackets.",
)
def precedence(X, x, tau):
    return np.exp(-squared_distances(X, x) / 2 * tau**2)


@mistake("lwr_weights", hint="Your denominator is 4 tau squared. Only tau is squared, not the 2.")
def two_squared_too(X, x, tau):
    return np.exp(-squared_distances(X, x) / (2 * tau) ** 2)


@mistake(
    "lwr_weights",
    hint="Your weights grow with distance, so far examples count for most. Check the sign of the exponent, "
    "and that its minus is not squared away.",
)
def wrong_sign(X, x, tau):
    return np.exp(squared_distances(X, x) / (2 * tau**2))


@mistake(
    "lwr_weights",
    hint="You add the differences and then square, so they can cancel. Square each one first, then add.",
)
def squares_the_sum(X, x, tau):
    return np.exp(-(np.sum(X - x, axis=1) ** 2) / (2 * tau**2))


@mistake(
    "lwr_weights",
    hint="You return one number, from the distances of all rows added together. Add within each row only.",
)
def no_axis(X, x, tau):
    return np.exp(-np.sum((X - x) ** 2) / (2 * tau**2))


@mistake("lwr_weights", hint="Your distance uses only the first feature after the ones. Use every column.")
def one_feature_only(X, x, tau):
    return np.exp(-((X[:, 1] - x[1]) ** 2) / (2 * tau**2))


@mistake(
    "lwr_weights",
    hint="Your weights are scaled to add up to 1. Leave them as they are: an example at the query weighs 1.",
)
def normalised(X, x, tau):
    return lwr_weights(X, x, tau) / lwr_weights(X, x, tau).sum()


@mistake("lwr_weights", hint="The values are right, but you return the matrix W. Return just its diagonal.")
def returns_matrix(X, x, tau):
    return np.diag(lwr_weights(X, x, tau))


def local_theta(X, y, w):
    return np.linalg.solve((X.T * w) @ X, X.T @ (w * y))


@mistake(
    "lwr_predict",
    hint="This is the prediction of ordinary regression, whatever tau is. The weights never reach your fit.",
)
def ignores_weights(X, y, x, tau):
    return x @ local_theta(X, y, np.ones(len(y)))


@mistake(
    "lwr_predict",
    hint="Each weight counts twice, as its square. Scaling the rows of X and y scales the errors before they "
    "are squared; W should appear once on each side of the equation.",
)
def weights_squared(X, y, x, tau):
    return x @ local_theta(X, y, lwr_weights(X, x, tau) ** 2)


@mistake(
    "lwr_predict", hint="The weights reach only the left of the normal equation. The side with y needs W too."
)
def targets_not_weighted(X, y, x, tau):
    return x @ np.linalg.solve((X.T * lwr_weights(X, x, tau)) @ X, X.T @ y)


@mistake("lwr_predict", hint="The weights reach only y. The matrix on the left of the equation needs W too.")
def only_targets_weighted(X, y, x, tau):
    return x @ np.linalg.solve(X.T @ X, X.T @ (lwr_weights(X, x, tau) * y))


@mistake(
    "lwr_predict",
    hint="You return the weighted average of y, which is a flat local fit. Fit a sloping line with the "
    "weights.",
)
def weighted_average(X, y, x, tau):
    return np.average(y, weights=lwr_weights(X, x, tau))


@mistake("lwr_predict", hint="Your theta is right, but you return it. Use it to predict at the query.")
def returns_theta(X, y, x, tau):
    return local_theta(X, y, lwr_weights(X, x, tau))


@mistake(
    "lwr_predict",
    hint="You predict at every training example. The local line is good only at the query x: predict there.",
)
def predicts_training_rows(X, y, x, tau):
    return X @ local_theta(X, y, lwr_weights(X, x, tau))


@mistake("lwr_predict", hint="Your bandwidth is always 1. Pass on the tau that you were given.")
def fixed_bandwidth(X, y, x, tau):
    return lwr_predict(X, y, x, 1.0)


@mistake(
    "lwr_predict",
    hint="You fit the right line, but read it off at the nearest training row. Predict at the query itself.",
)
def predicts_at_nearest_row(X, y, x, tau):
    weights = lwr_weights(X, x, tau)
    return X[np.argmax(weights)] @ local_theta(X, y, weights)


@mistake(
    "lwr_predict",
    hint="You fit one ordinary line, and take a weighted average of its predictions. The weights must go into "
    "the fit itself.",
)
def averages_one_line(X, y, x, tau):
    return np.average(X @ np.linalg.lstsq(X, y, rcond=None)[0], weights=lwr_weights(X, x, tau))
