"""Grading on a Dask cluster. Dask shares the work among the workers that have passed the self-test."""

from __future__ import annotations

import time
import uuid
import warnings
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

import click

from grader.course.course import Course
from grader.course.files import read_course_files
from grader.errors import GradeError, GraderFault

try:
    import distributed
except ImportError:
    raise GradeError("--cluster needs Dask: run `pip install 'mlgrade[cluster]'`.") from None

from grader.grading.workers import cluster_connection as connection
from grader.grading.workers import cluster_plugin as remote
from grader.grading.workers.pool import TASKS_AHEAD, GradingTask
from grader.results import ItemResult
from grader.text import escape_controls

PATIENCE_SECONDS = 20
"""How long to wait for a worker when there is none. Dask may be starting one."""
ROLL_CALL_SECONDS = 0.5


@dataclass(frozen=True)
class _Sent:
    """A task that Dask has been given."""

    index: int
    task: GradingTask
    may_run_on: set[str]
    """The workers that it names. Emptied if it fails, so that it is sent again."""


class ClusterPool:
    """Grades on the workers of the Dask scheduler at `address`. Raises GradeError unless one of them can."""

    def __init__(self, course: Course, address: str) -> None:
        self.address = address
        self.workers: dict[str, int] = {}
        """The number of threads of each worker that passed the self-test, by its address."""
        self._refused: set[str] = set()
        with ExitStack() as cleanup:
            self._client = cleanup.enter_context(connection.connect(address))
            self._plugin = remote.GradingPlugin(self._client.id, read_course_files(course.root))
            cleanup.callback(self._uninstall)
            with connection.scheduler_needed(self._client, address):
                self._client.run_on_scheduler(remote.prepare_scheduler)
                self._await_workers(at_start=True)
            self._cleanup = cleanup.pop_all()

    def __enter__(self) -> ClusterPool:
        return self

    def __exit__(self, *exception: object) -> None:
        self._cleanup.close()

    @property
    def jobs(self) -> int:
        """How many submissions are graded at once."""
        return sum(self.workers.values())

    def grade_all(self, tasks: Iterable[GradingTask]) -> Iterator[tuple[int, list[ItemResult]]]:
        """Yield each task's index and results, once, as they finish. Tasks are read only a little ahead."""
        remaining = enumerate(tasks)
        running: dict[Any, _Sent] = {}
        while True:
            with connection.scheduler_needed(self._client, self.address):
                self._await_workers()
                self._send_again(running)
            self._send_more(remaining, running)
            if not running:
                return
            completed: Any = distributed.as_completed(  # type: ignore[no-untyped-call]
                running, loop=self._client.loop, timeout=ROLL_CALL_SECONDS
            )
            with suppress(distributed.TimeoutError):
                for future in completed:
                    results = self._results(future)
                    if results is None:
                        running[future].may_run_on.clear()
                        break
                    yield running.pop(future).index, results
                    completed.update(self._send_more(remaining, running))

    def _send_more(
        self, remaining: Iterator[tuple[int, GradingTask]], running: dict[Any, _Sent]
    ) -> list[Any]:
        room = max(0, TASKS_AHEAD * self.jobs - len(running))
        return [self._send(index, task, running) for index, task in islice(remaining, room)]

    def _send_again(self, running: dict[Any, _Sent]) -> None:
        """Dask moves a lost worker's tasks by itself, but only to the workers that each task names."""
        for future, sent in list(running.items()):
            if sent.may_run_on.isdisjoint(self.workers):
                del running[future]
                future.cancel()
                self._send(sent.index, sent.task, running)

    def _send(self, index: int, task: GradingTask, running: dict[Any, _Sent]) -> Any:
        work = partial(remote.grade, self._plugin.name, task)  # Dask would search plain arguments for keys.
        with connection.scheduler_needed(self._client, self.address), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            future = self._client.submit(work, key=f"mlgrade-{uuid.uuid4().hex}", workers=list(self.workers))
        running[future] = _Sent(index, task, set(self.workers))
        return future

    def _results(self, future: Any) -> list[ItemResult] | None:
        """The results of a finished task, or None if it must be sent again."""
        with connection.scheduler_needed(self._client, self.address):
            try:
                outcome = future.result(timeout=connection.CONNECT_SECONDS)
            except (distributed.KilledWorker, distributed.TimeoutError, CancelledError):
                return None
        if not isinstance(outcome, remote.WorkerFailure):
            return [ItemResult.model_validate_json(result) for result in outcome]
        self.workers.pop(outcome.address, None)  # Unless it is refused, the next roll call sets it up anew.
        if outcome.reason is not None:
            self._refuse(outcome.address, outcome.reason)
        return None

    def _await_workers(self, at_start: bool = False) -> None:
        """Call the roll until some worker can grade."""
        give_up = time.monotonic() + PATIENCE_SECONDS
        self._call_roll()
        while not self.workers:
            out_of_patience = time.monotonic() >= give_up
            if self._refused and (at_start or out_of_patience):
                raise GraderFault(f"None of the workers of the Dask scheduler at {self.address} can grade.")
            if out_of_patience:
                raise GraderFault(
                    f"The Dask scheduler at {self.address} has no workers; start some with "
                    f"`dask worker {self.address}`, then {connection.RUN_AGAIN}."
                )
            time.sleep(ROLL_CALL_SECONDS)
            self._call_roll()

    def _call_roll(self) -> None:
        """Forget the workers that have gone. Give each newcomer the course, or refuse it."""
        present: dict[str, int] = self._client.nthreads()
        self._refused &= present.keys()
        for address in sorted(self.workers.keys() - present.keys()):
            del self.workers[address]
            _warn(address, "has gone; its unfinished work goes to the others.")
        newcomers = present.keys() - self.workers.keys() - self._refused
        # Asked first, so that the course goes only to workers that can read it.
        for address, found in self._run_on(newcomers, connection.installed_version).items():
            if found != connection.installed_version():
                self._refuse(address, f"it {connection.version_mismatch(found)}")
        for address, error in self._run_on(newcomers - self._refused, remote.install, self._plugin).items():
            if error is None:
                self.workers[address] = present[address]
            else:
                self._refuse(address, connection.describe(error))

    def _run_on(
        self, addresses: set[str], function: Callable[..., object], *arguments: object
    ) -> dict[str, Any]:
        """What the function returned, or raised, on each of these workers."""
        if not addresses:
            return {}
        return dict(self._client.run(function, *arguments, workers=sorted(addresses), on_error="return"))

    def _refuse(self, address: str, reason: str) -> None:
        if address not in self._refused:
            self._refused.add(address)
            _warn(address, f"grades nothing: {reason}")

    def _uninstall(self) -> None:
        with suppress(Exception):  # Without a scheduler, the workers do it by themselves.
            if self._client.status == "running":
                holders = self._client.nthreads().keys() & (self.workers.keys() | self._refused)
                self._run_on(holders, remote.uninstall, self._plugin.name)


def _warn(address: str, news: str) -> None:
    click.echo(escape_controls(f"The Dask worker at {address} {news}"), err=True)
