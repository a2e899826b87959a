"""Every route, for every role."""

import dataclasses
import re

import pytest

from grader.gradebook import people, requests, tokens
from grader.gradebook.database import now
from grader.web.app import ROUTERS, create_app
from grader.web.headers import CONTENT_POLICY, LTI_POLICY
from tests import marked_course
from tests.support import SCALING
from tests.term.marked_term import record_notebook
from tests.web.hosting import PNG, URL, Person, enrol, in_days, settings, until

pytestmark = pytest.mark.slow

PUBLIC = (200, 200, 200, 200, 200, 200)
MEMBERS = (401, 200, 200, 200, 200, 200)
STAFF = (401, 403, 403, 403, 403, 200)
MARKERS = (401, 403, 403, 200, 200, 200)
THEIR_MARKERS = (401, 403, 403, 404, 200, 200)
HANDS_IN = (401, 303, 303, 403, 403, 403)
STAFF_ACTS = (401, 403, 403, 403, 403, 303)
NOT_TIMED = (401, 404, 404, 404, 404, 404)
WITH_NO_LMS = (404, 404, 404, 404, 404, 404)  # tests/lti has these routes with one.

# What these get: a stranger, another student, the student whose work it is, another section's assistant,
# that student's assistant, and staff.
EXPECTED = {
    "GET /health": PUBLIC,
    "GET /package/{name}": (404, 404, 404, 404, 404, 404),  # Only the wheel has a name that is found.
    "GET /signin": PUBLIC,
    "POST /signin": (401, 401, 401, 401, 401, 401),
    "POST /signout": (401, 303, 303, 303, 303, 303),
    "GET /": MEMBERS,
    "GET /account": MEMBERS,
    "GET /glossary.md": MEMBERS,
    "POST /account/token": (401, 200, 200, 403, 403, 403),
    "GET /exercises/{item}": MEMBERS,
    "POST /exercises/{item}": HANDS_IN,
    "POST /exercises/{item}/upload": HANDS_IN,
    "POST /exercises/{item}/draft": HANDS_IN,
    "POST /exercises/{item}/restore": (401, 404, 303, 403, 403, 403),
    "POST /exercises/{item}/run": (401, 303, 303, 303, 303, 303),
    "POST /exercises/{item}/run/prepare": (401, 204, 204, 204, 204, 204),
    "GET /exercises/{item}/run/{name}/{index}": (401, 404, 404, 404, 404, 404),  # No run has that name.
    "GET /exercises/{item}/files/{name}": MEMBERS,
    "GET /workspace.zip": MEMBERS,
    "GET /quizzes/{item}": MEMBERS,
    "POST /quizzes/{item}": HANDS_IN,
    "POST /quizzes/{item}/draft": HANDS_IN,
    "GET /quizzes/{item}/figures/{name}": MEMBERS,
    "POST /drafts/{item}/discard": HANDS_IN,
    "GET /start": NOT_TIMED,
    "POST /start": NOT_TIMED,
    "GET /clock": NOT_TIMED,
    "GET /staff/sittings": STAFF,
    "POST /staff/sittings/minutes": (401, 403, 403, 403, 403, 422),
    "POST /staff/student/time-factor": (401, 403, 403, 403, 403, 422),
    "POST /staff/preview": STAFF_ACTS,
    "POST /staff/preview/end": STAFF_ACTS,
    "GET /attempts/{number}/{item}": (401, 404, 200, 404, 404, 404),
    "GET /attempts/{number}/{item}/plots/{name}": (401, 404, 200, 404, 200, 200),
    "GET /staff/attempts/{number}/{item}": THEIR_MARKERS,
    "GET /staff": MARKERS,
    "GET /staff/student": THEIR_MARKERS,
    "POST /staff/student/override": STAFF_ACTS,
    "POST /staff/student/extension": STAFF_ACTS,
    "POST /staff/student/link": STAFF,
    "GET /staff/regrade": STAFF,
    "POST /staff/regrade": STAFF_ACTS,
    "GET /staff/regrade/{number}": (401, 403, 403, 403, 403, 404),
    "POST /staff/regrade/{number}": (401, 403, 403, 403, 403, 422),
    "POST /staff/student/received": STAFF_ACTS,
    "POST /staff/times": (401, 403, 403, 403, 403, 422),
    "GET /staff/report": STAFF,
    "GET /staff/report.css": STAFF,
    "GET /staff/export": STAFF,
    "GET /staff/export/grades.csv": STAFF,
    "GET /staff/export/feedback.zip": STAFF,
    "POST /staff/export/sheet": STAFF,
    "GET /staff/lms": STAFF,
    "POST /staff/lms/sync": STAFF_ACTS,
    "POST /staff/lms/zeros": (401, 403, 403, 403, 403, 422),
    "POST /staff/lms/join": (401, 403, 403, 403, 403, 422),
    "GET /lti/keys": WITH_NO_LMS,
    "GET /lti/login": WITH_NO_LMS,
    "POST /lti/login": WITH_NO_LMS,
    "POST /lti/launch": WITH_NO_LMS,
    "GET /api/v1/progress": (401, 200, 200, 403, 403, 403),
    "GET /api/v1/workspace/{item}": MEMBERS,
    "POST /api/v1/attempts": (401, 201, 201, 403, 403, 403),
    "GET /api/v1/attempts/{number}": (401, 404, 200, 404, 404, 404),
    "GET /attempts/{number}/{item}/answers/{part}/{index}": (401, 404, 200, 404, 200, 200),
    "POST /attempts/{number}/{item}/requests": (401, 404, 409, 404, 404, 404),
    "GET /staff/marking": MARKERS,
    "GET /staff/marking/{item}/{part}": MARKERS,
    "POST /staff/marking/{item}/{part}": (401, 403, 403, 409, 303, 409),
    "GET /staff/marking/{item}/{part}/rubric": MARKERS,
    "POST /staff/marking/{item}/{part}/rubric": (401, 403, 403, 303, 303, 303),
    "GET /staff/marking/{item}/{part}/model": MARKERS,
    "GET /staff/requests": MARKERS,
    "GET /staff/requests/{number}": THEIR_MARKERS,
    "POST /staff/requests/{number}": (401, 403, 403, 404, 303, 409),
}
SECRET = "only_the_owner_wrote_this"
FORMS = [route for route in EXPECTED if re.match("POST /(?!api/|lti/)", route)]


@pytest.fixture(scope="module", autouse=True)
def with_marking(shared_host, tmp_path_factory):
    root = marked_course.marked_course(tmp_path_factory.mktemp("marked"))
    shared_host.edit({path.relative_to(root): path.read_bytes() for path in root.glob("*/steps/**/*.*")})
    shared_host.set(due=in_days(5))


def test_no_route_is_left_out(host):
    paths = host.app.openapi()["paths"]
    routes = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    assert routes == set(EXPECTED)
    assert len(routes) == sum(len(router.routes) for router in ROUTERS)


def with_work(host):
    owner = host.student()
    owner.hand_in(f"{SCALING}\n{SECRET} = 1\n")
    [piece] = host.book.pieces(owner.id)
    host.book.insert("plots", work=piece.work, suite="", name="dot.png", title="", png=PNG)
    people.set_sections(host.book, owner.id, [f"section of {piece.attempt}"])
    return owner, piece.attempt


def with_answers(host):
    """A student with a written answer, a plot and a regrade request."""
    owner = host.student()
    attempt = record_notebook(
        host.book, host.site.course, owner.id, now(), f"{SECRET} {owner.id}", plot=marked_course.PNG
    )
    people.set_sections(host.book, owner.id, [f"section of {attempt}"])
    requests.add(host.book, owner.id, attempt, "steps", "why", SECRET, 0)
    owner.request = requests.history(host.book, owner.id)[0].id
    return owner, attempt


def is_about_marking(route):
    return any(word in route for word in ("marking", "requests", "answers"))


def call(person, route, owner, attempt, headers=None, **changes):
    method, path = route.split()
    is_quiz = path.startswith("/quizzes")
    name = "figures/dot.png" if "files" in path else "dot.png"
    number = 10**9 if "regrade" in path else attempt
    if path.startswith("/staff/requests/"):
        number = getattr(owner, "request", 1)
    item = "steps" if is_about_marking(route) else "drill" if is_quiz else "scaling"
    part = "curve" if "answers" in path or "model" in path else "why"
    address = path.format(item=item, number=number, name=name, part=part, index=1)
    query = {"id": owner.id, "assignment": "hw1", "filename": "scaling.py"}
    if path.startswith("/api/"):
        return person.api.request(method, URL + address, params=query, content=SCALING)
    if method == "GET":
        return person.browser.get(address, params=query)
    fields = {"csrf": person.csrf, "code": SCALING, "target": "hw1", "assignment": "hw1", "score": "1"}
    fields |= {"reason": "Appeal", "days": "1", "lms": "blackboard", "answer:colour": "a", "item": "final"}
    fields |= {"attempt": attempt, "received": "2026-01-01 10:00", "confirmed": "drill:blank"}
    fields |= {"action": "save", "answer": attempt, "version": "0", "line": "rate", "comment": person.csrf}
    fields |= {"line_text": "New", "line_points": "1", "part": "why", "text": "Why?", "reply": "So."}
    fields |= person.fields("/quizzes/drill") if is_quiz and person.token else {}
    sheet = f"Username,hw1 [Total Pts: 7 Score] |1\n{owner.id},\n"
    files = {"f": ("sheet.csv", sheet) if "sheet" in path else ("scaling.py", SCALING)}
    options = {"params": query, "headers": headers, "follow_redirects": False}
    return person.browser.post(
        address, data=fields | changes, files=None if path == "/signin" else files, **options
    )


@pytest.mark.parametrize("route", EXPECTED)
def test_who_gets_what(host, route):
    owner, attempt = with_answers(host) if is_about_marking(route) else with_work(host)
    if "marking" in route:  # Only assigned work is marked.
        host.edit(
            {"course.yaml": settings(due=in_days(5))["course.yaml"].replace("basics]", "basics, steps]")}
        )
    assistants = [host.assistant("another"), host.assistant(f"section of {attempt}")]
    everyone = [host.stranger(), host.student(), owner, *assistants, host.staff()]
    replies = [call(person, route, owner, attempt) for person in everyone]
    assert "test_hidden" not in replies[4].text and "hidden check" not in replies[4].text
    assert tuple(reply.status_code for reply in replies) == EXPECTED[route]
    assert not any(SECRET in reply.text or owner.id in reply.text for reply in [*replies[:2], replies[3]])
    for reply in replies:
        assert "default-src 'none'" in reply.headers["content-security-policy"]
        if "text/html" in reply.headers.get("content-type", ""):
            assert reply.headers["content-security-policy"] == (
                LTI_POLICY if "/lti/" in route else CONTENT_POLICY
            )
            assert not re.search(r'<style|<script>| style=| on\w+=|(src|href)="(https?:)?//', reply.text)
    until(lambda: not (host.site.regrading.latest and host.site.regrading.latest.running))


def test_every_form_needs_its_own_person_and_site(host):
    owner, attempt = with_work(host)
    staff, other = host.staff(), host.student()
    for route in FORMS:
        person = staff if "/staff" in route else owner
        for headers in (
            {"origin": "http://127.0.0.1:9"},
            {"origin": "null"},
            {"sec-fetch-site": "same-site"},
        ):
            assert call(person, route, owner, attempt, headers).status_code == 403, route
        for csrf in ("", other.csrf, "é") if route != "POST /signin" else ():
            assert call(person, route, owner, attempt, csrf=csrf).status_code == 403, route
    assert len(host.book.pieces(owner.id)) == 1
    assert not host.book.query("SELECT 1 FROM adjustments")


def test_each_secret_serves_only_its_purpose(host):
    ada = host.student()
    [session] = ada.browser.cookies.values()
    made = re.search(r"mlg_\w+", ada.post("/account/token").text)[0]

    def api_status(token):
        return host.stranger().api.get("/progress", headers={"authorization": f"Bearer {token}"}).status_code

    assert [api_status(each) for each in (ada.token, made, session)] == [200, 200, 401]
    assert ada.browser.get("/api/v1/progress").status_code == 401
    assert [host.stranger().post("/signin", token=each).status_code for each in (made, session)] == [401, 401]
    ada.post("/account/token")
    assert api_status(made) == 401
    stored = repr(host.book.query("SELECT * FROM tokens"))
    assert not any(each[4:] in stored for each in (ada.token, made, session))


@pytest.mark.parametrize("how", ["revoked", "replaced", "dropped"])
def test_losing_a_link_ends_sessions_and_tokens(host, how):
    ada, bo = host.student(), host.student()
    if how == "dropped":
        host.book.query("UPDATE students SET on_roster = 0 WHERE id = ?", ada.id)
    else:
        host.staff().post(f"/staff/student/link?id={ada.id}", remove="1" if how == "revoked" else "")
    assert ada.browser.get("/").status_code == ada.api.get("/progress").status_code == 401
    assert ada.post("/signin", token=ada.token).status_code == 401
    assert bo.browser.get("/").status_code == 200


def test_signing_out_ends_the_session_on_the_server(host):
    ada = host.student()
    kept = "; ".join(f"{name}={value}" for name, value in ada.browser.cookies.items())
    assert host.stranger().browser.get("/", headers={"cookie": kept}).status_code == 200
    ada.post("/signout")
    assert host.stranger().browser.get("/", headers={"cookie": kept}).status_code == 401


def test_a_one_time_link_survives_a_preview_and_works_once(host):
    link = tokens.link(URL, tokens.for_owner(host.book))
    assert host.stranger().browser.get(link).status_code == 200
    owner = host.stranger()
    assert owner.post("/signin", token=f" {link} ").status_code == 200
    assert "Unannounced final" in owner.page("/") and "Class" in owner.page("/staff")
    assert host.stranger().post("/signin", token=link).status_code == 401


def test_an_expired_link_is_refused(host):
    token = tokens.for_owner(host.book)
    host.book.query("UPDATE tokens SET expires = issued WHERE purpose = 'one_time'")
    assert host.stranger().post("/signin", token=token).status_code == 401


@pytest.mark.parametrize(
    ("name", "status"),
    [
        ("localhost:8000", 200),
        ("[::1]:8000", 200),
        ("rebound.example", 400),
        ("127.0.0.1.example", 400),
        ("[", 400),
    ],
)
def test_only_its_own_names_are_answered(host, name, status):
    assert host.stranger().browser.get("/signin", headers={"host": name}).status_code == status


@pytest.mark.parametrize(
    ("name", "kind"), [("site.css", "text/css"), ("site.js", "javascript"), ("icon.svg", "svg")]
)
def test_static_files_are_public_and_may_be_cached(host, name, kind):
    reply = host.stranger().browser.get(f"/static/{name}")
    assert reply.status_code == 200 and kind in reply.headers["content-type"]
    assert reply.headers["cache-control"] == "max-age=600"
    assert reply.headers["content-security-policy"] == CONTENT_POLICY


def test_behind_tls_the_cookie_is_secure(host):
    visitor = Person(create_app(dataclasses.replace(host.site, url="https://ml.example.edu")))
    reply = visitor.browser.post("/signin", data={"token": enrol(host.book)[1]}, follow_redirects=False)
    cookie = reply.headers["set-cookie"]
    assert cookie.startswith("__Host-") and all(
        each in cookie for each in ("Secure", "HttpOnly", "SameSite=lax")
    )


def test_lessons_serve_only_listed_files(host):
    root, ada = host.site.course.root, host.student()
    link = root / "exercises/scaling/figures/key.png"
    link.symlink_to(root / "solutions/scaling/scaling.py")
    names = [
        "figures/key.png",
        "probes.py",
        "figures/%2e%2e/%2e%2e/%2e%2e/course.yaml",
        f"{root}/course.yaml",
        "%00",
    ]
    addresses = [f"/exercises/scaling/files/{name}" for name in names]
    addresses += ["/quizzes/drill/figures/basics.yaml", "/quizzes/basics/figures/dot.png", "/static/%2e%2e"]
    statuses = {ada.browser.get(address).status_code for address in addresses}
    link.unlink()
    assert statuses == {404}
    assert 'src="/exercises/scaling/files/figures/dot.png"' in ada.page("/exercises/scaling")


def test_a_form_sent_again_shows_the_same_secret_and_ends_nothing(host):
    ada, staff = host.student(), host.staff()
    made = [re.search(r"mlg_\w+", ada.post("/account/token", once="a").text)[0] for _ in range(2)]
    assert made[0] == made[1] and tokens.holder(host.book, made[0], ["submit"])
    address = f"/staff/student/link?id={ada.id}"
    first, again, second = (re.search(r"mlg_\w+", staff.post(address, once=each).text)[0] for each in "aab")
    assert first == again != second
    assert staff.post(address, once="a").status_code == 409
    assert tokens.holder(host.book, second, ["personal"]) and not tokens.holder(
        host.book, first, ["personal"]
    )


@pytest.mark.parametrize(("how", "said"), [("revoked", "has been revoked"), ("dropped", "no longer on")])
def test_someone_shut_out_is_not_sent_to_a_link_or_page_that_cannot_work(host, how, said):
    ada = host.student()
    if how == "dropped":
        host.book.query("UPDATE students SET on_roster = 0 WHERE id = ?", ada.id)
    else:
        tokens.revoke(host.book, tokens.Visitor(ada.id))
    for reply in (ada.browser.get("/"), ada.api.get("/progress"), ada.post("/signin", token=ada.token)):
        assert said in reply.text and "/account" not in reply.text and "Open your" not in reply.text


def test_a_lone_learner_is_not_sent_to_staff(host, monkeypatch):
    monkeypatch.setattr("grader.web.site.Site.has_roster", False)
    token = tokens.for_owner(host.book)
    host.stranger().post("/signin", token=token)
    for reply in (host.stranger().post("/signin", token=token), host.stranger().browser.get("/")):
        assert "start it again" in reply.text and "staff" not in reply.text.lower()
