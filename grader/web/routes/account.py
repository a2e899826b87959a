"""Signing in and out, the front page, the glossary, and the token for `grade submit`."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from grader.gradebook import tokens
from grader.text import decode
from grader.web import locked_out
from grader.web.access import (
    Posted,
    PostedForm,
    SignedIn,
    cookie_name,
    read_form,
    set_session_cookie,
    site_of,
    wrong_token,
)
from grader.web.limits import MAX_STRANGER_BYTES, not_found
from grader.web.pages import redirect, render

router = APIRouter()


async def _strangers_form(request: Request) -> Posted:
    return await read_form(request, MAX_STRANGER_BYTES)


@router.get("/signin")
def sign_in_form(request: Request) -> Response:
    return render(site_of(request), "signin.html", problem="", was_form=False)


@router.post("/signin")
def sign_in(request: Request, posted: Annotated[Posted, Depends(_strangers_form)]) -> Response:
    site = site_of(request)
    token = posted.text("token").rpartition("#")[2].strip()  # A whole link may be pasted.
    visitor = tokens.holder(site.book, token, ["personal", "one_time"])
    if visitor:
        site.rates.sign_ins.spend(repr(visitor))
    if not (visitor and (session := tokens.sign_in(site.book, token))):
        raise wrong_token(request, locked_out.with_wrong_link(site, token))
    staff_page = "/staff" if visitor.is_staff else "/staff/marking"
    response = redirect("/" if visitor.student else staff_page)
    set_session_cookie(response, site, session)
    return response


@router.post("/signout")
def sign_out(visit: SignedIn, _: PostedForm) -> Response:
    tokens.end(visit.site.book, visit.session)
    response = redirect("/signin")
    response.delete_cookie(cookie_name(visit.site), secure=visit.site.url.startswith("https:"))
    return response


@router.get("/")
def home(visit: SignedIn) -> Response:
    progress = visit.progress()
    return render(visit, "home.html", progress=progress, groups=progress.groups(visit.visitor.is_staff))


@router.get("/glossary.md")
def glossary(visit: SignedIn) -> Response:
    if (path := visit.site.glossary) is None:
        raise not_found()
    return render(visit, "glossary.html", text=decode(path.read_bytes(), "replace"))


@router.get("/account")
def account(visit: SignedIn) -> Response:
    return render(visit, "account.html", token="")


@router.post("/account/token")
def new_token(visit: SignedIn, posted: PostedForm) -> Response:
    visit.site.rates.sign_ins.spend(visit.student)
    return render(visit, "account.html", token=visit.new_token(visit.visitor, "submit", posted))
