"""What to tell someone whose link, session or token does not work: only a step that can work for them."""

from __future__ import annotations

from grader.gradebook import lti, tokens
from grader.web.site import Site

_RESTART = "Stop `grade serve` and start it again: it prints a new link."


def without_session(site: Site, session: str) -> str:
    if reason := _lost_access(site, session):
        return reason
    if lti.courses(site.book):
        return "You are not signed in. Open this site from your course in the LMS."
    if not site.has_roster:
        return f"You are not signed in. A link works only once. {_RESTART}"
    return "You are not signed in. Open your newest personal link."


def with_wrong_link(site: Site, token: str) -> str:
    record = tokens.record_of(site.book, token)
    if reason := _lost_access(site, token):
        return reason
    if record and record.purpose == "submit":
        return "That token is for `grade submit`, and cannot sign in. Use your link."
    if lti.courses(site.book):
        return "That link does not work. Open this site from your course in the LMS."
    if record and record.purpose == "personal":
        return "That link has been replaced. Use the newest one that you were sent, or ask staff for it."
    if not site.has_roster:
        return f"That link is wrong or used up. {_RESTART}"
    return "That link is wrong or used up. Copy the whole of it, or ask staff for a new one."


def with_wrong_token(site: Site, token: str) -> str:
    reason = _lost_access(site, token)
    return reason or f"The token is missing, wrong or revoked; make one at {site.url}/account."


def _lost_access(site: Site, token: str) -> str:
    """Why the token's holder cannot get in by any means of their own; empty if they can."""
    record = tokens.record_of(site.book, token)
    if record is None or record.visitor.staff_name == tokens.OWNER:
        return ""
    visitor = record.visitor
    if visitor.student and not any(each.on_roster for each in site.book.students(visitor.student)):
        return "You are no longer on this course's roster. If that is a mistake, tell staff."
    if visitor not in tokens.with_links(site.book) and not lti.courses(site.book):
        whom = "whoever runs this site" if visitor.can_mark else "staff"
        return f"Your access has been revoked. Ask {whom} for a new link."
    return ""
