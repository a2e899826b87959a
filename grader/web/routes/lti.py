"""The addresses to which an LMS sends a browser. They may be shown in its frame, so none of them reads a session."""

from __future__ import annotations

from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse

from grader.gradebook.tokens import Visitor
from grader.lms.lti.deep_links import LinkReplies, LinkTarget
from grader.lms.lti.launches import TRY_AGAIN, Launch, LaunchRefused
from grader.lms.lti.logins import LOGIN_SECONDS
from grader.lms.lti.platform import Platform
from grader.lms.lti.tool_settings import CHOOSE_PATH, KEYS_PATH, LAUNCH_PATH, LOGIN_PATH
from grader.term.grades import assignments_of, max_score
from grader.term.lti.entry import start_session, visitor_for
from grader.text import escape_controls
from grader.web.access import Visit, read_foreign_form, set_session_cookie, site_of
from grader.web.limits import Refusal
from grader.web.pages import redirect, render, url
from grader.web.site import Site

MAX_LAUNCH_BYTES = 64 * 1024
_HINTS = ("iss", "client_id", "login_hint", "lti_message_hint", "target_link_uri")

router = APIRouter()


async def _fields(request: Request) -> dict[str, str]:
    posted = await read_foreign_form(request, MAX_LAUNCH_BYTES)
    return {name: posted.text(name) for name in posted.fields}


Fields = Annotated[dict[str, str], Depends(_fields)]


def _platform(site: Site) -> Platform:
    if (platform := site.lms.platform) is None:
        raise Refusal(404, "No LMS is registered with this site. Staff: `grade lti` shows the steps.")
    return platform


@router.get(KEYS_PATH)
def keys(request: Request) -> Response:
    site = site_of(request)
    _platform(site)
    return JSONResponse({"keys": [site.lms.key.public_jwk]})


@router.get(LOGIN_PATH)
def login_by_link(request: Request) -> Response:
    return login(request, dict(request.query_params))


@router.post(LOGIN_PATH)
def login(request: Request, fields: Fields) -> Response:
    site = site_of(request)
    begun = site.lms.logins.begin(_platform(site), fields, site.url + LAUNCH_PATH)
    response = redirect(begun.redirect)
    if request.headers.get("sec-fetch-dest") == "document" or "own_tab" in fields:
        # The launch comes back in a POST from the LMS's site, which a Lax cookie would miss.
        name = _login_cookie(begun.state)
        response.set_cookie(
            name, begun.browser_secret, LOGIN_SECONDS, secure=True, httponly=True, samesite="none"
        )
    elif fields.get("target_link_uri", "").partition("?")[0] != site.url + CHOOSE_PATH:
        # In another site's frame, cookies may be blocked. In a tab of its own, they are the site's own.
        hints = {name: fields[name] for name in _HINTS if name in fields}
        return render(site, "lti_open.html", hints=hints, action=LOGIN_PATH)
    return response


def _login_cookie(state: str) -> str:
    """One for each login, so that two tabs can start at once."""
    return f"__Host-mlgrade-login-{state[-12:]}"


@router.post(LAUNCH_PATH)
def launch(request: Request, fields: Fields) -> Response:
    site = site_of(request)
    platform = _platform(site)
    if "error" in fields:
        reason = escape_controls(fields.get("error_description") or fields["error"], 100)
        raise LaunchRefused(f"The LMS did not sign you in (`{reason}`). {TRY_AGAIN}")
    state = fields.get("state", "")
    message = site.lms.reader(platform).read(fields.get("id_token", ""))
    site.lms.logins.finish(message, state, request.cookies.get(_login_cookie(state), ""))
    site.rates.sign_ins.spend(f"LMS {message.sub}")
    visitor = visitor_for(site.book, platform, message)
    if not message.signs_in:
        if not visitor.is_staff:
            raise LaunchRefused("Only a teacher of the course can add a link to an assignment.")
        return _chooser(site, platform, message)
    response = redirect(_landing(site, visitor, message.assignment))
    set_session_cookie(response, site, start_session(site.book, visitor))
    response.delete_cookie(_login_cookie(state), secure=True, samesite="none")
    return response


def _landing(site: Site, visitor: Visitor, name: str) -> str:
    """The front page has an assignment's dates and its Start button, and shows only what has opened."""
    course = site.course
    if name in course.settings.assignments:
        return "/#" + quote(f"assignment-{name}", safe="")
    if Visit(site, visitor).can_see(name):
        return url("exercises" if course.kind(name) == "exercise" else "quizzes", name)
    return "/"


def _chooser(site: Site, platform: Platform, message: Launch) -> Response:
    """Each button holds its own signed reply, so the choice needs no session."""
    course = site.course
    replies = LinkReplies(platform, site.lms.key, message, site.url + LAUNCH_PATH)
    choices = []
    for name, assignment in assignments_of(course).items():
        title = assignment.title or name if name in course.settings.assignments else course.item_title(name)
        target = LinkTarget(name, title, max_score(course, assignment))
        choices.append((target, replies.choosing(target)))
    return render(site, "lti_choose.html", choices=choices, action=replies.url)
