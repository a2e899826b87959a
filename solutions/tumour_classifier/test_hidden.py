from pathlib import Path

import numpy as np
import pytest

from grader import assert_close

DATA = Path(__file__).parents[2] / "exercises" / Path(__file__).parent.name / "data" / "biopsies.csv"
BIOPSIES = np.loadtxt(DATA, delimiter=",", skiprows=1, encoding="utf-8")


def disguised_folds(rng):
    """Four folds as (X_train, y_train, X_test, y_test); between them they test every tumour once.

    Each pairing of (columns mirrored or not) with (labels swapped or not) is used once. So a rule that
    does not learn how the labels depend on the scores is wrong about as often as it is right.
    """
    scores, labels = BIOPSIES[:, :-1][:, rng.permutation(9)], BIOPSIES[:, -1]
    reversed_columns = rng.permutation(9) < 4
    # Dealt out class by class, so that each fold has the same mix.
    dealt = np.lexsort([rng.random(len(labels)), labels])
    for fold in rng.permutation(4):
        X = np.where(reversed_columns != (fold >= 2), 11 - scores, scores) + rng.uniform(
            -0.3, 0.3, scores.shape
        )
        y = 1 - labels if fold % 2 else labels
        test = rng.permutation(dealt[fold::4])
        train = rng.permutation(np.setdiff1d(dealt, test))
        yield X[train], y[train], X[test], y[test]


def hits(student, X_train, y_train, X_test, y_test):
    predictions = assert_close(student.fit_predict(X_train.copy(), y_train.copy(), X_test), like=y_test)
    assert np.isin(predictions, [0, 1]).all()
    return predictions == y_test


def accuracy(student, rng):
    return np.concatenate([hits(student, *fold) for fold in disguised_folds(rng)]).mean()


@pytest.mark.part("fit_predict", weight=3)
def test_beats_guessing(student, rng):
    """Accuracy on held-out tumours is at least 80%."""
    assert accuracy(student, rng) >= 0.80


@pytest.mark.part("fit_predict", weight=2)
def test_good(student, rng):
    """Accuracy on held-out tumours is at least 85%."""
    assert accuracy(student, rng) >= 0.85


@pytest.mark.part("fit_predict", weight=3)
def test_very_good(student, rng):
    """Accuracy on held-out tumours is at least 90%."""
    assert accuracy(student, rng) >= 0.90


@pytest.mark.part("fit_predict", weight=2)
def test_each_class_alone(student, rng):
    """At least 80% of each class is right when the test rows are all of that class."""
    benign, malignant = [], []
    for X_train, y_train, X_test, y_test in disguised_folds(rng):
        is_benign = y_test == np.median(y_train)
        for results, rows in [(benign, is_benign), (malignant, ~is_benign)]:
            results.extend(hits(student, X_train, y_train, X_test[rows], y_test[rows]))
    assert min(np.mean(benign), np.mean(malignant)) >= 0.80
