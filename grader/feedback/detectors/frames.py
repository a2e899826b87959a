"""What a pandas frame or a torch tensor carries beside its numbers. Neither library is imported here."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any

from grader.checks.compare import ordinal, show
from grader.feedback.detectors.base import Detector
from grader.feedback.examination import Examination
from grader.feedback.finding import Finding, finding, sentence
from grader.sandbox.link.proxies import is_proxy
from grader.text import listed

MAX_NAMED = 4
_FRAMES = ("DataFrame", "Series")
_KINDS = {"i": "whole numbers", "u": "whole numbers", "f": "floats", "b": "True and False"}


def _kind(value: Any) -> str:
    """Empty for an object that is still in the sandbox, whatever its class is called."""
    return "" if is_proxy(value) else type(value).__name__


def _values(mine: Any, right: Any) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(right, tuple) and isinstance(mine, tuple) and len(mine) == len(right):
        for place, pair in enumerate(zip(mine, right, strict=True)):
            yield f"the {ordinal(place)} value that you return", *pair
    else:
        yield "your result", mine, right


def _comparing(name: str) -> Callable[[Callable[[str, Any, Any], str | None]], Detector]:
    """Make a detector of a function that words how one value differs from the expected one."""

    def decorate(compare: Callable[[str, Any, Any], str | None]) -> Detector:
        @wraps(compare)
        def detector(examination: Examination) -> Finding | None:
            pairs = zip(examination.mine, examination.record.expected, strict=True)
            for index, (mine, right) in enumerate(pairs):
                for what, one, other in _values(mine.value, right.value) if not mine.error else ():
                    if said := compare(what, one, other):
                        return finding(name, sentence(said), index)
            return None

        return detector

    return decorate


def _named(labels: list[Any]) -> str:
    names = [f"`{each}`" for each in labels[:MAX_NAMED]]
    noun = "column" if len(labels) == 1 else "columns"
    return f"the {noun} {listed(names)}" + (" and more" if len(labels) > MAX_NAMED else "")


@_comparing("columns")
def wrong_columns(what: str, mine: Any, right: Any) -> str | None:
    if not _kind(mine) == _kind(right) == "DataFrame":
        return None
    own = list(mine.columns)
    wanted = list(right.columns)
    if missing := [each for each in wanted if each not in own]:
        return f"{what} lacks {_named(missing)}"
    if extra := [each for each in own if each not in wanted]:
        return f"{what} has {_named(extra)}, and should not"
    return f"{what} should have its columns in the order {show(wanted)}" if own != wanted else None


@_comparing("index")
def lost_index(what: str, mine: Any, right: Any) -> str | None:
    if _kind(right) in _FRAMES and _kind(mine) in ("ndarray", "list"):
        return f"{what} should be a {_kind(right)}. Yours has only the values, so the row labels are lost"
    if _kind(mine) not in _FRAMES or _kind(mine) != _kind(right):
        return None
    own = list(mine.index)
    wanted = list(right.index)
    if len(own) != len(wanted) or set(own) == set(wanted):
        return None
    if own == list(range(len(own))):
        return f"{what} has lost its index: its rows are numbered from 0, but their labels should be {show(wanted)}"
    return f"{what} has the row labels {show(own)}, but should have {show(wanted)}"


@_comparing("detached")
def detached_gradient(what: str, mine: Any, right: Any) -> str | None:
    if _kind(right) != "Tensor" or not right.requires_grad:
        return None
    if _kind(mine) in ("float", "ndarray", "float32", "float64"):
        return f"{what} is no longer a tensor, so no gradient can flow back through it"
    if _kind(mine) == "Tensor" and not mine.requires_grad:
        return f"{what} is cut off from the gradient, so `backward()` cannot reach the inputs"
    return None


@_comparing("dtype")
def wrong_dtype(what: str, mine: Any, right: Any) -> str | None:
    if _kind(mine) != _kind(right):
        return None
    if _kind(right) == "Tensor" and mine.dtype != right.dtype:
        return f"{what} has the dtype {mine.dtype}, but should have {right.dtype}"
    columns = []
    if _kind(right) == "Series":
        columns = [(what, mine.dtype, right.dtype)]
    elif _kind(right) == "DataFrame" and list(mine.columns) == list(right.columns):
        dtypes = zip(right.columns, mine.dtypes, right.dtypes, strict=True)
        columns = [(f"the column `{name}` of {what}", own, wanted) for name, own, wanted in dtypes]
    for name, own, wanted in columns:
        if _KINDS.get(own.kind) != _KINDS.get(wanted.kind):
            return f"{name} has the dtype {own}, but should have {wanted}"
    return None
