import pytest

from grader.course.course import Course
from grader.course.locating import bundled_root
from grader.term.visibility import offered_scope


def test_a_graded_quiz_in_no_assignment_is_hidden_unless_staff_name_it(term):
    term.assign(hw1="items: [scaling]")
    assert offered_scope(term.course) == ["scaling"]
    assert offered_scope(term.course, ["basics"]) == ["basics"]
    term.assign()
    assert offered_scope(term.course) == ["scaling", "basics"]


def test_learners_on_the_bundled_course_get_its_exam():
    assert "exam" in offered_scope(Course(bundled_root()))


@pytest.mark.slow
def test_a_workspace_holds_nothing_of_a_hidden_quiz(term, tmp_path):
    term.assign(hw1="items: [scaling]")
    term.command("start", tmp_path / "ada")
    files = [path for path in (tmp_path / "ada").rglob("*") if path.is_file()]
    assert any(path.name == "scaling.py" for path in files)
    assert not [path for path in files if "basics" in path.name or b"basics" in path.read_bytes()]
