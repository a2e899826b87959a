"""What a check gets when the student's code has raised an exception."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from grader.sandbox.host.channel import CheckAborted, NotWritten
from grader.sandbox.host.judges import ANY_ERROR, Judge
from grader.sandbox.host.outcomes import RemoteError, mark_as_remote
from grader.sandbox.host.outline import MAX_LINE
from grader.sandbox.link.exceptions import Escaping
from grader.sandbox.policy import Budget

if TYPE_CHECKING:
    from grader.sandbox.host.client import Sandbox

_ENDS_AN_ITERATION = ("__next__", "send")


def exception_for(sandbox: Sandbox, label: str, reply: list[Any]) -> BaseException:
    """The code's own exception, or one that ends the check."""
    _, error, kind, message, line = reply
    reply.clear()  # The traceback will hold the list, and the table could then never release the exception.
    if not issubclass(type(error), BaseException) or (type(kind), type(message), type(line)) != (
        str,
        str,
        int,
    ):
        sandbox.channel.garbled()
    if not 0 <= line < MAX_LINE:
        sandbox.channel.garbled()
    if isinstance(error, MemoryError):
        sandbox.channel.stop(out_of_memory(sandbox.budget))
    said = RemoteError(kind[:100], message[:1000], line)
    judge = sandbox.context.judge
    if stop := _stop_for(judge, label, error, said):
        return stop
    if not (label.startswith(".") or label in _ENDS_AN_ITERATION):
        judge.may_raise(ANY_ERROR)  # The reference's judge notes it.
    if sandbox.objects.is_proxy_of_ours(error):
        attributes = dict(vars(error))
        # How many arguments an exception has is no result, so their tuple is not judged as one.
        error.args = tuple(judge.arrived(sandbox, "an exception's argument", each) for each in error.args)
        for name, value in attributes.items():
            vars(error)[name] = judge.arrived(sandbox, f"an exception's {name}", value)
    mark_as_remote(error, said)
    return error  # type: ignore[no-any-return]


def out_of_memory(budget: Budget) -> CheckAborted:
    return CheckAborted(
        "memory", f"asked for more than the limit of {budget.memory_bytes >> 20:,} MiB of memory"
    )


def _stop_for(judge: Judge, label: str, error: BaseException, said: RemoteError) -> CheckAborted | None:
    """Some exceptions would skip, end or empty a check unnoticed. It may catch them only from a reference too."""
    where = f"line {said.line}"
    # Where the reference refuses its input, a check often accepts this among several exceptions.
    if isinstance(error, NotImplementedError) and not judge.may_raise(ANY_ERROR):
        return NotWritten(said.line)
    if isinstance(error, RecursionError) and not judge.may_raise("RecursionError"):
        return CheckAborted("error", "recursed without end", where, said.line)
    if isinstance(error, SystemExit) and not judge.may_raise("SystemExit"):
        return CheckAborted("error", "called exit()", where, said.line)
    is_stray_stop = isinstance(error, StopIteration) and label not in _ENDS_AN_ITERATION
    if is_stray_stop and not judge.may_raise("StopIteration"):
        return CheckAborted("error", "raised StopIteration outside an iterator", where, said.line)
    if isinstance(error, Escaping):
        return CheckAborted(
            "error", "raised an exception that ends a program", f"{said.kind}, {where}", said.line
        )
    return None
