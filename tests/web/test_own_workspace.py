"""`grade serve` for someone who learns alone: in a workspace, or on a course with no roster."""

import json
import re
import zipfile
from contextlib import contextmanager

import pytest

from grader.course.course import Course
from grader.gradebook import drafts, tokens
from grader.term.own_workspace import OwnWorkspace
from grader.web.site import open_site
from tests.support import ROOT, SCALING, grade, write_files
from tests.web.hosting import (
    HINT,
    RIGHT_ANSWERS,
    URL,
    WRONG,
    Hosted,
    Person,
    hidden_fields,
    hosting,
    in_days,
    make_course,
    words,
)

pytestmark = pytest.mark.slow

PAGE = "/exercises/scaling"


def owner_of(host):
    return Person(host.app, tokens.OWNER, tokens.for_owner(host.book))


@contextmanager
def served(folder):
    workspace = OwnWorkspace(Course(folder))
    with workspace.served_course() as course, open_site(course, URL, 1, workspace) as site:
        host = Hosted(site)
        yield host, owner_of(host)


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    """A workspace of an instructor's course, being served."""
    folder = tmp_path_factory.mktemp("own")
    assert grade("--course", make_course(folder / "course"), "start", folder / "work").returncode == 0
    script = folder / "work/exercises/scaling/scaling.py"
    stub = script.read_text(encoding="utf-8")
    script.write_text("begun = 1\n", encoding="utf-8")
    with served(folder / "work") as (host, owner):
        yield host, owner, script, stub


@pytest.fixture
def at_home(own):
    own[0].book.query("DELETE FROM drafts")
    return own


def in_editor(page):
    return re.search(r"<textarea[^>]*>\n(.*?)</textarea>", page, re.DOTALL)[1]


def test_the_editor_opens_the_script_and_saves_to_it(at_home):
    _, owner, script, stub = at_home
    script.write_bytes(b"\xef\xbb\xbfbegun = 2\r\n")
    page = owner.page(PAGE)
    assert in_editor(page) == "begun = 2\n" and ">Hand in<" not in page and "other draft" not in page
    page = owner.post(f"{PAGE}/run", **hidden_fields(page), code=WRONG).text
    assert HINT in page and "other draft" not in page and script.read_text(encoding="utf-8") == WRONG
    page = owner.post(f"{PAGE}/restore", **hidden_fields(page), code=WRONG).text
    assert script.read_text(encoding="utf-8") == stub == in_editor(page) and "X.var(" in page


def test_an_edit_made_elsewhere_shows_on_reload_and_is_never_lost(at_home):
    host, owner, script, _ = at_home
    tab = owner.fields(PAGE)
    owner.post(f"{PAGE}/draft", **tab, code="tab = 1\n")
    script.write_text("elsewhere = 1\n", encoding="utf-8")
    assert in_editor(owner.page(f"{PAGE}?draft={tab['editor']}")) == "elsewhere = 1\n"
    for number in (2, 3):
        script.write_text(f"elsewhere = {number}\n", encoding="utf-8")
        assert f"elsewhere = {number}" in owner.post(f"{PAGE}/draft", **tab, code="tab = 2\n", quietly=1).text
    kept = {draft.content for draft in drafts.load(host.book, tokens.OWNER, "scaling")}
    assert kept == {"tab = 2\n", "elsewhere = 1\n", "elsewhere = 2\n", "elsewhere = 3\n"}


def test_run_has_the_files_beside_the_script(at_home):
    _, owner, script, _ = at_home
    write_files(script.parent, {"scaling.py": f"import mine\n{SCALING}", "mine.py": "VALUE = 6 * 7\n"})
    assert "42" in words(owner.post(f"{PAGE}/run", code="import mine\nprint(mine.VALUE)", quietly=1).text)


def test_nothing_seems_to_reach_an_instructor(at_home, tmp_path):
    host, owner, script, _ = at_home
    front = words(owner.page("/"))
    assert "Nothing that you do here reaches an instructor" in front and "grade quiz basics" in front
    assert owner.browser.get("/quizzes/basics").status_code == 404 and "Regrade" not in front
    refused = owner.post(PAGE, code=SCALING)
    assert refused.status_code == 409 and "grade submit" in refused.text
    assert not host.book.pieces(tokens.OWNER)
    assert grade("--course", script.parents[2], "submit", "--output", tmp_path / "a.zip").returncode == 0
    names = zipfile.ZipFile(tmp_path / "a.zip").namelist()
    assert "exercises/scaling/scaling.py" in names and not any("sqlite" in name for name in names)


def test_a_practice_quiz_is_marked(at_home):
    owner = at_home[1]
    assert "It scatters all light." in owner.answer("drill", {"colour": "a"}).text


def test_a_workspace_of_the_bundled_course_gives_scores_and_the_exams_marks(tmp_path):
    only = ["--only", "perceptron", "--only", "exam"]
    assert grade("start", tmp_path / "work", *only, cwd=tmp_path).returncode == 0
    solution = (ROOT / "solutions/perceptron/perceptron.py").read_text(encoding="utf-8")
    with served(tmp_path / "work") as (host, owner):
        if not host.site.workspace.has_hidden_checks:
            pytest.skip("Hidden checks need Landlock.")
        owner.post("/exercises/perceptron", code=solution)
        assert "10 / 10" in words(owner.page("/exercises/perceptron?wait=30"))
        first = re.search(r'type="radio" name="answer:(\w+)" value="(\w+)"', owner.page("/quizzes/exam"))
        assert re.search(r"Score [\d.]+ / \d+", words(owner.answer("exam", {first[1]: first[2]}).text))
    checked = grade("--course", tmp_path / "work", "check", "--only", "perceptron", "--format", "json")
    assert {part["verdict"] for part in json.loads(checked.stdout)["reports"][0]["items"][0]["parts"]} == {
        "passed"
    }
    assert grade("start", tmp_path / "work", "--student", "ada", *only, cwd=tmp_path).returncode == 0
    assert not OwnWorkspace(Course(tmp_path / "work")).has_hidden_checks


def test_a_lone_learner_sees_a_quizs_marks_unless_there_is_a_release_time_or_a_class(tmp_path):
    with hosting(make_course(tmp_path), jobs=1) as host:
        owner = owner_of(host)
        receipt = owner.answer("basics", RIGHT_ANSWERS)
        assert "3 / 3" in words(receipt.text) and "3 / 3" in words(owner.page("/"))
        host.set(due=in_days(5), release=in_days(6))
        assert "3 / 3" not in words(owner.page(receipt.url.path))
        host.set(due=in_days(5))
        ada = host.student()
        assert "3 / 3" not in words(ada.answer("basics", RIGHT_ANSWERS).text)
        assert "3 / 3" not in words(owner.page(receipt.url.path))
