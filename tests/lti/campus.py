"""A course's site, set up in an LMS with `grade lti`, and people who go from one to the other."""

import html
import json
import re
from contextlib import ExitStack

import httpx

from grader.gradebook import lti, lti_scores
from grader.web.site import open_site
from tests.lti.lms import CLIENT, COURSE, DEPLOYMENT, TEACHER
from tests.web.hosting import Hosted, hidden_fields, words

SITE = "https://ml.example.edu"  # Its requests are handed straight to the application.
OWN_TAB = {"sec-fetch-dest": "document"}


def set_up(term, lms, url, kind="canvas"):
    """Do as docs/lti.md says."""
    printed = term.command("lti", "setup", "canvas", "--url", url).stdout
    lms.install(json.JSONDecoder().raw_decode(printed, printed.index("{"))[0])
    ids = ["--client-id", CLIENT, "--deployment-id", DEPLOYMENT]
    term.command("lti", "register", kind, "--address", lms.url, *ids)
    term.command("lti", "connect", COURSE)
    lms.add("teacher", "Grace Okoro", TEACHER)


class Campus:
    def __init__(self, term, lms, kind="canvas"):
        self.term, self.lms, self.book = term, lms, term.book
        set_up(term, lms, SITE, kind)
        self.running = ExitStack()
        self.restart()

    def restart(self):
        self.running.close()
        self.site = self.running.enter_context(open_site(self.term.course, SITE, 1))
        self.hosted = Hosted(self.site)

    def roster(self, text):
        self.term.command("roster", self.term.file("roster.csv", text))

    def assign(self, **assignments):
        self.term.assign(**assignments)
        self.site.refresh()
        assert not self.site.live.problem

    def begin(self, user, link="course", headers=OWN_TAB, **changes):
        """A browser that has been to the site's login and to the LMS, and the form that it has to post."""
        person = self.hosted.stranger()
        sent_on = person.browser.get(self.lms.login_url(user, link), headers=headers, follow_redirects=False)
        assert sent_on.headers["location"].startswith(self.lms.url)
        return person, self.lms.launch(dict(httpx.URL(sent_on.headers["location"]).params), **changes)

    def launch(self, user, link="course", **changes):
        person, form = self.begin(user, link, **changes)
        return person, finish(person, form)

    def enter(self, user, link="course"):
        person, reply = self.launch(user, link)
        assert reply.status_code == 303, words(reply.text)
        person.landing = reply.headers["location"]
        person.csrf = person.fields("/account")["csrf"]
        return person

    def refusal(self, user, link="course", **changes):
        return refusal(*self.launch(user, link, **changes))

    def choices(self):
        """The signed reply that each of the teacher's buttons holds, by its title."""
        _, reply = self.launch("teacher", "choose", headers={"sec-fetch-dest": "iframe"})
        assert reply.status_code == 200, words(reply.text)
        forms = re.findall(r"<form.*?</form>", reply.text, re.S)
        return {
            html.unescape(re.search('"Choose (.*?)"', form)[1]): hidden_fields(form)["JWT"] for form in forms
        }

    def link(self, title="hw1"):
        number = self.lms.take_link(self.choices()[title])
        self.sync()
        return number

    def sync(self):
        """What the server does within a quarter of an hour."""
        lti.ask_for_sync(self.book)
        lti_scores.retry_now(self.book)
        self.site.lms.exchange()

    def grades(self, link="1"):
        """The LMS's column, after the server's next round."""
        self.site.lms.exchange()
        return self.lms.grades(link)

    def student_of(self, user):
        return next((each.student for each in lti.members(self.book, user)), None)

    def on_roster(self):
        return {student.id for student in self.book.students() if student.on_roster}


def finish(person, form):
    fields = {name: form[name] for name in ("id_token", "state")}
    foreign = {"origin": "https://lms.example.edu", "sec-fetch-site": "cross-site"}
    return person.browser.post(form["launch_url"], data=fields, headers=foreign, follow_redirects=False)


def refusal(person, reply):
    """What a launch was told, after checking that it let nobody in."""
    assert reply.status_code == 403, words(reply.text)
    assert "mlg_" not in reply.headers.get("set-cookie", "")
    assert person.browser.get("/").status_code == 401
    return words(reply.text)
