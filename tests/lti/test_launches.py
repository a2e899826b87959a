"""Who gets in from the LMS, as what, and which launches are refused."""

import base64
import hmac
import json
import time

import jwt
import pytest

from tests.lti.campus import SITE, finish, refusal
from tests.lti.lms import ASSISTANT, CLAIM, CLIENT, COURSE, DEPLOYMENT, LEARNER, ROLE, TEACHER, key_pair
from tests.web.hosting import hidden_fields, in_days, words

pytestmark = pytest.mark.slow

VOCABULARY = "http://purl.imsglobal.org/vocab/"


@pytest.fixture(autouse=True)
def ada(campus):
    return campus.lms.add("ada", "Ada Quill", sid="s1")


def claims_of(token):
    return jwt.decode(token, options={"verify_signature": False})


def encoded(data):
    data = data if isinstance(data, bytes) else json.dumps(data).encode()
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def test_each_role_gets_its_own_pages(campus):
    institution = f"{VOCABULARY}lis/v2/institution/person#"
    expected = [
        (LEARNER, (200, 403, 403)),
        ([*LEARNER, f"{institution}Instructor", f"{institution}Administrator"], (200, 403, 403)),
        (ASSISTANT, (200, 200, 403)),
        (TEACHER, (200, 200, 200)),
        (["Instructor"], (200, 200, 200)),
    ]
    for number, (roles, statuses) in enumerate(expected):
        person = campus.enter(campus.lms.add(f"user{number}", roles=roles).id)
        pages = ("/exercises/scaling", "/staff/marking", "/staff/export")
        assert tuple(person.browser.get(page).status_code for page in pages) == statuses, roles
    assert campus.on_roster() == {"lms-user0", "lms-user1"}


def test_other_roles_are_refused(campus):
    test_student = [*LEARNER, f"{VOCABULARY}lti/system/person#TestUser"]
    outsider = [f"{VOCABULARY}lis/v2/institution/person#Instructor"]
    for roles in ([], [f"{ROLE}#Mentor"], [f"{ROLE}#ContentDeveloper"], test_student, outsider):
        campus.lms.add("other", roles=roles)
        assert "students, teachers and assistants" in campus.refusal("other")
    assert not campus.on_roster()


def test_an_assistant_keeps_to_their_sections(campus, ada):
    ada.custom = {"canvas_sections": '["Lab A"]'}
    campus.lms.add("bo", "Bo Reyes", sid="s2", custom={"canvas_sections": '["Lab B"]'})
    limited = {"canvas_sections": '["Lab A"]', "canvas_own_sections_only": "true"}
    campus.lms.add("tutor", roles=ASSISTANT, custom=limited)
    campus.enter("ada")
    campus.enter("bo")
    tutor = campus.enter("tutor")
    assert [tutor.browser.get(f"/staff/student?id={each}").status_code for each in ("s1", "s2")] == [200, 404]
    limited["canvas_sections"] = "$com.instructure.User.sectionNames"
    assert "does not say which" in campus.refusal("tutor")


def test_forged_launches_are_refused(campus):
    def by_another_key(header, claims, _):
        return jwt.encode(claims, key_pair("forger")[0], "RS256", header)

    def with_an_unknown_key(header, claims, _):
        return jwt.encode(claims, key_pair("forger")[0], "RS256", {"kid": "mine"})

    def promoted(header, claims, signature):
        return f"{encoded(header)}.{encoded(claims | {f'{CLAIM}roles': TEACHER})}.{signature}"

    def unsigned(header, claims, _):
        return f"{encoded(header | {'alg': 'none'})}.{encoded(claims)}."

    def with_the_public_key_as_a_secret(header, claims, _):
        body = f"{encoded(header | {'alg': 'HS256'})}.{encoded(claims)}"
        return f"{body}.{encoded(hmac.digest(key_pair('lms')[1].encode(), body.encode(), 'sha256'))}"

    forgeries = [by_another_key, with_an_unknown_key, promoted, unsigned, with_the_public_key_as_a_secret]
    for forge in [*forgeries, lambda *_: "", lambda *_: "é.é.é"]:
        person, form = campus.begin("ada")
        token = form["id_token"]
        forged = forge(jwt.get_unverified_header(token), claims_of(token), token.rpartition(".")[2])
        assert "LMS's signature" in refusal(person, finish(person, form | {"id_token": forged})), forge
        assert finish(person, form).status_code == 303
    assert campus.lms.requests.count("/api/lti/security/jwks") == 1


def test_a_replayed_launch_is_refused(campus):
    person, form = campus.begin("ada")
    cookies = dict(person.browser.cookies)
    assert finish(person, form).status_code == 303

    def replay():
        copier = campus.hosted.stranger()
        copier.browser.cookies.update(cookies)
        return refusal(copier, finish(copier, form))

    assert "used already" in replay()
    other, fresh = campus.begin("ada")
    assert "does not answer a login" in refusal(other, finish(other, fresh | {"id_token": form["id_token"]}))
    campus.restart()
    assert "does not answer a login" in replay()


def test_a_launch_cannot_be_handed_to_another_browser(campus):
    _, form = campus.begin("ada")
    classmate = campus.hosted.stranger()
    assert "another browser" in refusal(classmate, finish(classmate, form))


def test_an_expired_launch_is_refused(campus, monkeypatch):
    assert "expired" in campus.refusal("ada", seconds=-120)
    monkeypatch.setattr("grader.lms.lti.logins.LOGIN_SECONDS", -2)
    assert "expired" in campus.refusal("ada")


def test_a_launch_with_no_end_or_from_the_future_is_refused(campus):
    moment = int(time.time())
    assert "signature" in campus.refusal("ada", seconds=None, claims={"iat": moment})
    assert "clocks" in campus.refusal("ada", seconds=None, claims={"iat": moment + 900, "exp": moment + 1200})


def test_a_launch_from_another_deployment_is_refused_until_that_is_registered(campus):
    other = {f"{CLAIM}deployment_id": "8:other"}
    assert "deployment 8:other" in campus.refusal("ada", claims=other)
    assert not campus.on_roster()
    ids = ["--client-id", CLIENT, "--deployment-id", DEPLOYMENT, "--deployment-id", "8:other"]
    campus.term.command("lti", "register", "canvas", "--address", campus.lms.url, *ids)
    assert campus.launch("ada", claims=other)[1].status_code == 303


def test_a_launch_for_another_tool_or_with_a_claim_missing_is_refused(campus):
    for claims, said in [
        ({"aud": "another"}, "another tool"),
        ({"aud": [CLIENT, "another"]}, "another tool"),
        ({"azp": "another"}, "another tool"),
        ({"iss": "https://lms.example.org"}, "another LMS"),
        ({f"{CLAIM}version": "1.1.0"}, "version"),
        ({f"{CLAIM}message_type": "LtiSubmissionReviewRequest"}, "message_type"),
        ({f"{CLAIM}context": None}, "context"),
        ({"sub": ""}, "sub"),
    ]:
        assert said in campus.refusal("ada", claims=claims), claims
    assert campus.launch("ada", claims={"aud": [CLIENT]})[1].status_code == 303


def test_a_teacher_of_another_course_does_not_become_staff(campus):
    elsewhere = {f"{CLAIM}context": {"id": "their course"}}
    assert "grade lti connect 'their course'" in campus.refusal("teacher", claims=elsewhere)
    assert "grade lti" not in campus.refusal("ada", claims=elsewhere)


def test_disconnecting_ends_staffs_sessions_and_keeps_the_students(campus):
    teacher, ada = campus.enter("teacher"), campus.enter("ada")
    campus.term.command("lti", "disconnect", COURSE)
    assert [each.browser.get("/").status_code for each in (teacher, ada)] == [401, 200]
    assert "not connected" in campus.refusal("teacher")


def test_a_login_goes_only_to_the_registered_lms(campus):
    browser = campus.hosted.stranger().browser
    for hints in (
        {"iss": "https://lms.example.org"},
        {"iss": "https://canvas.instructure.com", "client_id": "9"},
    ):
        assert browser.post("/lti/login", data=hints, follow_redirects=False).status_code == 403


def test_two_tabs_can_launch_at_once(campus):
    person, first = campus.begin("ada")
    other, second = campus.begin("ada")
    person.browser.cookies.update(other.browser.cookies)
    assert [finish(person, form).status_code for form in (second, first)] == [303, 303]


def test_in_a_frame_it_offers_a_tab_and_sets_no_cookie(campus):
    browser = campus.hosted.stranger().browser
    page = browser.get(
        campus.lms.login_url("ada"), headers={"sec-fetch-dest": "iframe"}, follow_redirects=False
    )
    assert 'target="_blank"' in page.text and "set-cookie" not in page.headers
    assert hidden_fields(page.text)["login_hint"] == "ada"
    assert "frame-ancestors" not in page.headers["content-security-policy"]


def test_while_the_keys_are_out_of_reach_one_launch_asks_for_them(campus):
    campus.lms.failing["jwks"] = 503
    for _ in range(3):
        assert "cannot get the LMS's keys" in campus.refusal("ada")
    assert campus.lms.requests.count("/api/lti/security/jwks") == 1


def test_a_teachers_choice_becomes_a_link_with_a_column(campus):
    campus.assign(hw1="title: Week <1>, items: [scaling]", hw2="items: [basics]")
    choices = campus.choices()
    assert list(choices) == ["Week <1>", "hw2"]
    claims = campus.lms.tool_validate_and_decode(choices["Week <1>"])
    assert (claims["iss"], claims["aud"]) == (CLIENT, "https://canvas.instructure.com")
    assert claims[f"{CLAIM}deployment_id"] == DEPLOYMENT
    assert claims["https://purl.imsglobal.org/spec/lti-dl/claim/data"] == {"for": "the LMS"}
    link = campus.link("Week <1>")
    assert campus.lms.links[link]["url"] == f"{SITE}/lti/launch"
    assert campus.lms.links[link]["lineItem"] == {"label": "Week <1>", "scoreMaximum": 4, "resourceId": "hw1"}
    ada = campus.enter("ada", link)
    assert ada.landing == "/#assignment-hw1" and 'id="assignment-hw1"' in ada.page("/")


def test_only_a_teacher_sees_the_choices(campus):
    campus.lms.add("tutor", roles=ASSISTANT)
    for user in ("ada", "tutor"):
        assert "Only a teacher" in campus.refusal(user, "choose")


def test_with_no_assignments_a_link_opens_its_item(campus):
    campus.hosted.edit({"course.yaml": "title: ML\nseed: 81723\n"})
    assert campus.enter("ada", campus.link("Feature scaling")).landing == "/exercises/scaling"
    assert campus.enter("ada", campus.link("Basics")).landing == "/quizzes/basics"


@pytest.mark.parametrize("terms", [f"opens: {in_days(3)}", "time_limit_minutes: 60"])
def test_a_link_opens_nothing_early_and_starts_no_clock(campus, terms):
    campus.assign(hw1=f"items: [scaling], due: {in_days(5)}, {terms}")
    link = campus.link()
    for target in ("hw1", "scaling"):
        campus.lms.links[link]["custom"]["assignment"] = target
        ada = campus.enter("ada", link)
        assert "Feature scaling" not in words(ada.page(ada.landing))
        assert ada.browser.get("/exercises/scaling", follow_redirects=False).status_code != 200
    assert not campus.book.query("SELECT 1 FROM sittings")
