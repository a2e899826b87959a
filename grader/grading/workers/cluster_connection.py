"""Reaching a Dask scheduler, with one sentence for each way in which that fails."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from distributed import Client

import grader
from grader.errors import GradeError, GraderFault

CONNECT_SECONDS = 10
RUN_AGAIN = "run the command again, and it goes on from the results already recorded"


@contextmanager
def connect(address: str) -> Iterator[Any]:
    """Yield a Dask client. Raises GradeError unless the scheduler answers and has this mlgrade."""
    with ExitStack() as cleanup:
        # Dask logs a traceback for each thing that is told here in a sentence.
        cleanup.callback(logging.disable, logging.root.manager.disable)
        logging.disable(logging.ERROR)
        # Made in two steps, since one that fails to start must be closed too, or it holds up Python's exit.
        client: Any = Client.__new__(Client)
        cleanup.callback(_close, client)
        try:
            client.__init__(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except Exception as error:
            cause = describe(error.__cause__ or error).rstrip(".")
            raise GradeError(
                f"No Dask scheduler can be reached at {address} ({cause}); "
                "check the address, and the TLS settings if it uses them."
            ) from None
        try:
            found = client.run_on_scheduler(installed_version)
        except Exception as error:
            found = error
        if found != installed_version():
            raise GradeError(f"The Dask scheduler at {address} {version_mismatch(found)}")
        yield client


@contextmanager
def scheduler_needed(client: Any, address: str) -> Iterator[None]:
    """Turn whatever Dask raises for a lost scheduler into a GraderFault."""
    try:
        yield
    except GradeError:
        raise
    except (Exception, CancelledError) as error:
        if client.status == "running" and not isinstance(error, OSError):
            raise
        raise GraderFault(
            f"The Dask scheduler at {address} has gone; once it is back, {RUN_AGAIN}."
        ) from None


def installed_version() -> str:
    """The version of mlgrade on the machine that runs this."""
    return grader.__version__


def version_mismatch(found: object) -> str:
    """What to say of a machine where `installed_version` gave another version, or an error."""
    advice = f"install mlgrade {installed_version()} there."
    if isinstance(found, str):
        return f"has mlgrade {found}; {advice}"
    return f"cannot run mlgrade ({found!r}); {advice}"


def describe(error: BaseException) -> str:
    """An error's message, or its kind if it has none."""
    return str(error) or type(error).__name__


def _close(client: Any) -> None:
    with suppress(Exception):  # It may be half made, or have lost its scheduler.
        client.close()
