"""Reading a launch: the signed message with which the LMS sends someone to the site."""

from __future__ import annotations

import threading
import time
from typing import Any, Literal

import jwt
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from grader.errors import GradeError
from grader.lms.lti.keys import ALGORITHM
from grader.lms.lti.members import Member, given_ids, role_of
from grader.lms.lti.platform import Platform
from grader.lms.lti.services import USER_AGENT

CORE = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
CLOCK_SKEW_SECONDS = 60
KEYS_TIMEOUT_SECONDS = 5
KEYS_RETRY_SECONDS = 10
TRY_AGAIN = "Go back to the LMS, reload its page, and open the link again."


class LaunchRefused(GradeError):
    """A launch that lets nobody in. Its text is fit for whoever sent it."""


class _Claims(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class Context(_Claims):
    """The LMS's course."""

    id: str = Field(min_length=1)
    title: str | None = None


class LinkRequest(_Claims):
    """How the LMS wants to be told which assignment a teacher chose."""

    deep_link_return_url: str
    accept_types: list[str]
    accept_lineitem: bool | None = None
    data: Any = None


class _GradeService(_Claims):
    lineitems: str | None = None
    lineitem: str | None = None


class _MemberService(_Claims):
    context_memberships_url: str | None = None


class Launch(_Claims):
    """What the LMS says in a launch."""

    kind: Literal["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] = Field(alias=f"{CORE}message_type")
    version: Literal["1.3.0"] = Field(alias=f"{CORE}version")
    deployment: str = Field(alias=f"{CORE}deployment_id")
    context: Context = Field(alias=f"{CORE}context")
    nonce: str
    aud: str | list[str]
    azp: str | None = None
    sub: str = Field(min_length=1)
    name: str | None = None
    email: str | None = None
    roles: list[str] = Field(alias=f"{CORE}roles")
    custom: dict[str, Any] = Field({}, alias=f"{CORE}custom")
    lis: dict[str, Any] = Field({}, alias=f"{CORE}lis")
    ext: dict[str, Any] = Field({}, alias=f"{CORE}ext")
    link_request: LinkRequest | None = Field(None, alias=f"{DEEP_LINKING}deep_linking_settings")
    grades: _GradeService = Field(
        _GradeService(), alias="https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
    )
    members: _MemberService = Field(
        _MemberService(), alias="https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"
    )

    @property
    def signs_in(self) -> bool:
        return self.kind == "LtiResourceLinkRequest"

    @property
    def member(self) -> Member:
        ids = {
            "canvas_id": self.custom.get("canvas_user_id"),
            "sid": self.lis.get("person_sourcedid"),
            "username": self.ext.get("user_username") or self.custom.get("canvas_login"),
            "email": self.email,
        }
        return Member(self.sub, self.name or "", role_of(self.roles), given_ids(ids))

    @property
    def assignment(self) -> str:
        """The one that the link is to; empty for a link to the whole course."""
        return str(self.custom.get("assignment") or "")

    @property
    def sections(self) -> list[str]:
        """Those that the person is in, if the LMS says."""
        try:
            return TypeAdapter(list[str]).validate_json(str(self.custom.get("canvas_sections")))
        except ValidationError:
            return []

    @property
    def sees_own_sections_only(self) -> bool:
        return self.custom.get("canvas_own_sections_only") in (True, "true")


class LaunchReader:
    """Checks launches against one platform's published keys, which it keeps for some minutes."""

    def __init__(self, platform: Platform) -> None:
        self.platform = platform
        self._keys = jwt.PyJWKClient(platform.keys_url, headers=USER_AGENT, timeout=KEYS_TIMEOUT_SECONDS)
        self._fetching = threading.Lock()
        self._retry_at = 0.0

    def read(self, token: str) -> Launch:
        """Raises LaunchRefused unless the platform signed it, lately, for this site. `Logins` stops replays."""
        try:
            launch = Launch.model_validate(self._signed_claims(token))
        except ValidationError as error:
            claim = str(error.errors()[0]["loc"][0]).rpartition("/")[2]
            raise LaunchRefused(
                f"The launch has no `{claim}` that this site can use. Open it from inside a course."
            ) from None
        ours = self.platform.client_id
        if launch.aud not in (ours, [ours]) or launch.azp not in (None, ours):
            raise LaunchRefused("This launch is meant for another tool.")
        if launch.deployment not in self.platform.deployments:
            raise LaunchRefused(
                f"This launch is from the deployment `{launch.deployment}`, which is not registered here."
            )
        return launch

    def _signed_claims(self, token: str) -> dict[str, Any]:
        try:
            return jwt.decode(
                token,
                self._key_for(token).key,
                [ALGORITHM],
                audience=self.platform.client_id,
                issuer=self.platform.issuer,
                leeway=CLOCK_SKEW_SECONDS,
                options={"require": ["exp", "iat"]},
            )
        except jwt.ExpiredSignatureError:
            raise LaunchRefused(f"This launch has expired. {TRY_AGAIN}") from None
        except jwt.ImmatureSignatureError:
            raise LaunchRefused("The clocks of the LMS and this site differ. Tell staff.") from None
        except (jwt.InvalidAudienceError, jwt.InvalidIssuerError):
            raise LaunchRefused("This launch is meant for another tool, or is from another LMS.") from None
        except (jwt.PyJWTError, UnicodeError):
            raise LaunchRefused(f"This launch does not have the LMS's signature. {TRY_AGAIN}") from None

    def _key_for(self, token: str) -> jwt.PyJWK:
        key_id = jwt.get_unverified_header(token).get("kid", "")
        # After a failure it pauses, so that launches do not hold every thread while each waits its turn.
        with self._fetching:
            if time.monotonic() >= self._retry_at:
                try:
                    return self._keys.get_signing_key(key_id)
                except (jwt.PyJWKClientConnectionError, jwt.PyJWKSetError, OSError, ValueError):
                    self._retry_at = time.monotonic() + KEYS_RETRY_SECONDS
        raise LaunchRefused(f"This site cannot get the LMS's keys just now. {TRY_AGAIN}")
