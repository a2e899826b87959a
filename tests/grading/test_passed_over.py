"""A score is withheld only where a data file that was not read may have cost marks."""

from types import SimpleNamespace

import pytest

from grader.course.course import Course
from grader.grading.passed_over import reason_to_withhold
from grader.grading.scoring import PartScore
from grader.sandbox.host.outline import Imports, Outline
from grader.sandbox.problems import LoadProblem
from grader.submissions.work import SubmittedCode
from tests.support import small_course


@pytest.mark.parametrize(
    ("path", "cause", "needed_by", "is_withheld"),
    [
        ("big.csv", FileNotFoundError(), (), True),
        ("big.csv", NameError(), ("standardize",), True),
        ("big.csv", AssertionError(), (), False),
        ("big.csv", AssertionError(), ("column_means",), False),
        ("data/given.csv", FileNotFoundError(), (), False),
    ],
)
def test_withholding(tmp_path, path, cause, needed_by, is_withheld):
    exercise = Course(small_course(tmp_path, {"exercises/scaling/data/given.csv": ""})).exercise("scaling")
    skipped = LoadProblem("missing_file", path, 1, "FileNotFoundError", needed_by)
    scores = {
        "column_means": PartScore(1, "passed"),
        "standardize": PartScore(0, "error", [SimpleNamespace(cause=cause)]),
    }
    code = SubmittedCode("scaling.py", "", passed_over=(path,))
    reason = reason_to_withhold(exercise, code, Outline({}, [], [], {}, [skipped], Imports()), scores)
    assert (path in reason) == is_withheld
