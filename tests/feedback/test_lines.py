"""Feedback finds the faulty line, says what kind of thing is off, and keeps the fix to itself."""

import pytest

from grader.feedback.locating.wording import WORDS
from grader.sandbox.inside.inspection.faults import Fault
from tests.feedback.ported import diagnosed, failed_part
from tests.rig import reference

LOOPED_COST = """
def compute_cost(X, y, theta):
    m = len(y)
    total = 0
    for i in range(m):
        error = X[i] @ theta - y[i]
        total += error**2
    return total / (2 * m)
"""


def test_every_fault_has_words_or_is_known_to_get_only_its_place():
    only_a_place = {"EARLY_RETURN", "INSIDE_BRANCH", "BYPASSED", "NOT_CENTRED", "MISSING_TERM"}
    assert {each.name for each in Fault if each not in WORDS} == only_a_place


@pytest.mark.slow
@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("total += error**2", "total =+ error**2", "`=+` is not `+=`"),
        ("range(m)", "range(1, m)", "where it starts and stops"),
        ("m = len(y)", "m = X.size", "counts the wrong thing"),
        ("    return total", "        return total", "inside the loop"),
        ("y[i]", "y[0]", "check the index"),
    ],
)
def test_one_slip(bundled, right, wrong, said):
    part = diagnosed(bundled, LOOPED_COST.replace(right, wrong))
    assert wrong.strip() in part.quote.code
    assert said in part.headline
    assert right.strip() == wrong.strip() or right not in part.feedback


@pytest.mark.slow
def test_two_slips(bundled):
    source = LOOPED_COST.replace("range(m)", "range(1, m)").replace(
        "total / (2 * m)", "round(total / (2 * m), 1)"
    )
    part = diagnosed(bundled, source)
    assert "round" in part.quote.code and "That may not be all" in part.headline


@pytest.mark.slow
def test_the_line_is_the_cause_and_not_where_it_raises(bundled):
    source = """
    def predict(X, theta):
        found = []
        for row in X:
            found = found.append(row @ theta)
        result = np.array(found)
        return result.astype(float) + len(found) * 0
    """
    assert "returns None, and you assign that None" in diagnosed(bundled, source).headline


@pytest.mark.slow
def test_the_first_value_that_no_solution_has(bundled):
    source = """
    def measured_slope(x, y, theta, epsilon):
        rise = line_cost(x, y, theta + epsilon) - line_cost(x, y, theta)
        angle = np.degrees(np.arctan(rise / epsilon))
        return angle
    """
    part = diagnosed(bundled, source, "cost_and_slope")
    assert part.quote.code == "angle = np.degrees(np.arctan(rise / epsilon))"
    assert part.mistakes == ["auto_strange_value"]


@pytest.mark.slow
def test_no_line_is_better_than_a_guess(bundled):
    source = LOOPED_COST.replace("error**2", "np.arctan(error) ** 2 * i").replace("(2 * m)", "np.sqrt(m + 7)")
    assert diagnosed(bundled, source).line is None


@pytest.mark.slow
def test_the_same_code_gets_the_same_feedback(bundled):
    source = LOOPED_COST.replace("error**2", "abs(error)").replace("(2 * m)", "m")
    assert diagnosed(bundled, source) == diagnosed(bundled, source)


@pytest.mark.slow
def test_a_class_gets_its_line_and_its_calls(bundled):
    source = reference("perceptron").replace(
        "        return self\n", "                self.theta[0] += label - h\n        return self\n"
    )
    part = failed_part(bundled, "perceptron", source)
    assert part.quote.code == "self.theta[0] += label - h"
    assert "obj.fit(X, y)" in part.example.inputs["calls"]
    assert "probes.py" not in part.model_dump_json() and "theta_after_fit" not in part.model_dump_json()


@pytest.mark.slow
def test_a_changed_argument_gets_its_line(bundled):
    source = """
    def compute_cost(X, y, theta):
        m = len(y)
        y -= X @ theta
        return y @ y / (2 * m)
    """
    assert diagnosed(bundled, source).quote.code == "y -= X @ theta"


@pytest.mark.slow
def test_test_rows_that_are_not_scaled(bundled):
    source = """
    def fit_predict(X_train, y_train, X_test):
        Z = (X_train - X_train.mean(axis=0)) / X_train.std(axis=0)
        w = Z[y_train == 1].mean(axis=0) - Z[y_train == 0].mean(axis=0)
        scores = X_test @ w
        return (scores > 0).astype(int)
    """
    part = diagnosed(bundled, source, "tumour_classifier")
    assert part.quote.code == "scores = X_test @ w" and "without the same step" in part.headline
