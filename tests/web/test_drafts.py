"""Nothing that a student typed is lost unless they choose so."""

import json
import re

import pytest

from grader.gradebook import drafts
from tests.support import SCALING
from tests.web.hosting import RIGHT_ANSWERS, WRONG, hidden_fields

PAGE = "/exercises/scaling"


class Tab:
    """The exercise's page, as it was when it was opened."""

    def __init__(self, person, address=PAGE):
        self.person = person
        page = person.page(address)
        self.fields = {name: hidden_fields(page)[name] for name in ("editor", "base")}
        self.code = re.search(r"(?s)<textarea.*?>\n(.*)</textarea>", page)[1]

    def save(self, code):
        return self.person.post(f"{PAGE}/draft", code=code, quietly="1", **self.fields)

    def hand_in(self, code):
        return self.person.post(PAGE, code=code, **self.fields)


def saved(host, person, item="scaling"):
    return [draft.content for draft in drafts.load(host.book, person.id, item)]


def test_typing_on_from_a_draft_leaves_one_draft(host):
    ada = host.student()
    Tab(ada).save("a = 1")
    later = Tab(ada)
    assert later.code == "a = 1"
    for code in ("a = 12", "a = 123"):
        assert "other draft" not in later.save(code).text
    assert saved(host, ada) == ["a = 123"]


def test_an_older_tab_neither_overwrites_nor_deletes_a_newer_draft(host):
    ada = host.student()
    first = Tab(ada)
    first.save("a = 1")
    old = Tab(ada)
    first.save("newer = 1")
    assert "newer = 1" in old.save("older = 1").text
    assert saved(host, ada) == ["older = 1", "newer = 1"]
    old.save(old.code)
    old.hand_in(WRONG)
    assert saved(host, ada) == ["newer = 1"]
    assert Tab(ada, f"{PAGE}?draft={first.fields['editor']}").code == "newer = 1"


def test_a_draft_is_discarded_only_as_it_was_seen(host):
    ada = host.student()
    typing = Tab(ada)
    typing.save("a = 1")
    seen = Tab(ada).fields["base"]
    typing.save("a = 2")
    ada.post("/drafts/scaling/discard", version=seen)
    assert saved(host, ada) == ["a = 2"]
    ada.post("/drafts/scaling/discard", version=Tab(ada).fields["base"])
    assert saved(host, ada) == []


def test_an_upload_keeps_the_draft_whether_or_not_it_records_anything(host):
    ada = host.student()
    Tab(ada).save("kept = 1")
    for _ in range(2):
        page = ada.post(f"{PAGE}/upload", files={"files": ("scaling.py", SCALING)}).text
        assert "1 other draft" in page and saved(host, ada) == ["kept = 1"]
    assert "used no attempt" in page and Tab(ada).code == SCALING


@pytest.mark.parametrize(
    "upload",
    [
        ("Untitled.ipynb", json.dumps({"nbformat": 4, "cells": [{"cell_type": "code", "source": SCALING}]})),
        ("Scaling (1).py", SCALING.replace("\n", "\r\n").encode("utf-16")),
    ],
    ids=["notebook", "notepad"],
)
def test_handing_in_what_an_upload_put_in_the_editor_uses_no_attempt(host, upload):
    ada = host.student()
    ada.post(f"{PAGE}/upload", files={"files": upload})
    tab = Tab(ada)
    assert "used no attempt" in tab.hand_in(tab.code.replace("\n", "\r\n")).text
    assert len(host.book.pieces(ada.id)) == 1 and not saved(host, ada)


def test_too_many_drafts_stop_a_save_but_not_a_hand_in(host, monkeypatch):
    monkeypatch.setattr("grader.term.drafting.MAX_DRAFTS", 1)
    ada = host.student()
    first, second = Tab(ada), Tab(ada)
    assert [each.save("a = 1").status_code for each in (first, second, first)] == [200, 409, 200]
    assert second.hand_in(SCALING).is_success and saved(host, ada) == ["a = 1"]


def test_a_quiz_with_no_attempts_left_shows_what_was_marked_and_saves_nothing(host):
    host.set(max_attempts=1)
    ada = host.student()
    old, new = ada.fields("/quizzes/basics"), ada.fields("/quizzes/basics")
    ada.answer("basics", {"half": "0.111"}, "/draft", form=old)
    ada.answer("basics", RIGHT_ANSWERS, form=new)
    for action in ("/draft", ""):
        assert ada.answer("basics", {"half": "0.222"}, action, form=old).status_code == 409
    page = ada.page(f"/quizzes/basics?draft={old['editor']}")
    assert 'value="0.5"' in page and page.count(" disabled>") == 3 and "data-draft" not in page
    [kept] = saved(host, ada, "basics")
    assert "0.111" in kept
    assert "used no attempt" not in page and ada.answer("basics", RIGHT_ANSWERS, form=new).is_success


def test_saved_answers_outlast_a_correction_to_an_option(host):
    ada = host.student()
    original = host.site.course.quiz_path("basics").read_text(encoding="utf-8")
    ada.answer("basics", RIGHT_ANSWERS, "/draft")
    host.edit({"quizzes/basics.yaml": original.replace("text: regression", "text: regressions")})
    try:
        page = ada.page("/quizzes/basics")
        assert "checked><span>regressions" in page and page.count("has been reworded") == 1
    finally:
        host.edit({"quizzes/basics.yaml": original})
