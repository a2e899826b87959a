"""Telling the LMS which assignment a teacher chose for a link."""

from __future__ import annotations

import secrets
from dataclasses import dataclass

from grader.lms.lti.keys import ToolKey
from grader.lms.lti.launches import CORE, DEEP_LINKING, Launch, LaunchRefused, LinkRequest
from grader.lms.lti.platform import Platform

REPLY_SECONDS = 600
_LINK = "ltiResourceLink"


@dataclass(frozen=True)
class LinkTarget:
    """An assignment to which a link can lead."""

    assignment: str
    title: str
    max_score: float


class LinkReplies:
    """The replies that one request for a link can get."""

    def __init__(self, platform: Platform, key: ToolKey, launch: Launch, launch_url: str) -> None:
        request = launch.link_request
        if request is None or _LINK not in request.accept_types:
            raise LaunchRefused("This place in the LMS takes no link to an assignment.")
        if not platform.allows(request.deep_link_return_url):
            raise LaunchRefused("The LMS gave no https address to return to.")
        self.url = request.deep_link_return_url
        self._request: LinkRequest = request
        self._platform = platform
        self._key = key
        self._deployment = launch.deployment
        self._launch_url = launch_url

    def choosing(self, target: LinkTarget) -> str:
        """The signed reply, for the browser to post to `url`."""
        link: dict[str, object] = {
            "type": _LINK,
            "title": target.title,
            "url": self._launch_url,
            "custom": {"assignment": target.assignment},
            "window": {"targetName": "_blank"},
        }
        if target.max_score and self._request.accept_lineitem is not False:
            link["lineItem"] = {
                "label": target.title,
                "scoreMaximum": target.max_score,
                "resourceId": target.assignment,
            }
        claims = {
            "iss": self._platform.client_id,
            "aud": self._platform.issuer,
            "nonce": secrets.token_hex(),
            f"{CORE}message_type": "LtiDeepLinkingResponse",
            f"{CORE}version": "1.3.0",
            f"{CORE}deployment_id": self._deployment,
            f"{DEEP_LINKING}content_items": [link],
        }
        if self._request.data is not None:
            claims[f"{DEEP_LINKING}data"] = self._request.data
        return self._key.sign(claims, REPLY_SECONDS)
