"""Findings that fit the results by accident are not given, and a line that only shows a fault says so."""

import pytest

from tests.feedback.ported import diagnosed, failed_part
from tests.rig import reference

pytestmark = pytest.mark.slow

MAY_BE_EARLIER = "Its cause may be on an earlier line"
ACCIDENTS = {
    "another layout undoes the slip": (
        "linear_regression",
        "def predict(X, theta):\n    weighted = X * theta\n    return sum(weighted)",
        "maths is right",
    ),
    "an outer product with a number": (
        "cost_and_slope",
        "def line_cost(x, y, theta):\n    m = x.shape\n    return np.sum((theta * x - y) ** 2) / (2 * m)",
        "table of all the products",
    ),
    "one label fits other inputs": (
        "model_fit",
        "def choose_degree(x_train, y_train, x_val, y_val, degrees):\n    return min(degrees)",
        "zeros in place of",
    ),
    "two loose edits rewrite a formula": (
        "logistic_regression",
        "def sigmoid(z):\n    below = 1.0 + -np.exp(z)\n    g = 1.0 / below\n    return g",
        "off by one",
    ),
    "removing a test that raises": (
        "normal_equation",
        "def standardize(X):\n    sd = X.std(axis=0)\n    if sd == 0:\n        sd = 1\n    return (X - X.mean(axis=0)) / sd",
        "a step too many",
    ),
    "a typed-in table": (
        "arrays",
        "def column_means(X):\n    total = np.array([0.0, 0.0])\n    for row in X:\n        total = total + row\n    return total / len(X)",
        "have to be combined",
    ),
    "the type that a probe reduces a result to": (
        "cocktail_party",
        "def whiten(X):\n    return (X - X.mean(axis=0)) @ (1 / np.eye(X.shape[1]))",
        "dict",
    ),
    "the shapes beside a list that does not fit": (
        "arrays",
        "def bills(X, prices):\n    out = []\n    for row in X:\n        out = out + row * prices\n    return out",
        "has shape",
    ),
}


@pytest.mark.parametrize(("exercise", "definition", "untrue"), ACCIDENTS.values(), ids=ACCIDENTS)
def test_an_accident_is_not_named_as_the_cause(bundled, exercise, definition, untrue):
    part = diagnosed(bundled, definition, exercise)
    assert part.headline and untrue not in part.headline


@pytest.mark.parametrize(
    ("fit", "untrue"),
    [
        ("if self.theta is None:\n            self.theta = np.zeros(X.shape[1])", "term left out"),
        (
            "if self.theta == None:\n            self.theta = np.zeros(X.shape[1])\n        LEARN",
            "be combined",
        ),
    ],
)
def test_the_same_for_a_class(bundled, fit, untrue):
    source = reference("perceptron").replace("def fit(", "def learn(")
    source += f"\n    def fit(self, X, y):\n        {fit.replace('LEARN', 'self.learn(X, y)')}\n        return self\n"
    part = failed_part(bundled, "perceptron", source)
    assert part.headline and untrue not in part.headline


def test_another_method_is_no_repair_of_an_open_ended_part(bundled):
    source = """
    def fit_predict(X_train, y_train, X_test):
        train = np.c_[np.ones(len(X_train)), X_train]
        test = np.c_[np.ones(len(X_test)), X_test]
        mu = train.mean(0)
        sigma = train.std(0)
        train = (train - mu) / sigma
        test = (test - mu) / sigma
        w = train[y_train == 1].mean(0) - train[y_train == 0].mean(0)
        return (test @ w > 0).astype(int)
    """
    assert "is not the function" not in diagnosed(bundled, source, "tumour_classifier").headline


def test_a_line_that_only_raises_is_not_called_the_fault(bundled):
    source = "def standardize(X):\n    rows = str(X)\n    n = int(rows)\n    return n"
    part = diagnosed(bundled, source, "normal_equation")
    assert part.line is None
    assert "raised at `n = int(rows)`. The cause may be on another line." in part.headline


def test_a_line_that_an_edit_mends_is_not_doubted(bundled):
    part = diagnosed(bundled, "def predict(X, theta):\n    found = X @ thetta\n    return found")
    assert part.quote.code == "found = X @ thetta" and MAY_BE_EARLIER not in part.headline


def test_a_loop_that_does_not_end_is_not_called_the_fault(ported):
    source = "def rank(score, scores):\n    while True:\n        pass\n"
    assert "The cause may be on another line" in failed_part(ported, "ranking", source).headline


def test_an_axis_that_does_not_exist(bundled):
    part = diagnosed(bundled, "def predict(X, theta):\n    return np.sum(X * theta, axis=3)")
    assert part.verdict == "error" and "AxisError" in part.headline
