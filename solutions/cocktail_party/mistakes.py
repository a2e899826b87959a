import numpy as np
from cocktail_party import unmix, whiten

from grader import mistake


def directions(X):
    """The singular vectors and values of X.T @ X / m."""
    return np.linalg.svd(X.T @ X / len(X))[:2]


def whiten_as_it_is(X):
    U, variances = directions(X)
    return X @ U / np.sqrt(variances)


@mistake("whiten", hint="You never subtract the column means. Centre the data before anything else.")
def not_centred(X):
    return whiten_as_it_is(X)


@mistake(
    "whiten",
    hint="Your covariance is right, but the means are not 0. Apply the whitening matrix to the centred data, "
    "not to the original X.",
)
def projects_uncentred_data(X):
    U, variances = directions(X - X.mean(axis=0))
    return X @ U / np.sqrt(variances)


@mistake("whiten", hint="You subtract one overall mean from every entry. Each column has a mean of its own.")
def mean_without_axis(X):
    return whiten_as_it_is(X - X.mean())


@mistake(
    "whiten",
    hint="Your variances come out as (m - 1) / m. The covariance here divides by m; np.cov divides by m - 1 "
    "unless told otherwise.",
)
def divides_by_m_minus_one(X):
    return whiten(X) * np.sqrt((len(X) - 1) / len(X))


@mistake(
    "whiten",
    hint="Your variances come out as 1 / m. A covariance is a mean over the samples, so it needs "
    "dividing by m.",
)
def missing_mean(X):
    return whiten(X) / np.sqrt(len(X))


@mistake(
    "whiten",
    hint="You divide each direction by its variance. To reach a variance of 1, divide by the standard "
    "deviation.",
)
def no_square_root(X):
    centred = X - X.mean(axis=0)
    U, variances = directions(centred)
    return centred @ U / variances


@mistake(
    "whiten",
    hint="Your data is centred, and at most rotated: the spread along its main directions has not changed. "
    "Scale each direction to a variance of 1.",
)
def not_scaled(X):
    centred = X - X.mean(axis=0)
    return centred @ directions(centred)[0]


@mistake(
    "whiten",
    hint="You standardize each column on its own, which leaves the columns correlated. Project on the "
    "directions of the covariance matrix first, and scale those.",
)
def only_standardizes(X):
    return (X - X.mean(axis=0)) / X.std(axis=0)


@mistake("whiten", hint="Your result has shape (n, m). Keep one sample to a row, as in X.")
def transposed(X):
    return whiten(X).T


def rotation(Z):
    return np.linalg.svd((np.sum(Z**2, axis=1) * Z.T) @ Z)[0]


@mistake(
    "unmix",
    hint="Your result is the recordings, at most rotated, and no rotation can undo a skewed mixing. Whiten "
    "first, and use the whitened data both for the weighted covariance and for the projection.",
)
def not_whitened(X):
    return X @ rotation(X)


@mistake(
    "unmix",
    hint="Your columns are white but still mixed, so the last rotation is missing or wrong. Plain covariance "
    "cannot find it: weight each sample by its own squared length, and project on the singular vectors.",
)
def only_whitens(X):
    return whiten(X)


@mistake(
    "unmix",
    hint="You separate recordings whose means are 0, and fail on those with an offset. Centre each column "
    "before whitening, and work with the centred data from then on.",
)
def not_centred_first(X):
    Z = whiten_as_it_is(X)
    return Z @ rotation(Z)


@mistake(
    "unmix",
    hint="Two sources come apart, but three stay mixed. Check for a transpose: you must project on the "
    "columns of the first matrix that np.linalg.svd returns, and a 2 by 2 one is often its own "
    "transpose.",
)
def rotation_transposed(X):
    Z = whiten(X)
    return Z @ rotation(Z).T


@mistake("unmix", hint="You return an n by n matrix. Return the sources themselves, one row for each sample.")
def returns_the_matrix(X):
    return rotation(whiten(X))


@mistake("unmix", hint="Your result has shape (n, m). Return one source to a column, one sample to a row.")
def sources_in_rows(X):
    return unmix(X).T


@mistake(
    "whiten",
    hint="You take the square root of each entry of a matrix, which is not a square root of the matrix. Find "
    "the main directions, and scale along those.",
)
def entrywise_root(X):
    centred = X - X.mean(axis=0)
    return centred @ np.sqrt(np.abs(np.linalg.inv(centred.T @ centred / len(X))))


@mistake(
    "whiten",
    hint="You divide by the spread of each microphone. After projecting, each column needs the spread along "
    "its own direction.",
)
def spreads_of_the_microphones(X):
    centred = X - X.mean(axis=0)
    return centred @ directions(centred)[0] / X.std(axis=0)
