"""What an exercise's sandboxes are given: libraries, files and names."""

from importlib.util import find_spec

import pytest

from grader.course.course import Course
from grader.errors import GradeError
from grader.grading import packages
from grader.grading.launching import modules_ahead
from grader.grading.load_requests import LoadRequests, reference_code
from grader.grading.public_files import code_files
from grader.sandbox.host.outline import Imports
from grader.submissions.work import SubmittedCode
from tests.support import SCALING, SMALL_COURSE, small_course


def listing(tmp_path, names, changes=None):
    settings = f"title: ML\nseed: 81723\npackages: {names}\n"
    return Course(small_course(tmp_path, {"course.yaml": settings, **(changes or {})}))


def test_a_numpy_course_loads_nothing_more(course):
    assert modules_ahead(course, "scaling") == ()


def test_modules_come_from_packages_and_the_courses_code(tmp_path):
    reference = f"import os, absent, rich\nfrom click.testing import CliRunner\nrich.table.Table\n{SCALING}"
    course = listing(tmp_path, ["PyYAML"], {"solutions/scaling/scaling.py": reference})
    assert modules_ahead(course, "scaling") == ("click.testing", "rich", "rich.table", "yaml")


@pytest.mark.skipif(not find_spec("sklearn"), reason="scikit-learn is not installed")
@pytest.mark.parametrize("name", ["scikit-learn", "sklearn", "Scikit_Learn"])
def test_either_name_of_a_package(name):
    assert packages.modules_of(name) == ["sklearn"]


def test_a_missing_package_is_named(tmp_path):
    with pytest.raises(GradeError, match="lists `not-installed` under"):
        packages.require_installed(listing(tmp_path, ["click", "not-installed"]))


def test_a_workspace_warns_of_what_is_not_promised(tmp_path):
    course = listing(tmp_path, ["PyYAML"])
    assert packages.workspace_notes(course, Imports(["numpy", "yaml"])) == []
    (note,) = packages.workspace_notes(course, Imports(["click", "yaml"]))
    assert "imports `click`, but" in note


def test_the_reference_gets_its_helpers_and_no_secret(tmp_path):
    changes = {
        "solutions/scaling/scaling.py": f"import tools, mistakes, test_hidden, alternatives\n{SCALING}",
        "solutions/scaling/tools.py": "",
        "solutions/scaling/for_the_suite.py": "",
        "solutions/scaling/alternatives.py": "",
    }
    assert list(reference_code(listing(tmp_path, [], changes).exercise("scaling")).helpers) == ["tools.py"]


def test_code_sees_only_files_that_students_get(tmp_path):
    settings = SMALL_COURSE["exercises/scaling/exercise.yaml"] + "files: ['*.py']"
    names = ["data/a/b.csv", "given.py", "staff_notes.txt"]
    changes = {
        "exercises/scaling/exercise.yaml": settings,
        **{f"exercises/scaling/{name}": "" for name in names},
    }
    assert list(code_files(listing(tmp_path, [], changes).exercise("scaling"))) == names[:2]


def test_a_variable_that_the_suite_imports_is_an_answer_but_is_not_given_away(tmp_path):
    changes = {
        "solutions/scaling/scaling.py": f"{SCALING}\nbest_k = 7",
        "solutions/scaling/test_hidden.py": "from scaling import best_k",
    }
    requests = LoadRequests(listing(tmp_path, [], changes).exercise("scaling"), "")
    assert requests.for_code(SubmittedCode("scaling.py", "best_k = 3")).variables == ["best_k"]
    assert "best_k" not in repr(requests.for_code(SubmittedCode("scaling.py", "")))
