"""Going back to the stub or an attempt, and taking one's work home."""

import io
import zipfile

import pytest

from grader.gradebook import drafts
from grader.web.replies import Workspace
from tests.support import SCALING, grade, reports
from tests.web.hosting import HINT, WRONG, hidden_fields, in_days, words

pytestmark = pytest.mark.slow

PAGE = "/exercises/scaling"


def saved(host, person):
    return [draft.content for draft in drafts.load(host.book, person.id, "scaling")]


def downloaded(person, query=""):
    reply = person.browser.get(f"/workspace.zip{query}")
    assert reply.status_code == 200, reply.text
    return zipfile.ZipFile(io.BytesIO(reply.content))


def test_the_stub_comes_back_and_what_was_typed_is_kept(host):
    ada = host.student()
    page = ada.post(f"{PAGE}/restore", **ada.fields(PAGE), code="typed = 1").text
    stub, typed = saved(host, ada)
    assert "NotImplementedError" in stub and typed == "typed = 1"
    assert f"{stub}</textarea>" in page and f"{stub}</textarea>" in ada.page(PAGE)
    ada.post(f"{PAGE}/restore", **hidden_fields(page), code=stub)
    assert saved(host, ada) == [stub, typed]


def test_an_attempt_comes_back_and_uses_none(host):
    ada = host.student()
    ada.hand_in(WRONG)
    ada.hand_in(SCALING)
    first, _ = host.book.pieces(ada.id)
    page = ada.post(f"{PAGE}/restore", **ada.fields(PAGE), code=SCALING, attempt=first.attempt).text
    assert f"{WRONG}</textarea>" in page and saved(host, ada) == [WRONG]
    assert len(host.book.pieces(ada.id)) == 2
    for attempt in (first.attempt, "x", "-1"):
        assert host.student().post(f"{PAGE}/restore", code="", attempt=attempt).status_code == 404


def test_a_download_has_the_saved_code_and_checks_as_the_site_does(host, tmp_path):
    ada = host.student()
    ada.post(f"{PAGE}/draft", code=WRONG, editor="tab")
    archive = downloaded(ada)
    assert not any("solutions" in name or "final" in name for name in archive.namelist())
    assert b"81723" not in b"".join(map(archive.read, archive.namelist()))
    archive.extractall(tmp_path)
    checked = grade("--course", tmp_path / "workspace", "check", "--only", "scaling", "--format", "json")
    assert HINT in reports(checked)[ada.id]["items"][0]["parts"][1]["feedback"]
    assert not any("quizzes" in name for name in downloaded(ada, "?only=scaling").namelist())


def test_a_download_of_held_back_work_has_no_diagnosis(host, tmp_path):
    host.set(due=in_days(5), hidden_results="on_release")
    ada = host.student()
    ada.post(f"{PAGE}/draft", code=WRONG, editor="tab")
    archive = downloaded(ada, "?only=scaling")
    assert not any(name.endswith("probes.py") for name in archive.namelist())
    archive.extractall(tmp_path)
    checked = grade("--course", tmp_path / "scaling", "check", "--format", "json")
    parts = reports(checked)[ada.id]["items"][0]["parts"]
    assert [(part["verdict"], part["example"]) for part in parts] == [("answered", None)] * 2


@pytest.mark.parametrize("terms", [{"opens": in_days(1)}, {"time_limit_minutes": 30}])
def test_no_download_has_work_that_is_timed_or_has_not_opened(host, terms):
    host.set(due=in_days(5), **terms)
    ada = host.student()
    ada.post("/start?assignment=hw1")
    for person in (ada, host.staff()):
        assert person.browser.get("/workspace.zip?only=scaling").status_code == 404
        assert person.api.get("/workspace/scaling").status_code == 404
        names = " ".join(downloaded(person).namelist())
        assert "drill" in names and "scaling" not in names and "basics" not in names


def test_a_lesson_leaves_out_what_is_for_a_terminal(host):
    lesson = "# Scaling\r\n\r\nCheck it<!-- terminal --> with `grade\r\ncheck`<!--/terminal-->, often.\r\n"
    host.edit({"exercises/scaling/README.md": lesson.encode()})
    ada = host.student()
    assert "Check it, often." in words(ada.page(PAGE))
    assert "Check it, often." in str(downloaded_notebook(ada))


def downloaded_notebook(person):
    files = Workspace.model_validate_json(person.api.get("/workspace/scaling").text).files
    return files["exercises/scaling/scaling.ipynb"]
