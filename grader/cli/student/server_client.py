"""Talking to a course server, and remembering which one, for `grade submit`."""

from __future__ import annotations

import json
import os
import re
import ssl
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote
from urllib.request import getproxies, proxy_bypass

import httpx
from pydantic import BaseModel

from grader.course.locating import config_folder
from grader.errors import GradeError, GraderFault
from grader.term.receipts import Receipt
from grader.web.address import MAX_UPLOAD_BYTES, host_of, is_loopback, origin
from grader.web.replies import Feedback, Workspace

TIMEOUT_SECONDS = 60
POLL_SECONDS = 20
MAX_REPLY_BYTES = 16 * 1024 * 1024
MAX_WORKSPACE_BYTES = 256 * 1024 * 1024

_Reply = TypeVar("_Reply", bound=BaseModel)


class Remembered(BaseModel):
    """The servers and tokens that this user gave before.

    They are kept with the user's settings, so that nothing in a workspace can choose where a token goes.
    """

    servers: dict[str, str] = {}
    """By workspace folder."""
    tokens: dict[str, str] = {}
    """By server."""

    @staticmethod
    def path() -> Path:
        return config_folder() / "servers.json"

    @classmethod
    def load(cls) -> Remembered:
        try:
            return cls.model_validate(json.loads(cls.path().read_bytes()))
        except FileNotFoundError:
            return cls()
        except ValueError:
            raise GradeError(f"{cls.path()} is damaged; delete it, and give --server again.") from None

    def save(self) -> None:
        self.path().parent.mkdir(parents=True, exist_ok=True)
        # A temporary file is its owner's alone from the start.
        with tempfile.NamedTemporaryFile(dir=self.path().parent, delete=False) as file:
            file.write(json.dumps(self.model_dump(), indent=2).encode())
        os.replace(file.name, self.path())


class WrongToken(GradeError):
    """The token is malformed, or the server does not accept it."""


def safe_origin(typed: str) -> str:
    """The server's address, spelt one way. Raises GradeError if a token sent there could be overheard."""
    url = origin(typed)
    if url.startswith("http:") and not is_loopback(host_of(url)):
        raise GradeError(f"{url} is plain http, where others could read your token; use its https address.")
    return url


class Client:
    """One student's requests to a course server. The token goes to that server and nowhere else."""

    def __init__(self, url: str, token: str) -> None:
        self.url = safe_origin(url)
        self.token = token.rpartition("#")[2].strip()  # A whole link will do.
        if not re.fullmatch(r"[\w-]{1,200}", self.token, re.ASCII):
            raise WrongToken(f"That is not a token; make one at {self.url}/account.")

    def hand_in(
        self, archive: bytes, items: Sequence[str], confirmed: Sequence[str] | None = None
    ) -> Receipt:
        """Send a zip as an attempt at these items.

        With `confirmed`, an item is stored only if that lists the key of each of its cautions.
        """
        if len(archive) > MAX_UPLOAD_BYTES:
            raise GradeError(
                f"Your work is larger than the limit of {MAX_UPLOAD_BYTES >> 20} MiB; clear notebooks' outputs."
            )
        query: dict[str, str | Sequence[str]] = {"item": items}
        if confirmed is not None:
            query |= {"ask": "true", "confirmed": confirmed}
        return self._ask("POST", "attempts", query, Receipt, archive)

    def feedback(self, attempt: int, deadline: float) -> Feedback:
        """Wait for every result of an attempt, but not past `deadline` on the monotonic clock."""
        while True:
            wait = max(0, min(POLL_SECONDS, deadline - time.monotonic()))
            feedback = self._ask("GET", f"attempts/{attempt}", {"wait": f"{wait:.1f}"}, Feedback)
            if not (feedback.waiting and wait):
                return feedback
            time.sleep(0.2)

    def workspace(self, exercise: str) -> Workspace:
        """One exercise, as a workspace of its own."""
        return self._ask("GET", f"workspace/{quote(exercise, safe='')}", {}, Workspace)

    def _ask(
        self,
        method: str,
        path: str,
        query: Mapping[str, str | Sequence[str]],
        reply: type[_Reply],
        body: bytes | None = None,
    ) -> _Reply:
        limit = MAX_WORKSPACE_BYTES if reply is Workspace else MAX_REPLY_BYTES
        try:
            with self._connect() as http, http.stream(method, path, params=query, content=body) as response:
                content = bytearray()
                for piece in response.iter_raw():
                    content += piece
                    if len(content) > limit:
                        break
        except (httpx.HTTPError, OSError) as error:
            raise GraderFault(
                f"No answer from {self.url}: {str(error).rstrip('.')}. "
                "Run this again; the same work never counts twice."
            ) from None
        return self._understand(response.status_code, content[:limit], reply)

    def _connect(self) -> httpx.Client:
        # The system's authorities and not httpx's own list, since a university may have added its own.
        certificates = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        proxy = None  # Plain http goes past any proxy, which would see the token.
        if self.url.startswith("https:"):
            certificates = ssl.create_default_context()
            proxy = _https_proxy(self.url)
        try:
            return httpx.Client(
                base_url=f"{self.url}/api/v1/",
                headers={
                    "Authorization": f"Bearer {self.token}",
                    "Accept-Encoding": "identity",  # A compressed reply could unpack to any size.
                    "Content-Type": "application/zip",
                    "User-Agent": "mlgrade",
                },
                follow_redirects=False,
                trust_env=False,
                proxy=proxy,
                verify=certificates,
                timeout=TIMEOUT_SECONDS,
            )
        except (httpx.InvalidURL, ValueError, ImportError):  # ImportError: the proxy speaks SOCKS.
            raise GradeError(
                f"{self.url} cannot be reached as written; check the address, and that https_proxy, "
                "if it is set, is like http://HOST:PORT."
            ) from None

    def _understand(self, status: int, content: bytearray, reply: type[_Reply]) -> _Reply:
        if httpx.codes.is_redirect(status):
            raise GradeError(
                f"{self.url} sends requests elsewhere, where a token must not follow; check the address."
            )
        problem = (
            f"{self.url} answered with status {status}, and not as a course server does; check the address."
        )
        with suppress(ValueError, TypeError, KeyError):
            answer = json.loads(content)
            if "error" not in answer:
                return reply.model_validate(answer)
            problem = str(answer["error"])
        if status == httpx.codes.UNAUTHORIZED:
            raise WrongToken(problem)
        if httpx.codes.is_server_error(status):
            raise GraderFault(problem)
        raise GradeError(problem)


def _https_proxy(url: str) -> str | None:
    """The system's proxy for this address. httpx's own look-up fails if `all_proxy` names a SOCKS one too."""
    proxy = getproxies().get("https")
    if not proxy or proxy_bypass(url.removeprefix("https://")):
        return None
    if "://" not in proxy:
        return f"http://{proxy}"
    return proxy
