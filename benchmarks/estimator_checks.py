"""Runs scikit-learn's own `estimator_checks` on estimators as a student would write them, here and in plain pytest.

python benchmarks/estimator_checks.py
"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from same_verdicts import ORACLE
from sample_class import write_files

from grader.course.course import Course
from grader.grading.engine import Engine
from grader.grading.loaded import StaffExercise
from grader.sandbox.host.isolation import Sandboxes
from grader.submissions.work import SubmittedCode

SUITE = """
from sklearn.utils.estimator_checks import parametrize_with_checks
from models import Centre, Centroids, Means, Ridge

@parametrize_with_checks([Ridge(), Centroids(), Centre(), Means()])
def test_check(estimator, check):
    check(estimator)
"""
RIGHT = """
import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, ClusterMixin, RegressorMixin, TransformerMixin
from sklearn.utils import check_random_state
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

def nearest(X, centres):
    return ((X[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)

class Ridge(RegressorMixin, BaseEstimator):
    def __init__(self, alpha=0.01):
        self.alpha = alpha
    def fit(self, X, y):
        X, y = validate_data(self, X, y, y_numeric=True, dtype=float)
        centred = X - X.mean(axis=0)
        self.coef_ = np.linalg.solve(centred.T @ centred + self.alpha * np.eye(X.shape[1]), centred.T @ y)
        self.intercept_ = y.mean() - X.mean(axis=0) @ self.coef_
        return self
    def predict(self, X):
        check_is_fitted(self)
        return validate_data(self, X, reset=False) @ self.coef_ + self.intercept_

class Centroids(ClassifierMixin, BaseEstimator):
    def fit(self, X, y):
        X, y = validate_data(self, X, y)
        check_classification_targets(y)
        self.classes_, index = np.unique(y, return_inverse=True)
        self.centres_ = np.array([X[index == k].mean(axis=0) for k in range(len(self.classes_))])
        return self
    def predict(self, X):
        check_is_fitted(self)
        return self.classes_[nearest(validate_data(self, X, reset=False), self.centres_)]

class Centre(TransformerMixin, BaseEstimator):
    def __init__(self, share=1.0):
        self.share = share
    def fit(self, X, y=None):
        self.mean_ = validate_data(self, X).mean(axis=0)
        return self
    def transform(self, X):
        check_is_fitted(self)
        return validate_data(self, X, reset=False) - self.share * self.mean_

class Means(ClusterMixin, BaseEstimator):
    def __init__(self, n_clusters=3, random_state=None):
        self.n_clusters = n_clusters
        self.random_state = random_state
    def fit(self, X, y=None):
        X = validate_data(self, X, dtype=float)
        centres = X[[check_random_state(self.random_state).randint(len(X))]]
        while len(centres) < self.n_clusters:
            centres = np.vstack([centres, X[((X[:, None] - centres) ** 2).sum(axis=2).min(axis=1).argmax()]])
        for _ in range(10):
            index = nearest(X, centres)
            centres = np.array([X[index == k].mean(axis=0) if any(index == k) else c for k, c in enumerate(centres)])
        self.centres_, self.labels_ = centres, nearest(X, centres)
        return self
    def predict(self, X):
        check_is_fitted(self)
        return nearest(validate_data(self, X, reset=False), self.centres_)
"""
CARELESS = (
    RIGHT.replace("        check_is_fitted(self)\n", "")
    .replace("validate_data(self, X, reset=False)", "np.asarray(X)")
    .replace("self.alpha = alpha", "self.alpha = alpha\n        self.coef_ = None")
    .replace("        check_classification_targets(y)\n", "")
)


def plain_outcomes(folder: Path, source: str) -> list[bool]:
    write_files(folder, {"models.py": source, "test_hidden.py": SUITE})
    subprocess.run([sys.executable, str(ORACLE), "", str(folder)], check=True)
    return list(json.loads((folder / "outcomes.json").read_text()).values())


def main() -> None:
    totals: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as temporary, Sandboxes([Path(temporary)]) as sandboxes:
        root = Path(temporary, "course")
        write_files(root, {"course.yaml": "title: Checks\nseed: a-seed-of-no-importance\n"})
        write_files(
            root / "exercises/models", {"exercise.yaml": "title: T\nparts: {all: {}}", "models.py": ""}
        )
        write_files(root / "solutions/models", {"models.py": RIGHT, "test_hidden.py": SUITE})
        engine = Engine(Course(root), sandboxes)
        launcher = engine.launcher("models")
        loaded = StaffExercise(engine.course, "models", engine.collector)
        suite = loaded.hidden
        # One refused check would withhold the whole exercise, so the suite is run without the engine.
        with loaded.subject(loaded.program(loaded.reference_code()), launcher) as reference:
            refused = {each.check.position: each for each in suite.learn(reference)}
        for label, source in (("right", RIGHT), ("careless", CARELESS)):
            outcomes = plain_outcomes(Path(temporary, label), source)
            plain = [outcomes[check.position[1]] for check in suite.checks]
            with loaded.subject(loaded.program(SubmittedCode("models.py", source)), launcher) as subject:
                results = suite.run(subject, suite.checks)
            for result, passed in zip(results, plain, strict=True):
                totals["checks"] += 1
                totals["fail in plain pytest"] += not passed
                if (result.verdict == "passed") == passed:
                    totals["agree"] += 1
                    continue
                outcome = "refused" if result.check.position in refused else "differ"
                totals[outcome] += 1
                print(f"{label}, {outcome}: {result.check.id}: {result.detail[:300]}")
    for what, count in totals.items():
        print(f"{count:6} {what}")


if __name__ == "__main__":
    main()
