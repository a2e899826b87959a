"""`grade serve`, `grade token` and `grade submit`, as their users run them."""

import csv
import io
import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest
from click.testing import CliRunner

from grader.cli.main import grade as grade_group
from grader.cli.student.server_client import Client, Remembered, safe_origin
from grader.course.locating import trust
from grader.errors import GradeError
from grader.gradebook.store import Gradebook
from tests.support import grade, write_files
from tests.web.hosting import HINT, REASON, WRONG, enrol, make_course, serving, settings


def run(*arguments, **environment):
    names = {"MLGRADE_SERVER": None, "MLGRADE_TOKEN": None}
    return CliRunner().invoke(grade_group, list(map(str, arguments)), env=names | environment)


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    root = make_course(folder / "course", settings(max_attempts=1))
    assert (
        grade("--course", root, "start", folder / "blank", env={"XDG_CONFIG_HOME": str(folder)}).returncode
        == 0
    )
    with serving(root) as (process, url), Gradebook(root / "gradebook.sqlite") as book:
        owner_link = (process.stdout.readline() + process.stdout.readline()).split()[-1]
        yield folder, url, book, owner_link


@pytest.fixture
def workspace(running, tmp_path):
    shutil.copytree(running[0] / "blank", tmp_path / "work")
    return write_files(tmp_path / "work", {"exercises/scaling/scaling.py": WRONG})


@contextmanager
def other_server(location):
    """Redirects everything, and lists the tokens that it was sent."""
    seen = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers.get("content-length", 0)))
            seen.append(self.headers["authorization"])
            self.send_response(302)
            self.send_header("location", location)
            self.end_headers()

        do_GET = do_POST

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", seen
        server.shutdown()


def test_with_no_roster_the_printed_link_signs_the_owner_in(running):
    _, url, _, link = running
    with httpx.Client(base_url=url, follow_redirects=True, trust_env=False, timeout=60) as browser:
        assert "Your work" in browser.post("/signin", data={"token": link}).text
        assert browser.get("/staff").status_code == 200


def test_submit_prints_a_receipt_and_feedback_without_the_web_extra(running, workspace):
    _, url, book, _ = running
    (workspace / "quizzes/basics.answers.yaml").write_text("rent: a\n", encoding="utf-8")
    absent = ["fastapi", "starlette", "uvicorn", "limits", "latex2mathml", "mdit_py_plugins", "matplotlib"]
    program = (
        f"import sys; sys.modules.update(dict.fromkeys({absent})); from grader.cli.main import main; main()"
    )
    trust(workspace)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MLGRADE_SERVER", url)
        patch.setenv("MLGRADE_TOKEN", enrol(book)[1])
        done = subprocess.run(
            [sys.executable, "-c", program, "submit"], cwd=workspace, capture_output=True, encoding="utf-8"
        )
    assert done.returncode == 0, done.stderr
    assert re.search(r"scaling: handed in as receipt \d+", done.stdout) and HINT in done.stdout
    assert "Not started: drill." in done.stdout
    assert "answered rent" in done.stdout and "basics show once staff release them" in done.stdout
    assert REASON not in done.stdout and not re.search(r"/ [37]\n.*rent|/ 7", done.stdout)
    assert not Remembered.path().exists()


def test_the_server_and_token_are_remembered_outside_the_workspace(running, workspace):
    _, url, book, _ = running
    token = enrol(book)[1]
    assert run("--course", workspace, "submit", "--server", url + "/", MLGRADE_TOKEN=token).exit_code == 0
    assert Remembered.path().stat().st_mode & 0o077 == 0
    assert not any(token.encode() in path.read_bytes() for path in workspace.rglob("*") if path.is_file())
    assert "unchanged since receipt" in run("--course", workspace, "submit").output
    write_files(workspace, {"exercises/scaling/scaling.py": WRONG + "changed = 1\n"})
    refused = run("--course", workspace, "submit")
    assert refused.exit_code == 2 and "NOT handed in. You have no attempts left." in refused.output
    with other_server(url) as (elsewhere, seen):
        assert "Set MLGRADE_TOKEN" in run("--course", workspace, "submit", "--server", elsewhere).output
        assert not seen
    book.query("UPDATE tokens SET revoked = issued WHERE role = 'student'")
    assert "has been revoked" in run("--course", workspace, "submit").output
    assert not Remembered.load().tokens


def test_submit_asks_before_a_last_or_unfinished_attempt(running, workspace, monkeypatch):
    _, url, book, _ = running
    student, token = enrol(book)
    (workspace / "quizzes/basics.answers.yaml").write_text("rent: a\n", encoding="utf-8")
    monkeypatch.setattr("grader.cli.student.submit._can_ask", lambda: True)
    command = ["--course", str(workspace), "submit"]
    names = {"MLGRADE_SERVER": url, "MLGRADE_TOKEN": token}
    asked = CliRunner().invoke(grade_group, command, input="y\nn\n", env=names)
    assert "This is your last attempt." in asked.output and "not answered questions 2 and 3" in asked.output
    assert asked.exit_code == 2 and [piece.item for piece in book.pieces(student)] == ["scaling"]
    unasked = run(*command, "--yes", **names)
    assert unasked.exit_code == 0 and "not answered questions 2 and 3" in unasked.output
    assert [piece.item for piece in book.pieces(student)] == ["scaling", "basics"]


def test_a_token_follows_no_redirect_and_no_plain_proxy(monkeypatch):
    with other_server("/") as (target, at_target), other_server(target) as (first, at_first):
        monkeypatch.setenv("http_proxy", target)
        monkeypatch.setenv("no_proxy", "")
        with pytest.raises(GradeError, match="must not follow"):
            Client(first, "mlg_1").hand_in(b"zip", [])
    assert (at_first, at_target) == (["Bearer mlg_1"], [])


@pytest.mark.parametrize(
    "typed",
    [
        "http://ml.example",
        "http://127.0.0.1.example",
        "http://localhost@ml.example",
        "ml.example",
        "https://a.example/#mlg_1",
    ],
)
def test_unsafe_addresses_are_refused(typed):
    with pytest.raises(GradeError) as refusal:
        safe_origin(typed)
    assert "mlg_1" not in str(refusal.value)


def test_an_address_has_one_spelling():
    assert safe_origin(" HTTPS://ML.example:443/ ") == "https://ml.example"


def test_serve_refuses_what_it_cannot_do_safely(running):
    folder, url, _, _ = running
    assert "--url" in run("--course", folder / "course", "serve", "--host", "0.0.0.0").output
    taken = grade("--course", folder / "course", "serve", "--port", url.rpartition(":")[2])
    assert taken.returncode == 2 and "try another --port" in taken.stderr
    assert "workspace" in run("--course", folder / "blank", "serve", "--url", "https://ml.example.edu").output


def test_links_are_issued_once_replaced_by_name_and_revoked(tmp_path):
    root = make_course(tmp_path, {"roster.csv": "student,name,email\nada,=Ada,ada@example.edu\nbo,Bo,\n"})

    def token(*arguments):
        return run("--course", root, "token", *arguments)

    def links(*arguments):
        return {row["student"]: row for row in csv.DictReader(io.StringIO(token(*arguments).stdout))}

    assert "no roster" in token().output
    run("--course", root, "roster", root / "roster.csv")
    first = links("--url", "https://ml.example")
    assert first["ada"]["link"] == f"https://ml.example/signin#{first['ada']['token']}"
    assert (first["ada"]["name"], first["ada"]["email"]) == ("'=Ada", "ada@example.edu")
    assert links() == {} and list(links("ada@example.edu")) == ["ada"]
    assert token("--revoke").exit_code == 2 and "ended: 1." in token("--revoke", "bo").output
    assert token("--all", "-o", root / "absent" / "links.csv").exit_code == 2
    assert re.findall(r"student +(\w+)", token("--list").output) == ["yes", "no"]
    assert token("--staff", "Tutor", "-o", root / "links.csv").exit_code == 0
    assert (root / "links.csv").stat().st_mode & 0o077 == 0
    assert "exists already" in token("-o", root / "links.csv").output
