"""How much one visitor may ask of the server, and how a request is refused."""

from __future__ import annotations

import math
import time

from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from grader.errors import GradeError
from grader.text import counted

MIB = 1024 * 1024
MAX_FORM_BYTES = 1 * MIB
MAX_WRAPPING_BYTES = 64 * 1024
"""What a form may add to an upload's files: their names, and its other fields."""
MAX_STRANGER_BYTES = 4096
MAX_FILES = 50
MAX_FIELDS = 2000
MAX_WAIT_SECONDS = 30


class Refusal(GradeError):
    """A request that the site turns down, with its HTTP status. Its text is fit for whoever asked."""

    def __init__(self, status: int, message: str, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.retry_after = retry_after


def not_found() -> Refusal:
    """The same for what does not exist and for what is someone else's."""
    return Refusal(404, "There is nothing at this address.")


class Rate:
    """Lets each key spend `amount` in a window of `seconds`, which starts when it first spends."""

    def __init__(self, amount: int, seconds: int, what: str) -> None:
        self._limit = RateLimitItemPerSecond(amount, seconds)
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._what = what

    def spend(self, key: str, cost: int = 1) -> None:
        """Raise a Refusal if that would pass the limit."""
        # Tested first, since a hit is counted even when it is refused.
        if self._limiter.test(self._limit, key, cost=cost) and self._limiter.hit(self._limit, key, cost=cost):
            return
        window = self._limiter.get_window_stats(self._limit, key)
        wait = max(1, math.ceil(window.reset_time - time.time()))
        raise Refusal(
            429, f"That is past the limit of {self._what}; try again in {counted(wait, 'second')}.", wait
        )


class Rates:
    """The limits of one running server."""

    def __init__(self) -> None:
        self.requests = Rate(600, 60, "600 requests a minute")
        self.hand_ins = Rate(20, 60, "20 hand-ins a minute")
        self.runs = Rate(30, 60, "30 runs a minute")
        self.downloads = Rate(10, 600, "10 workspaces in ten minutes")
        self.uploaded = Rate(256 * MIB, 86400, "256 MiB of work a day")
        self.sign_ins = Rate(20, 60, "20 sign-ins a minute")
        # Only failures count against an address: a whole class may share one.
        self.failures = Rate(30, 60, "30 wrong tokens a minute")
