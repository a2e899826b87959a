"""Classifying tumours by any method. README.md has the lesson and the scoring."""

import numpy as np


def fit_predict(X_train: np.ndarray, y_train: np.ndarray, X_test: np.ndarray) -> np.ndarray:
    """Learn from the training rows, and predict a class, 0 or 1, for each test row: shape (m_test,).

        X_train  shape (m, n), raw scores of about 1 to 10; there is no column of ones
        y_train  shape (m,), the labels: floats, each 0 or 1; both occur
        X_test   shape (m_test, n), with the same columns as X_train; its rows may all be of one class

    Learn everything from the arguments. Which column is which, whether a high score is the bad sign, and
    which label means malignant can all differ from one call to the next. The marked calls have about 510
    training rows, up to 180 test rows and n = 9; the plots and hints use other sizes.

    Use numpy and the standard library, read no files, and take no more than about a second a call.
    Do not change the arrays that you are given.
    """
    raise NotImplementedError
