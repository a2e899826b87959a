"""How many of scikit-learn's estimators that fit toy data outside a sandbox also do so inside one.

Run it as `python benchmarks/estimators.py`. It exits with 1 if any does not.
"""

from __future__ import annotations

import sys
import warnings
from contextlib import closing

from sklearn.utils import all_estimators

from grader.sandbox import policy
from grader.sandbox.host import loading
from grader.sandbox.host.launchers import ForkServerLauncher

ESTIMATORS = dict(all_estimators())
FIT = """
import numpy as np
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.preprocessing import StandardScaler

def fit(kind):
    name = kind.__name__
    X = np.random.default_rng(0).uniform(1, 2, size=(60, 4))
    y = np.arange(60) % 2 + 1
    inner = LogisticRegression() if "Classifier" in name else Ridge()
    settings = [((), {}), ((), {"n_components": 2}), ((inner,), {}), (([("inner", inner)],), {})]
    settings.append(((inner, {"tol": [0.1, 0.01]}), {}))
    special = {
        "ColumnTransformer": [("scaled", StandardScaler(), [0]), ("kept", "passthrough", [1])],
        "FeatureUnion": [("scaled", StandardScaler()), ("kept", "passthrough")],
        "FrozenEstimator": Ridge().fit(X, y),
        "SparseCoder": np.eye(4),
    }
    if name in special:
        settings = [((special[name],), {})]
    data = [(X, y), (X, np.c_[y, y[::-1]]), (X[:, 0], y), (y,), (X @ X.T,), (["a cat", "one dog"],), ([{"a": 1}],)]
    data.append((np.ones((2, 20, 20)),))
    failure = None
    for args, kwargs in settings:
        for each in data:
            try:
                model = kind(*args, **kwargs)
                if "n_jobs" in model.get_params(deep=False):
                    model.set_params(n_jobs=N_JOBS)
                model.fit(*each)
                for method in ("predict", "transform"):
                    if hasattr(model, method):
                        getattr(model, method)(each[0])
                return True
            except (OSError, ImportError, MemoryError):
                raise
            except Exception as error:
                failure = error
    raise failure
"""


def fits_here(names: list[str]) -> list[str]:
    """Those that fit in this process."""
    namespace: dict[str, object] = {"N_JOBS": 1}
    exec(FIT, namespace)
    fitted = []
    for name in names:
        try:
            namespace["fit"](ESTIMATORS[name])  # type: ignore[operator]
        except Exception:
            continue
        fitted.append(name)
    return fitted


def failures_inside(names: list[str], guard: policy.FileGuard) -> dict[str, str]:
    """Each is fitted in a new sandbox, with `n_jobs=-1` and the default memory limit."""
    failures = {}
    modules = tuple(sorted({kind.__module__ for kind in ESTIMATORS.values()}))
    with closing(ForkServerLauncher(policy.Confinement(guard), modules)) as launcher:
        for name in names:
            source = f"{FIT}\nfrom {ESTIMATORS[name].__module__} import {name} as kind\nN_JOBS = -1\nfitted = fit(kind)"
            request = loading.LoadRequest("fitting", source, answers=["fitted"], variables=["fitted"])
            channel, outline = loading.load(request, launcher, policy.Budget())
            channel.close()
            if "fitted" not in outline.variables:
                failures[name] = "; ".join(map(str, outline.skipped_lines))
    return failures


def main() -> int:
    """Give `user` as the argument to measure the separate user, as root."""
    warnings.simplefilter("ignore")
    names = list(ESTIMATORS)
    outside = fits_here(names)
    failures = failures_inside(outside, "user" if sys.argv[1:] == ["user"] else "landlock")
    print(
        f"{len(names)} estimators; {len(outside)} fit outside; {len(outside) - len(failures)} of those inside."
    )
    print("Not fitted outside:", ", ".join(sorted(set(names) - set(outside))))
    for name, cause in failures.items():
        print(f"{name}: {cause}")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
