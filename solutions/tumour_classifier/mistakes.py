import numpy as np
from tumour_classifier import fit_predict

from grader import mistake


@mistake(
    "fit_predict",
    hint="You answer with the commoner training label for every row. That baseline finds no cancer at all: "
    "the prediction has to depend on the row's scores.",
)
def majority_class(X_train, y_train, X_test):
    return np.full(len(X_test), np.median(y_train))


@mistake(
    "fit_predict",
    hint="You predict 1 for every row. If you threshold a probability, compare it with 0.5: it is "
    "never below 0.",
)
def always_one(X_train, y_train, X_test):
    return np.ones(len(X_test))


@mistake("fit_predict", hint="You return a prediction for each training row. Predict for the rows of X_test.")
def predicts_training_rows(X_train, y_train, X_test):
    return fit_predict(X_train, y_train, X_train)


@mistake(
    "fit_predict",
    hint="Every prediction is the opposite of the label. Check the direction of your last comparison, and the "
    "sign of any gradient step.",
)
def labels_inverted(X_train, y_train, X_test):
    return 1 - fit_predict(X_train, y_train, X_test)


@mistake("fit_predict", hint="You separate the classes, but call one of them -1. The labels are 0 and 1.")
def minus_one(X_train, y_train, X_test):
    return 2 * fit_predict(X_train, y_train, X_test) - 1


@mistake(
    "fit_predict", hint="You return probabilities. Turn each into a class, 0 or 1, by comparing it with 0.5."
)
def returns_probabilities(X_train, y_train, X_test):
    return 0.1 + 0.8 * fit_predict(X_train, y_train, X_test)


@mistake(
    "fit_predict",
    hint="You always take high scores to mean 1. The checks reverse columns and swap labels, so learn the "
    "direction from y_train.",
)
def fixed_rule(X_train, y_train, X_test):
    return X_test.mean(axis=1) > 3


@mistake(
    "fit_predict",
    hint="You are right on a mixed test set, but split one that is all of one class. Do you "
    "standardize the test rows by their own mean? Use the mean and standard deviation of the "
    "training rows for both.",
)
def scales_test_rows_by_themselves(X_train, y_train, X_test):
    train, test = ((X - X.mean(axis=0)) / X.std(axis=0) for X in [X_train, X_test])
    return fit_predict(train, y_train, test)
