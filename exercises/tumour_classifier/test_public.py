from pathlib import Path

import numpy as np

from grader import assert_close

TABLE = np.loadtxt(
    Path(__file__).parent / "data" / "biopsies.csv", delimiter=",", skiprows=1, encoding="utf-8"
)
SCORES, MALIGNANT = TABLE[:, :-1], TABLE[:, -1]
FOLDS = np.arange(len(TABLE)) % 4


def assert_accuracy(student, X, y, needed, among=True):
    """Cross-validate, testing only the rows in `among`."""
    right = []
    for fold in range(4):
        train, test = fold != FOLDS, (fold == FOLDS) & among
        predictions = assert_close(student.fit_predict(X[train], y[train], X[test]), like=y[test])
        assert set(predictions) <= {0, 1}, "Every prediction must be 0 or 1."
        right.extend(predictions == y[test])
    assert np.mean(right) >= needed, (
        f"{np.mean(right):.1%} of the predictions are right; {needed:.0%} is needed."
    )


def test_real_data(student):
    """Cross-validated accuracy on the biopsies is at least 90%."""
    assert_accuracy(student, SCORES, MALIGNANT, 0.90)


def test_disguised_data(student):
    """Accuracy is at least 90% with the columns reordered, some reversed, and the labels swapped."""
    disguised = np.where(np.arange(9) % 2 == 0, 11 - SCORES, SCORES)[:, ::-1]
    assert_accuracy(student, disguised, 1 - MALIGNANT, 0.90)


def test_one_class_at_a_time(student):
    """At least 80% of each class is right when the test rows are all of that class."""
    for label in [0, 1]:
        assert_accuracy(student, SCORES, MALIGNANT, 0.8, among=label == MALIGNANT)
