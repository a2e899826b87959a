import pytest

from grader.course.course import Course
from grader.course.locating import bundled_root
from grader.feedback.baseline import recording
from grader.term.visibility import offered_scope
from tests.support import SCALING, grade, write_files
from tests.web.hosting import EXTRAS, HINT, WRONG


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


KEPT_IN = pytest.mark.parametrize(
    ("terms", "cause"), [("opens: 2099-05-04 09:00", "opens at"), ("time_limit_minutes: 60", "is timed")]
)


def everything_in(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".whl"]
    return b"\n".join(bytes(path.relative_to(folder)) + path.read_bytes() for path in files)


@pytest.mark.slow
@KEPT_IN
def test_a_students_template_holds_nothing_of_work_that_is_timed_or_not_open(term, tmp_path, terms, cause):
    term.assign(hw1="items: [basics]", midterm=f"items: [scaling], {terms}")
    template = tmp_path / "template"
    for service in ("github", "gitlab"):
        term.command(
            "ci", service, "--student-repo", template, "--install", "https://example.org/mlgrade.whl"
        )
    term.command("start", template)
    for scope in (["--only", "scaling"], ["--assignment", "midterm", "--notebooks"]):
        assert cause in term.refusal("start", template, *scope)
    held = everything_in(template)
    assert b"basics" in held and b"scaling" not in held and b"midterm" not in held


@pytest.mark.slow
@KEPT_IN
def test_gradescope_grades_none_of_it(term, tmp_path, terms, cause):
    term.assign(hw1="items: [basics]", midterm=f"items: [scaling], {terms}")
    work = write_files(tmp_path / "work", {"scaling.py": SCALING})
    checking = ["check", work, "--format", "gradescope"]
    assert "caling" not in term.command(*checking, status=1).output
    assert cause in term.refusal(*checking, "--assignment", "midterm")


@pytest.mark.slow
@KEPT_IN
def test_its_file_slipped_into_homework_earns_nothing(term, tmp_path, terms, cause):
    term.assign(hw1="items: [basics]", midterm=f"items: [scaling], {terms}")
    files = {"ada/scaling.py": SCALING, "ada/basics.answers.yaml": "rent: a\n"}
    term.command("run", write_files(tmp_path / "class", files))
    assert [piece.item for piece in term.book.pieces()] == ["basics"]


@pytest.mark.slow
def test_a_workspace_knows_nothing_that_the_reference_gives_for_held_back_work(term, tmp_path):
    write_files(term.root, {"exercises/scaling/probes.py": EXTRAS["exercises/scaling/probes.py"]})

    def told_of_wrong_code(terms):
        term.assign(hw1=f"items: [scaling], {terms}")
        term.command("start", tmp_path / "ada")
        write_files(tmp_path / "ada", {"exercises/scaling/scaling.py": WRONG})
        return grade("check", cwd=tmp_path / "ada").stdout

    assert HINT in told_of_wrong_code("hidden_results: at_once")
    assert HINT not in told_of_wrong_code("hidden_results: on_release")
    recorded = (tmp_path / "ada/exercises/scaling" / recording.FILE_NAME).read_bytes()
    write_files(
        term.root, {"solutions/scaling/scaling.py": SCALING.replace("X.std(axis=0)", "X.std(0, ddof=1)")}
    )
    term.command("start", tmp_path / "bo")
    assert (tmp_path / "bo/exercises/scaling" / recording.FILE_NAME).read_bytes() == recorded
