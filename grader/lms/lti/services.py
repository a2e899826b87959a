"""What the site asks of the LMS with no browser in between: its members, its columns, and to take a score."""

from __future__ import annotations

import secrets
import time
from datetime import datetime
from typing import Any, TypeVar

import httpx
from pydantic import BaseModel, ConfigDict, Field, RootModel, ValidationError

from grader import __version__
from grader.errors import GradeError
from grader.lms.lti.keys import ToolKey
from grader.lms.lti.members import Member, given_ids, role_of
from grader.lms.lti.platform import Platform
from grader.text import escape_controls

MEMBERS_SCOPE = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
COLUMNS_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem.readonly"
SCORES_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
USER_AGENT = {"User-Agent": f"mlgrade/{__version__}"}
TIMEOUT_SECONDS = 20
MAX_PAGES = 2000

_ReplyT = TypeVar("_ReplyT", bound=BaseModel)


class ServiceFailure(GradeError):
    """The LMS did not do what it was asked."""


class Outage(ServiceFailure):
    """A failure that any other request would probably meet too."""


class _Reply(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class _AccessToken(_Reply):
    access_token: str
    expires_in: float = 3600


class _Membership(_Reply):
    user_id: str
    roles: list[str]
    status: str | None = None
    name: str | None = None
    email: str | None = None
    lis_person_sourcedid: str | None = None
    ext_user_username: str | None = None

    def as_member(self) -> Member:
        ids = {"sid": self.lis_person_sourcedid, "username": self.ext_user_username, "email": self.email}
        roles = self.roles if self.status in (None, "Active") else []
        return Member(self.user_id, self.name or "", role_of(roles), given_ids(ids))


class _Memberships(_Reply):
    members: list[_Membership]


class LineItem(_Reply):
    """A column of the LMS's gradebook that belongs to the site."""

    url: str = Field(alias="id")
    assignment: str | None = Field(None, alias="resourceId")


class _LineItems(RootModel[list[LineItem]]):
    pass


class Services:
    """One platform's services, for one thread. Every method raises ServiceFailure if the LMS does not oblige."""

    def __init__(self, platform: Platform, key: ToolKey) -> None:
        self.platform = platform
        self._key = key
        self._client = httpx.Client(headers=USER_AGENT, timeout=TIMEOUT_SECONDS)
        self._tokens: dict[str, tuple[str, float]] = {}

    def close(self) -> None:
        self._client.close()

    def members(self, url: str) -> list[Member]:
        """Everyone in the course, or nobody: a list that breaks off is a failure."""
        pages = self._pages(url, MEMBERS_SCOPE, "application/vnd.ims.lti-nrps.v2.membershipcontainer+json")
        return [each.as_member() for page in pages for each in _parse(_Memberships, page).members]

    def columns(self, url: str) -> list[LineItem]:
        pages = self._pages(url, COLUMNS_SCOPE, "application/vnd.ims.lis.v2.lineitemcontainer+json")
        return [each for page in pages for each in _parse(_LineItems, page).root]

    def send_score(
        self, column_url: str, user: str, score: float | None, maximum: float, moment: datetime
    ) -> None:
        """A score of None empties the cell. The LMS keeps the score whose `moment` is the latest."""
        body: dict[str, object] = {
            "userId": user,
            "timestamp": moment.isoformat(timespec="milliseconds"),
            "activityProgress": "Initialized",
            "gradingProgress": "NotReady",
        }
        if score is not None:
            body["scoreGiven"] = score
            body["scoreMaximum"] = maximum
            body["activityProgress"] = "Completed"
            body["gradingProgress"] = "FullyGraded"
        if self.platform.kind == "canvas":
            # Otherwise Canvas takes each score for a new attempt, and a regrade for a late one.
            body["https://canvas.instructure.com/lti/submission"] = {"new_submission": False}
        path, mark, query = column_url.partition("?")
        url = f"{path.rstrip('/')}/scores{mark}{query}"
        headers = {"content-type": "application/vnd.ims.lis.v1.score+json"}
        self._authorized("POST", url, SCORES_SCOPE, headers, body)

    def _pages(self, url: str, scope: str, media_type: str) -> list[httpx.Response]:
        pages: list[httpx.Response] = []
        while len(pages) < MAX_PAGES:
            page = self._authorized("GET", url, scope, {"accept": media_type})
            pages.append(page)
            if "next" not in page.links:
                return pages
            following = page.url.join(page.links["next"]["url"])
            if following.netloc != page.url.netloc or any(following == each.url for each in pages):
                raise ServiceFailure("The LMS's next page is on another host, or is one that it gave before.")
            url = str(following)
        raise ServiceFailure(f"The LMS's list has more than {MAX_PAGES:,} pages.")

    def _authorized(
        self, method: str, url: str, scope: str, headers: dict[str, str], body: object = None
    ) -> httpx.Response:
        for _ in range(2):
            bearer = {"authorization": f"Bearer {self._token(scope)}"}
            response = self._request(method, url, headers=headers | bearer, json=body)
            if response.status_code != 401:
                break
            del self._tokens[scope]  # The LMS may have ended it early.
        if response.is_server_error or response.status_code == 429:
            raise Outage(f"The LMS answered {_in_words(response)}")
        if not response.is_success:
            raise ServiceFailure(f"The LMS answered {_in_words(response)}")
        return response

    def _token(self, scope: str) -> str:
        token, expires = self._tokens.get(scope, ("", 0.0))
        if expires > time.time():
            return token
        claims = {
            "iss": self.platform.client_id,
            "sub": self.platform.client_id,
            "aud": self.platform.token_audience or self.platform.token_url,
            "jti": secrets.token_hex(),
        }
        form = {
            "grant_type": "client_credentials",
            "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            "client_assertion": self._key.sign(claims, 300),
            "scope": scope,
        }
        response = self._request("POST", self.platform.token_url, data=form)
        if not response.is_success:
            raise Outage(f"Asked for an access token, the LMS answered {_in_words(response)}")
        granted = _parse(_AccessToken, response)
        self._tokens[scope] = (granted.access_token, time.time() + granted.expires_in - 60)
        return granted.access_token

    def _request(self, method: str, url: str, **options: Any) -> httpx.Response:
        if not self.platform.allows(url):
            raise ServiceFailure(f"The LMS gave an address that is not https: {escape_controls(url, 200)}")
        try:
            return self._client.request(method, url, **options)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise Outage(f"The LMS cannot be reached: {str(error) or type(error).__name__}") from None


def _parse(model: type[_ReplyT], response: httpx.Response) -> _ReplyT:
    try:
        return model.model_validate_json(response.content)
    except ValidationError:
        raise ServiceFailure(f"The LMS's reply from {response.url.path} is not what LTI specifies.") from None


def _in_words(response: httpx.Response) -> str:
    status = f"{response.status_code} {response.reason_phrase}".strip()
    if not response.text or "html" in response.headers.get("content-type", ""):
        return f"{status}."
    return f"{status}: {escape_controls(' '.join(response.text.split()), 300)}"
