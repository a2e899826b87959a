"""The links, drafts and attempts in a gradebook of 0.1.0 work on today's site."""

import json
import re
import subprocess
import sys

import httpx
import pytest


@pytest.fixture
def browser(course):
    command = [sys.executable, "-m", "grader", "--course", course, "serve", "--port", "0", "--jobs", "1"]
    with subprocess.Popen(command, cwd=course, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())
            assert address, "The server did not start."
            with httpx.Client(
                base_url=address[0], follow_redirects=True, trust_env=False, timeout=60
            ) as client:
                yield client
        finally:
            server.terminate()


@pytest.fixture
def tokens(old):
    return json.loads((old / "tokens.json").read_text(encoding="utf-8"))


def sign_in(browser, token):
    return browser.post("/signin", data={"token": f"https://ml.example.edu/signin#{token}"})


def test_an_old_link_signs_in_and_shows_the_old_work(browser, tokens):
    assert sign_in(browser, tokens["104"]).status_code == 200

    exercise = browser.get("/exercises/scaling?wait=20").text
    assert "# Next, try it without column_means." in exercise

    quiz = browser.get("/quizzes/basics").text
    assert re.findall(r"checked><span>(.*?)<", quiz) == ["ranking"]
    assert 'value="12.25"' in quiz

    assert browser.get("/attempts/4/scaling/plots/scaled").content.startswith(b"\x89PNG")


def test_old_tokens_keep_their_rights_and_gain_none(browser, tokens):
    bearer = {"Authorization": f"Bearer {tokens['104 submit']}"}
    assert browser.get("/api/v1/progress", headers=bearer).json()["student"] == "104"
    (item,) = browser.get("/api/v1/attempts/4", headers=bearer).json()["items"]
    assert (item["id"], item["score"]) == ("scaling", 4)

    assert sign_in(browser, tokens["104 submit"]).status_code == 401
    assert sign_in(browser, tokens["102"]).status_code == 401, "This link was revoked."

    assert sign_in(browser, tokens["101"]).status_code == 200
    assert browser.get("/staff").status_code == 403

    assert sign_in(browser, tokens["staff"]).status_code == 200
    assert "Appeal upheld" in browser.get("/staff/student?id=105").text
