import numpy as np

from grader import alternative


@alternative("fit_predict")
def nearest_centroid(X_train, y_train, X_test):
    means = [X_train[y_train == label].mean(axis=0) for label in [0, 1]]
    return np.argmin([np.sum((X_test - mean) ** 2, axis=1) for mean in means], axis=0)


@alternative("fit_predict")
def five_neighbours(X_train, y_train, X_test):
    distances = np.sum(X_train**2, axis=1) - 2 * X_test @ X_train.T
    return [round(votes.mean()) for votes in y_train[np.argsort(distances, axis=1)[:, :5]]]


@alternative("fit_predict")
def least_squares(X_train, y_train, X_test):
    theta = np.linalg.lstsq(np.insert(X_train, 0, 1, axis=1), y_train, rcond=None)[0]
    return theta[0] + X_test @ theta[1:] >= 0.5
