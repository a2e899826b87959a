"""The site as the manual deploys it: through real nginx, over TLS."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from grader.web.limits import MIB
from tests.e2e.browsing import browsing, press, write_code
from tests.e2e.deployment import HOST, MANUAL, deployed
from tests.lti.campus import set_up
from tests.lti.lms import running_lms
from tests.marked_course import cell, notebook
from tests.support import SCALING
from tests.term.sample_term import Term
from tests.web.hosting import HINT, WRONG, enrol, hidden_fields, in_days, words

pytestmark = pytest.mark.slow

PAGE = "/exercises/scaling"
TRUSTING = {"ignore_https_errors": True}  # The certificate is checked by `Deployment.client`.


@pytest.fixture(scope="module")
def term(tmp_path_factory):
    term = Term(tmp_path_factory.mktemp("course"))
    term.assign(hw1=f"title: Week 1, items: [scaling], due: {in_days(5)}")
    with term.book:
        yield term


@pytest.fixture(scope="module")
def site(term, tmp_path_factory):
    with deployed(term.root, tmp_path_factory.mktemp("nginx")) as site:
        yield site


@pytest.fixture
def student(browser, site, term):
    """A new student's page, on the exercise, and their id."""
    name, token = enrol(term.book)
    with browsing(browser, site.url) as open_link:
        page = open_link(token, **TRUSTING)
        press(page, "Sign in")
        page.get_by_role("link", name="Feature scaling").click()
        page.wait_for_url(site.url + PAGE)
        yield page, name


def stated_limit():
    return int(re.search(r"\| an upload \| (\d+) MiB", MANUAL.read_text(encoding="utf-8"))[1]) * MIB


def notebook_of(size):
    """Right answers, and a long text to make up the size."""

    def with_text(length):
        return notebook([cell("code", "code", SCALING), cell("markdown", "notes", "x" * length)])

    return with_text(size - len(with_text(0)))


def test_edit_run_hand_in_and_see_the_feedback_arrive(student, term):
    page, name = student
    write_code(page, f"{WRONG}print('means', column_means(np.eye(2)))\n")
    expect(page.locator("#code-form [data-status]")).to_have_text("Saved, not handed in")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#run .output")).to_have_text("means [0.5 0.5]")

    page.evaluate("window.isFirstLoad = true")
    write_code(page, f"{WRONG}import time\ntime.sleep(1)\n")  # So that the feedback has to be waited for.
    with page.expect_response(re.compile(r"[?&]wait=")):
        press(page, "Hand in")
    expect(page.locator("#feedback")).to_contain_text(HINT)
    assert page.evaluate("window.isFirstLoad")
    assert [piece.score for piece in term.book.pieces(name)] == [1]


def test_the_session_is_kept_to_tls_and_ends_at_sign_out(student, site):
    page, _ = student
    [cookie] = page.context.cookies()
    assert cookie["name"].startswith("__Host-")
    assert (cookie["secure"], cookie["httpOnly"], cookie["sameSite"]) == (True, True, "Lax")
    assert "max-age" in page.goto("/account").headers["strict-transport-security"]
    expect(page.locator(".command")).to_have_text(f"grade submit --server {site.url}")
    press(page, "Sign out")
    page.wait_for_url(f"{site.url}/signin")
    assert not page.context.cookies()


def test_plain_http_leads_to_tls(site):
    reply = httpx.get(
        f"http://127.0.0.1:{site.plain_port}{PAGE}?a=1", headers={"host": HOST}, trust_env=False
    )
    assert reply.headers["location"] == f"{site.url}{PAGE}?a=1"


def test_the_editors_script_is_compressed(site):
    with site.client() as client:
        assert client.get("/static/ace/ace.js").headers["content-encoding"] == "gzip"


def test_a_file_of_the_stated_size_can_be_uploaded(student, tmp_path):
    page, _ = student
    (tmp_path / "scaling.ipynb").write_bytes(notebook_of(stated_limit()))
    page.locator("#files").set_input_files(tmp_path / "scaling.ipynb")
    with page.expect_response(f"**{PAGE}/upload") as sent:
        press(page, "Upload and hand in")
    assert sent.value.status == 303
    expect(page.locator("#feedback")).to_contain_text("4 / 4")


def test_one_byte_more_is_refused_in_the_sites_own_words(site, term):
    name, token = enrol(term.book)
    content, refusal = (
        notebook_of(stated_limit() + 1),
        f"larger than the limit of {stated_limit() // MIB} MiB",
    )
    with site.client() as client:
        client.post("/signin", data={"token": token})
        fields = hidden_fields(client.get("/account").text)
        reply = client.post(f"{PAGE}/upload", data=fields, files={"files": ("scaling.ipynb", content)})
        assert reply.status_code == 413 and refusal in words(reply.text)

        client.headers["authorization"] = f"Bearer {token}"
        address = "/api/v1/attempts?filename=scaling.ipynb"
        assert refusal in client.post(address, content=content).json()["error"]
        assert not term.book.pieces(name)
        assert client.post(address, content=notebook_of(stated_limit())).status_code == 201


def test_a_refusal_that_leaves_an_upload_unread_still_reaches_its_sender(site):
    with site.client() as client:
        for _ in range(10):
            reply = client.post(f"{PAGE}/upload", files={"files": ("work.zip", bytes(stated_limit()))})
            assert reply.status_code == 401 and "You are not signed in" in reply.text


def test_wrong_tokens_count_against_the_clients_own_address(site):
    def try_wrong_token(client, claimed):
        headers = {"authorization": "Bearer mlg_wrong", "x-forwarded-for": claimed}
        return client.get("/api/v1/progress", headers=headers).status_code

    with site.client("127.0.0.2") as first, site.client("127.0.0.3") as second:
        assert [try_wrong_token(first, f"127.0.1.{number}") for number in range(31)] == [401] * 30 + [429]
        assert try_wrong_token(second, "127.0.0.2") == 401


def test_a_launch_from_the_lms_stays_on_the_public_address(browser, site, term):
    with running_lms() as lms, browser.new_context(**TRUSTING) as context:
        set_up(term, lms, site.url)
        lms.add("ada", "Ada Quill", sid="s1")
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        teacher = context.new_page()
        teacher.goto(lms.course_page("teacher", "choose"))
        press(teacher.frame_locator("iframe"), "Choose Week 1")
        expect(teacher.frame_locator("iframe").get_by_role("heading")).to_have_text("Added link 1")
        assert lms.links["1"]["url"].startswith(f"{site.url}/")

        page = context.new_page()
        page.goto(lms.login_url("ada", "1"))
        expect(page).to_have_url(f"{site.url}/#assignment-hw1")
        expect(page.get_by_role("heading", level=1)).to_have_text("Your work")
        assert {url.split("/")[2] for url in asked} == {url.split("/")[2] for url in (site.url, lms.url)}
