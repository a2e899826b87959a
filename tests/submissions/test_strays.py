import pytest

from grader.course.course import Course
from grader.submission import Submission
from grader.submissions.strays import adopt_strays
from grader.submissions.work import AmbiguousWork, UnreadableWork, find_code, find_sheet
from tests.submissions.samples import OTHER_WORK, SHEET, STUB, WORK, notebook
from tests.support import SCALING, small_course

CENTRE = b"def centre(X):\n    return X - X.mean(axis=0)\n"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """With a second exercise that shares the function `column_means`."""
    more = {
        "exercises/centring/exercise.yaml": "title: Centring\nparts: {column_means: {}, centre: {}}",
        "exercises/centring/centring.py": "",
        "solutions/centring/centring.py": "",
        "solutions/centring/test_hidden.py": "",
    }
    return Course(small_course(tmp_path_factory.mktemp("course"), more))


def added(course, files, items=None):
    return sorted(adopt_strays(Submission("ada", files), course, items).files.keys() - files.keys())


def test_a_misnamed_file_goes_to_the_exercise_whose_functions_it_defines(course):
    submission = adopt_strays(Submission("ada", {"ada.py": WORK, "scaling.py": STUB.encode()}), course)
    assert find_code(submission.files, "scaling", STUB).source == SCALING
    assert find_code(submission.files, "centring", "") is None
    assert submission.notes == ("ada.py holds work for scaling, and was read as scaling (ada).py.",)


def test_one_notebook_may_hold_a_whole_assignment(course):
    files = {"hw1.ipynb": notebook(SCALING, CENTRE.decode())}
    assert added(course, files) == ["centring (hw1).ipynb", "scaling (hw1).ipynb"]


def test_a_shared_function_goes_by_the_scope_or_the_files_name(course):
    shared = b"def column_means(X):\n    return X.mean(axis=0)\n"
    assert added(course, {"ada.py": shared}, ["scaling"]) == ["scaling (ada).py"]
    assert added(course, {"centring_final.py": shared}) == ["centring (centring_final).py"]
    unsure = adopt_strays(Submission("ada", {"ada.py": shared}), course)
    assert list(unsure.files) == ["ada.py"] and "rename" in unsure.notes[0]


@pytest.mark.parametrize(
    "files",
    [
        {"scaling.py": WORK, "scratch.py": OTHER_WORK},
        {"centring.py": WORK},
        {"centring.py": b"import utils", "utils.py": WORK},
        {"test_public.py": WORK, "conftest.py": WORK},
        {"notes.py": b"def other(): pass"},
        {"quizzes/basics.yaml": b"title: Basics\nquestions: []\nrent: a\n"},
        {"basics.answers.yaml": SHEET, "old.yaml": b"rent: b"},
    ],
)
def test_nothing_else_is_adopted(course, files):
    assert added(course, files) == []


def test_misnamed_rivals_and_damaged_notebooks_are_not_silent_zeros(course):
    rivals = adopt_strays(Submission("ada", {"v1.py": WORK, "v2.py": OTHER_WORK}), course)
    with pytest.raises(AmbiguousWork, match=r"\(v1\).*\(v2\)"):
        find_code(rivals.files, "scaling", STUB)
    cut = adopt_strays(Submission("ada", {"ada.ipynb": notebook(SCALING)[:50]}), course)
    with pytest.raises(UnreadableWork):
        find_code(cut.files, "scaling", STUB)


@pytest.mark.parametrize("name", ["answers.yaml", "basics.yaml", "ada.answers.yaml"])
def test_a_misnamed_sheet_goes_to_the_quiz_that_it_answers(course, name):
    assert find_sheet(adopt_strays(Submission("ada", {name: SHEET}), course).files, "basics")[1] == SHEET


def test_a_part_that_is_marked_by_hand_does_not_stop_the_search(tmp_path):
    spec = "title: Centring\nparts: {centre: {}, why: {by_hand: text, prompt: Say why.}}"
    more = {
        "exercises/centring/exercise.yaml": spec,
        "exercises/centring/centring.py": "",
        "solutions/centring/centring.py": "",
        "solutions/centring/test_hidden.py": "",
    }
    course = Course(small_course(tmp_path, more))
    assert added(course, {"ada.py": CENTRE, "helper.py": b"a = 1\n"}) == ["centring (ada).py"]
