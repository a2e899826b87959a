"""The application: its routes, and how a refusal reaches whoever asked."""

from __future__ import annotations

import logging

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import ClientDisconnect
from starlette.staticfiles import StaticFiles

from grader.errors import GradeError
from grader.lms.lti.launches import LaunchRefused
from grader.term.notices import NeedsStep
from grader.term.refusals import ActionRefused, NotAllowedNow
from grader.text import escape_controls
from grader.web import steps
from grader.web.access import Visit, site_of
from grader.web.address import host_of
from grader.web.headers import LTI_PATHS, SecurityHeaders
from grader.web.limits import Refusal, not_found
from grader.web.pages import render
from grader.web.routes import (
    account,
    api,
    attempts,
    class_page,
    drafts,
    exercises,
    exporting,
    lms_page,
    lti,
    marking,
    quizzes,
    regrades,
    requests,
    runs,
    sittings,
    staff,
    workspace,
)
from grader.web.site import Site

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "[::1]")
_OUR_FAULT = (
    "The server could not do that, through no fault of yours. Try again, and tell staff if it goes on."
)

_log = logging.getLogger(__name__)
_public = APIRouter()


@_public.get("/health")
def health(request: Request) -> Response:
    site = site_of(request)
    site.book.require_readable()
    is_well = site.queues.is_working
    state = {"status": "ok" if is_well else "failing", "waiting": site.queues.visible.backlog}
    return JSONResponse(state, 200 if is_well else 503)


_ROUTES = (
    account,
    exercises,
    runs,
    quizzes,
    drafts,
    sittings,
    attempts,
    class_page,
    staff,
    marking,
    requests,
    regrades,
    exporting,
    lti,
    lms_page,
    workspace,
    api,
)
ROUTERS = (_public, *(each.router for each in _ROUTES))


def create_app(site: Site) -> FastAPI:
    # FastAPI's own documentation pages load scripts from another host.
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.site = site
    host = host_of(site.url)
    own_names = [*LOOPBACK_NAMES, f"[{host}]" if ":" in host else host]
    # Otherwise a page elsewhere could point its own name at this machine, and read the replies.
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=own_names, www_redirect=False)
    app.add_middleware(SecurityHeaders, url=site.url)
    app.mount("/static/ace", StaticFiles(packages=[("django_static_ace_builds", "static/ace-builds")]))
    app.mount("/static", StaticFiles(packages=[("grader.web", "static")]))
    for router in ROUTERS:
        app.include_router(router)
    for kind in (GradeError, OSError, HTTPException, RequestValidationError, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _refuse)
    return app


def _refuse(request: Request, error: Exception) -> Response:
    visit: Visit | None = getattr(request.state, "visit", None)
    refusal = _as_refusal(error, bool(visit and visit.visitor.is_staff))
    message = escape_controls(str(refusal), 2000)
    status = refusal.status
    response: Response
    if request.url.path.startswith(("/api/", "/health")):
        response = JSONResponse(
            {"error": message}, status, {"www-authenticate": "Bearer"} if status == 401 else {}
        )
    elif request.url.path.startswith(LTI_PATHS):
        response = render(site_of(request), "lti_problem.html", status, problem=message)
    else:
        template = "signin.html" if status == 401 else "problem.html"
        was_form = request.method == "POST" and request.url.path != "/signin"
        response = render(
            visit or site_of(request), template, status, problem=message, code=status, was_form=was_form
        )
    if refusal.retry_after:
        response.headers["retry-after"] = str(refusal.retry_after)
    return response


def _as_refusal(error: Exception, is_staff: bool) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, LaunchRefused):
        return Refusal(403, str(error))
    if isinstance(error, ActionRefused):
        return Refusal(409 if isinstance(error, NotAllowedNow) else 422, str(error))
    if isinstance(error, HTTPException):
        return not_found() if error.status_code == 404 else Refusal(error.status_code, error.detail)
    if isinstance(error, RequestValidationError):
        place, *_, name = error.errors()[0]["loc"]
        return not_found() if place == "path" else Refusal(400, f"`{name}`: {error.errors()[0]['msg']}.")
    if isinstance(error, ClientDisconnect):
        return Refusal(400, "The request was cut short.")
    if not isinstance(error, GradeError | OSError):
        return Refusal(500, _OUR_FAULT)  # The server logs its traceback.
    if is_staff and isinstance(error, NeedsStep):
        return Refusal(422, steps.in_words(error.notice))
    if is_staff:
        return Refusal(422, str(error))
    # It may quote the course's files.
    _log.error("%s", escape_controls(str(error)))
    return Refusal(503, _OUR_FAULT)
