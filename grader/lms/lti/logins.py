"""The step before a launch, which makes it good for one use, in one browser, for some minutes."""

from __future__ import annotations

import hashlib
import hmac
import secrets
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass

import httpx

from grader.lms.lti.launches import TRY_AGAIN, Launch, LaunchRefused
from grader.lms.lti.platform import Platform
from grader.text import escape_controls

LOGIN_SECONDS = 600


@dataclass(frozen=True)
class Login:
    """A login that has begun."""

    redirect: str
    """Where the browser asks the LMS for the launch."""
    state: str
    """What comes back beside the launch."""
    browser_secret: str
    """What the browser must keep meanwhile."""


class Logins:
    """One running server's logins. A restart ends them all, so no earlier launch can be replayed after it.

    Nothing is kept of a login until the LMS has signed it, so strangers cannot fill the memory.
    """

    def __init__(self) -> None:
        self._secret = secrets.token_bytes()
        self._used: dict[str, int] = {}
        self._lock = threading.Lock()

    def begin(self, platform: Platform, hints: Mapping[str, str], launch_url: str) -> Login:
        """`hints` is what the LMS sent to the login address."""
        client_id = hints.get("client_id") or platform.client_id
        if hints.get("iss") != platform.issuer or client_id != platform.client_id:
            sender = escape_controls(f"{hints.get('iss') or 'no LMS'}, client {client_id}", 150)
            raise LaunchRefused(
                f"This link is from `{sender}`, which is not registered here. Staff: `grade lti` shows what is."
            )
        browser_secret = secrets.token_urlsafe()
        state = f"{int(time.time()) + LOGIN_SECONDS}-{_digest(browser_secret)}"
        query = {
            "scope": "openid",
            "response_type": "id_token",
            "response_mode": "form_post",
            "prompt": "none",
            "client_id": platform.client_id,
            "redirect_uri": launch_url,
            "state": state,
            "nonce": self._nonce(state),
            **{name: hints[name] for name in ("login_hint", "lti_message_hint") if name in hints},
        }
        return Login(str(httpx.URL(platform.auth_url).copy_merge_params(query)), state, browser_secret)

    def finish(self, launch: Launch, state: str, browser_secret: str) -> None:
        """Raises LaunchRefused unless the launch answers a login that is still open."""
        if not hmac.compare_digest(launch.nonce.encode(), self._nonce(state).encode()):
            raise LaunchRefused(f"This launch does not answer a login that began here. {TRY_AGAIN}")
        expires, _, digest = state.partition("-")
        with self._lock:
            moment = time.time()
            self._used = {used: until for used, until in self._used.items() if until >= moment}
            if int(expires) < moment:
                raise LaunchRefused(f"This launch has expired. {TRY_AGAIN}")
            if state in self._used:
                raise LaunchRefused(f"This launch has been used already. {TRY_AGAIN}")
            self._used[state] = int(expires)
        # Otherwise a student could sign a classmate in as themselves, and get their work. A choice of
        # assignment makes no session, and must work inside the LMS's frame, where there are no cookies.
        if launch.signs_in and _digest(browser_secret) != digest:
            raise LaunchRefused(
                f"This launch began in another browser, or this one refuses the site's cookies. {TRY_AGAIN}"
            )

    def _nonce(self, state: str) -> str:
        return hmac.new(self._secret, state.encode(errors="replace"), "sha256").hexdigest()


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:40]
