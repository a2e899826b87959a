import pytest

from grader.course.course import Course
from grader.course.files import course_files
from tests.support import SMALL_COURSE, small_course, write_files

QUIZ = SMALL_COURSE["quizzes/basics.yaml"].replace(
    "answer: true}", "answer: true, figure: {file: figures/bowl.png, description: A bowl.}}"
)
NOT_THE_COURSES = [
    "gradebook.sqlite",
    "grades.csv",
    "hw1.zip",
    "downloads/ada/scaling.py",
    ".venv/lib/site.py",
    "venv/lib/site.py",
    "data/gradebook.sqlite-wal",
    "solutions/env/pyvenv.cfg",
    "solutions/scaling/__pycache__/scaling.pyc",
    "solutions/scaling/scaling.py~",
    "exercises/scaling/.ipynb_checkpoints/scaling.py",
]


def stale_after(root, name):
    course = Course(root)
    before = {item: course.fingerprint(item) for item in course.item_ids}
    write_files(root, {name: b"changed"})
    return [item for item in before if course.fingerprint(item) != before[item]]


@pytest.mark.parametrize(
    ("name", "stale"),
    [
        ("exercises/scaling/data/digit.png", ["scaling"]),
        ("solutions/scaling/corpus.md", ["scaling"]),
        ("solutions/shared/tools.py", ["scaling"]),
        ("data/houses.csv", ["scaling"]),
        ("quizzes/figures/bowl.png", ["basics"]),
        ("quizzes/figures/unused.png", []),
        ("exercises/scaling/README.md", []),
    ],
)
def test_a_file_that_a_result_can_depend_on_is_shipped_and_causes_a_regrade(tmp_path, name, stale):
    small_course(tmp_path, {"quizzes/basics.yaml": QUIZ, name: b"first"})
    assert stale_after(tmp_path, name) == stale
    assert name in course_files(tmp_path)


@pytest.mark.parametrize("name", NOT_THE_COURSES)
def test_what_merely_lies_in_the_folder_is_not_shipped_and_causes_no_regrade(tmp_path, name):
    assert stale_after(small_course(tmp_path), name) == []
    assert set(course_files(tmp_path)) == set(SMALL_COURSE)


def test_another_exercises_files_count_only_where_the_code_names_it(tmp_path):
    small_course(tmp_path, {"exercises/other/exercise.yaml": ""})
    assert stale_after(tmp_path, "exercises/other/data/a.csv") == ["other"]
    write_files(tmp_path, {"solutions/scaling/conftest.py": "DATA = '../../exercises/other/data'"})
    assert stale_after(tmp_path, "exercises/other/data/b.csv") == ["scaling", "other"]


def test_a_linked_folder_is_followed_but_never_back_to_the_root(tmp_path):
    root = small_course(tmp_path / "course", {"grades.csv": ""})
    write_files(tmp_path, {"shared/houses.csv": ""})
    (root / "data").symlink_to(tmp_path / "shared")
    (root / "data/again").symlink_to(tmp_path / "shared")
    (root / "solutions/up").symlink_to(root)
    assert set(course_files(root)) == {*SMALL_COURSE, "data/houses.csv"}
