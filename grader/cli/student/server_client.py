"""Talking to a course server, with the standard library alone."""

from __future__ import annotations

import json
import os
import re
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from typing import TypeVar
from urllib import request
from urllib.parse import urlencode

from pydantic import BaseModel

from grader.course.locating import config_folder
from grader.errors import GradeError, GraderFault
from grader.term.receipts import Receipt
from grader.web.address import MAX_UPLOAD_BYTES, host_of, is_loopback, origin
from grader.web.replies import Feedback

TIMEOUT_SECONDS = 60
POLL_SECONDS = 20
MAX_REPLY_BYTES = 16 * 1024 * 1024

_Reply = TypeVar("_Reply", bound=BaseModel)


class Remembered(BaseModel):
    """Kept with the user's settings, so that nothing in a workspace can choose where a token goes."""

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
    pass


def safe_origin(typed: str) -> str:
    url = origin(typed)
    if url.startswith("http:") and not is_loopback(host_of(url)):
        raise GradeError(f"{url} is plain http, where others could read your token; use its https address.")
    return url


class Client:
    def __init__(self, url: str, token: str) -> None:
        self.url, self.token = safe_origin(url), token.rpartition("#")[2].strip()  # A whole link will do.
        if not re.fullmatch(r"[\w-]{1,200}", self.token, re.ASCII):
            raise WrongToken(f"That is not a token; make one at {self.url}/account.")
        # With no handler for redirects or errors. Plain http goes past any proxy, which would see the token.
        self._opener = request.OpenerDirector()
        proxies = request.ProxyHandler(None if self.url.startswith("https:") else {})
        for handler in (proxies, request.HTTPHandler(), request.HTTPSHandler()):
            self._opener.add_handler(handler)

    def hand_in(self, archive: bytes, items: Sequence[str]) -> Receipt:
        if len(archive) > MAX_UPLOAD_BYTES:
            raise GradeError(
                f"Your work is larger than the limit of {MAX_UPLOAD_BYTES >> 20} MiB; clear notebooks' outputs."
            )
        return self._ask(f"attempts?{urlencode([('item', item) for item in items])}", Receipt, archive)

    def feedback(self, attempt: int, deadline: float) -> Feedback:
        """Waits for every result, but not past `deadline` on the monotonic clock."""
        while True:
            wait = max(0, min(POLL_SECONDS, deadline - time.monotonic()))
            feedback = self._ask(f"attempts/{attempt}?wait={wait:.1f}", Feedback)
            if not (feedback.waiting and wait):
                return feedback
            time.sleep(0.2)

    def _ask(self, path: str, reply: type[_Reply], body: bytes | None = None) -> _Reply:
        headers = {
            "Authorization": f"Bearer {self.token}",
            "Content-Type": "application/zip",
            "User-Agent": "mlgrade",
        }
        try:
            with self._opener.open(
                request.Request(f"{self.url}/api/v1/{path}", body, headers), timeout=TIMEOUT_SECONDS
            ) as response:
                status, content = response.status, response.read(MAX_REPLY_BYTES)
        except (OSError, HTTPException) as error:
            raise GraderFault(
                f"No answer from {self.url}: {getattr(error, 'reason', error)}. "
                "Run this again; the same work never counts twice."
            ) from None
        if 300 <= status < 400:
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
        raise (WrongToken if status == 401 else GraderFault if status >= 500 else GradeError)(problem)
