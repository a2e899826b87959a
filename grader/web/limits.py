"""How much one visitor may ask of the server, and how a request is refused."""

from __future__ import annotations

import math
import threading
import time

from grader.errors import GradeError
from grader.text import counted

MIB = 1024 * 1024
MAX_FORM_BYTES = 1 * MIB
MAX_STRANGER_BYTES = 4096
MAX_FILES = 50
MAX_FIELDS = 2000
MAX_WAIT_SECONDS = 30
_MAX_KEYS = 50_000


class Refusal(GradeError):
    """Its text is fit for whoever made the request."""

    def __init__(self, status: int, message: str, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.status, self.retry_after = status, retry_after


def not_found() -> Refusal:
    """The same for what does not exist and for what is someone else's."""
    return Refusal(404, "There is nothing at this address.")


class Rate:
    """Lets each key spend `amount` at once, and gives it back evenly over `seconds`."""

    def __init__(self, amount: int, seconds: int, what: str) -> None:
        self.amount, self.seconds, self.what = amount, seconds, what
        self._full_again: dict[object, float] = {}
        self._lock = threading.Lock()

    def spend(self, key: object, cost: int = 1) -> None:
        with self._lock:
            moment = time.monotonic()
            owed = max(self._full_again.get(key, moment) - moment, 0) + cost * self.seconds / self.amount
            if owed > self.seconds:
                wait = math.ceil(owed - self.seconds)
                message = f"That is past the limit of {self.what}; try again in {counted(wait, 'second')}."
                raise Refusal(429, message, wait)
            if key not in self._full_again and len(self._full_again) >= _MAX_KEYS:
                del self._full_again[next(iter(self._full_again))]
            self._full_again[key] = moment + owed


class Rates:
    def __init__(self) -> None:
        self.requests = Rate(600, 60, "600 requests a minute")
        self.hand_ins = Rate(20, 60, "20 hand-ins a minute")
        self.uploaded = Rate(256 * MIB, 86400, "256 MiB of work a day")
        self.sign_ins = Rate(20, 60, "20 sign-ins a minute")
        # Only failures count against an address: a whole class may share one.
        self.failures = Rate(30, 60, "30 wrong tokens a minute")
