"""One check of a suite, and what came of running it."""

from __future__ import annotations

from dataclasses import dataclass, field

from grader.results import Verdict
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.outcomes import remote_error


class NeverCalled(AssertionError):
    """A check that would pass whatever the code is."""

    def __init__(self) -> None:
        super().__init__("The check never called the code under test.")


class PartlyRight(AssertionError):
    """A check's own decision that the code earns a share of its weight."""

    def __init__(self, share: float) -> None:
        super().__init__(f"The code earns {share:.0%} of this check.")
        self.share = share


def partial_credit(share: float) -> None:
    """End a check, which earns this share of its weight, from 0 to 1."""
    __tracebackhide__ = True
    share = float(share)
    if not 0 <= share <= 1 + 1e-9:
        raise AssertionError(f"The share earned must be from 0 to 1, not {share}.")
    if share < 1 - 1e-9:
        raise PartlyRight(share)


@dataclass(frozen=True)
class Check:
    """One test function, with one set of its parameters."""

    id: str
    title: str
    """Text that staff wrote. The id may hold hidden parameters; the title never does."""
    part: str
    weight: float
    position: tuple[str, int]
    """Its function and which of that function's checks it is. The id can vary with what a student's module holds."""


@dataclass
class CheckResult:
    """A check's verdict on one piece of code."""

    check: Check
    verdict: Verdict
    cause: BaseException | None = None
    changed: set[tuple[str, int | str]] = field(default_factory=set)
    output: str = ""

    @property
    def share(self) -> float:
        """Of the check's weight, from 0 to 1."""
        if type(self.cause) is PartlyRight and not remote_error(self.cause):
            return self.cause.share
        return float(self.verdict == "passed")

    @property
    def detail(self) -> str:
        """What went wrong. For a hidden check this is for staff only."""
        cause = self.cause
        if cause is None:
            return ""
        if isinstance(cause, CheckAborted):
            return f"The code {cause.reason}" + (f" ({cause.detail})." if cause.detail else ".")
        if remote := remote_error(cause):
            return f"{remote.kind} at line {remote.line}: {remote.message}"
        try:
            text = str(cause).strip()
        except (Exception, CheckAborted):
            text = ""
        return text if isinstance(cause, AssertionError) and text else f"{type(cause).__name__}: {text}"


def verdict_of(cause: BaseException | None) -> Verdict:
    if cause is None:
        return "passed"
    if isinstance(cause, CheckAborted):
        return cause.verdict
    # Anything else broke on what the code returned: the same check passes on the reference.
    return "error" if remote_error(cause) else "wrong"
