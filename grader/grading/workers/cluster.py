"""Grading on a Dask cluster. Dask carries the work; each of its workers grades with a Pool of its own.

Every task is pinned to a worker that has passed the isolation probe, and is given to another if that one
is lost. A worker's pool is the result of a task, so Dask drops it even if the command is killed.
"""

from __future__ import annotations

import logging
import queue
import shutil
import tempfile
import time
import uuid
import warnings
import weakref
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NoReturn

import click

import grader
from grader.course.course import GRADEBOOK_NAME, Course
from grader.errors import GradeError, GraderFault
from grader.grading.workers.pool import TASKS_AHEAD, WorkerPool
from grader.results import ItemResult
from grader.submission import Submission
from grader.text import escape_controls

CONNECT_SECONDS = 10
PATIENCE_SECONDS = 20
"""How long to wait for a worker when there is none. Dask may be starting one."""
ROLL_CALL_SECONDS = 0.5
_RUN_AGAIN = "run the command again, and it goes on from the results already recorded"

_Task = tuple[int, tuple[Submission, Sequence[str]]]


def course_files(course: Course) -> dict[str, bytes]:
    """What grading needs, and nothing else that may lie in the course's folder."""
    entries = [path for top in ("exercises", "solutions", "quizzes") for path in course.root.glob(f"{top}/*")]
    paths = [course.root / "course.yaml", *entries, *(path for each in entries for path in each.rglob("*"))]
    return {
        name.as_posix(): path.read_bytes()
        for path, name in ((path, path.relative_to(course.root)) for path in paths)
        if not any(step.startswith((".", "__pycache__", GRADEBOOK_NAME)) for step in name.parts)
        and path.is_file()
    }


class _Station:
    """On a Dask worker: the course in a private folder, and the pool that grades with it."""

    def __init__(self, files: dict[str, bytes]) -> None:
        from distributed import get_worker

        worker, cleanup = get_worker(), ExitStack()
        self.close = weakref.finalize(self, cleanup.close)
        try:
            # Dask clears this directory after a worker that was killed.
            root = Path(tempfile.mkdtemp(prefix="mlgrade-course-", dir=worker.local_directory))
            cleanup.callback(shutil.rmtree, root, ignore_errors=True)
            for name, content in files.items():
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                (root / name).write_bytes(content)
            self.pool = cleanup.enter_context(WorkerPool(Course(root), worker.state.nthreads))
            self.pool.require_isolation()
        except BaseException:
            self.close()
            raise

    def __reduce__(self) -> NoReturn:
        raise TypeError("a grading pool stays on its worker")


def _version() -> str:
    return grader.__version__


def _grade(submission: Submission, items: Sequence[str], station: _Station) -> list[str]:
    return [result.model_dump_json() for result in station.pool.submit(submission, items).result()]


def _close_stations(name: str, dask_worker: Any) -> None:
    for key in [*dask_worker.data]:
        if isinstance(key, str) and key.startswith(name):
            dask_worker.data[key].close()


@dataclass
class _Worker:
    threads: int
    station: Any
    """The future of its _Station."""
    tasks: dict[Any, _Task] = field(default_factory=dict)
    """By their futures."""
    is_ready: bool = False


class ClusterPool:
    def __init__(self, course: Course, address: str) -> None:
        """Raises GradeError unless at least one of the scheduler's workers can grade."""
        self.address, self.files = address, course_files(course)
        self.station_name = f"mlgrade_course_{uuid.uuid4().hex}"
        self.workers: dict[str, _Worker] = {}
        self.refused: set[str] = set()
        self.waiting: deque[_Task] = deque()
        self.news: queue.SimpleQueue[object] = queue.SimpleQueue()
        self.next_roll_call, self.last_had_workers = 0.0, time.monotonic()
        self.has_begun = False
        with ExitStack() as cleanup:
            self.client = cleanup.enter_context(_connection(address))
            cleanup.callback(self._close_stations)
            self._await_workers()
            self.cleanup = cleanup.pop_all()

    def __enter__(self) -> ClusterPool:
        return self

    def __exit__(self, *exception: object) -> None:
        self.cleanup.close()

    @property
    def jobs(self) -> int:
        return sum(worker.threads for worker in self.workers.values() if worker.is_ready)

    def grade_all(
        self, tasks: Iterable[tuple[Submission, Sequence[str]]]
    ) -> Iterator[tuple[int, list[ItemResult]]]:
        """Each task's index and results, once, as they finish. Tasks are read only a little ahead."""
        remaining = enumerate(tasks)
        self.waiting.clear()
        for worker in self.workers.values():
            worker.tasks.clear()  # An earlier call may have been left unfinished.
        while True:
            self._hand_out(remaining)
            if not self.waiting and not any(worker.tasks for worker in self.workers.values()):
                return
            with self._scheduler_needed():
                self._await_news()
                finished = [each for address in [*self.workers] for each in self._collect(address)]
            yield from finished

    def _await_workers(self) -> None:
        give_up = time.monotonic() + PATIENCE_SECONDS
        with self._scheduler_needed():
            self._roll_call()
            # One that is busy with other people's tasks may join later.
            while not self.jobs or (
                time.monotonic() < give_up and not all(each.is_ready for each in self.workers.values())
            ):
                self._await_news()

    def _hand_out(self, remaining: Iterator[_Task]) -> None:
        """Leaves `waiting` empty only if there are no more tasks."""
        while True:
            if not self.waiting:
                self.waiting.extend(islice(remaining, 1))
            loads = {
                address: len(worker.tasks) / worker.threads
                for address, worker in self.workers.items()
                if worker.is_ready
            }
            if not self.waiting or min(loads.values(), default=TASKS_AHEAD) >= TASKS_AHEAD:
                return
            address, task = min(loads, key=loads.__getitem__), self.waiting.popleft()
            worker = self.workers[address]
            with self._scheduler_needed():
                worker.tasks[self._submit("mlgrade", address, partial(_grade, *task[1]), worker.station)] = (
                    task
                )

    def _submit(self, name: str, address: str, work: Callable[..., object], *futures: Any) -> Any:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            future = self.client.submit(work, *futures, key=f"{name}-{uuid.uuid4().hex}", workers=[address])
        future.add_done_callback(lambda _: self.news.put(None))
        return future

    def _await_news(self) -> None:
        with suppress(queue.Empty):
            self.news.get(timeout=ROLL_CALL_SECONDS)
        if time.monotonic() >= self.next_roll_call:
            self._roll_call()
        for address, worker in [*self.workers.items()]:
            if not worker.is_ready and worker.station.done():
                if failure := _failure(worker.station):
                    self._refuse(address, failure)
                else:
                    worker.is_ready = self.has_begun = True

    def _roll_call(self) -> None:
        present = self.client.nthreads()
        self.refused &= {*present}
        for address in {*self.workers} - {*present}:
            self._dismiss(address, "has gone; its unfinished work goes to the others.")
        for address in sorted({*present} - {*self.workers} - self.refused):
            # Asked first, because a task that a worker cannot import would bring that worker down.
            found = self.client.run(_version, workers=[address], on_error="return").get(address)
            if found == _version():
                station = self._submit(self.station_name, address, partial(_Station, self.files))
                self.workers[address] = _Worker(present[address], station)
            else:
                self._refuse(address, f"it {_other_version(found)}")
        self.next_roll_call = time.monotonic() + ROLL_CALL_SECONDS
        if self.workers:
            self.last_had_workers = time.monotonic()
            return
        waited = time.monotonic() > self.last_had_workers + PATIENCE_SECONDS
        if self.refused and (waited or not self.has_begun):
            raise GraderFault(f"None of the workers of the Dask scheduler at {self.address} can grade.")
        if waited:
            raise GraderFault(
                f"The Dask scheduler at {self.address} has no workers; start some with "
                f"`dask worker {self.address}`, then {_RUN_AGAIN}."
            )

    def _collect(self, address: str) -> list[tuple[int, list[ItemResult]]]:
        tasks, finished = self.workers[address].tasks if address in self.workers else {}, []
        for future in [each for each in tasks if each.done()]:
            try:
                results = future.result(timeout=CONNECT_SECONDS)
            except (Exception, CancelledError) as error:
                self._roll_call()
                if address in self.workers:
                    self._refuse(address, _sentence(error))
                break
            finished.append((tasks.pop(future)[0], [*map(ItemResult.model_validate_json, results)]))
        return finished

    def _refuse(self, address: str, reason: str) -> None:
        self.refused.add(address)
        self._dismiss(address, f"grades nothing: {reason}")

    def _dismiss(self, address: str, news: str) -> None:
        click.echo(escape_controls(f"The Dask worker at {address} {news}"), err=True)
        if worker := self.workers.pop(address, None):
            self.waiting.extend(worker.tasks.values())
            self.client.cancel([*worker.tasks, worker.station])

    def _close_stations(self) -> None:
        with suppress(Exception):  # Without a scheduler, the workers drop them by themselves.
            if self.client.status == "running" and (present := {*self.workers} & {*self.client.nthreads()}):
                self.client.run(_close_stations, self.station_name, workers=[*present], on_error="ignore")

    @contextmanager
    def _scheduler_needed(self) -> Iterator[None]:
        try:
            yield
        except (Exception, CancelledError) as error:
            if isinstance(error, GradeError) or (
                self.client.status == "running" and not isinstance(error, OSError)
            ):
                raise
            raise GraderFault(
                f"The Dask scheduler at {self.address} has gone; once it is back, {_RUN_AGAIN}."
            ) from None


@contextmanager
def _connection(address: str) -> Iterator[Any]:
    try:
        from distributed import Client
    except ImportError:
        raise GradeError("--cluster needs Dask: run `pip install 'mlgrade[cluster]'`.") from None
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
            raise GradeError(
                f"No Dask scheduler can be reached at {address} ({_sentence(error.__cause__ or error).rstrip('.')}); "
                "check the address, and the TLS settings if it uses them."
            ) from None
        try:
            found = client.run_on_scheduler(_version)
        except Exception as error:
            found = error
        if found != _version():
            raise GradeError(f"The Dask scheduler at {address} {_other_version(found)}")
        yield client


def _close(client: Any) -> None:
    with suppress(Exception):  # It may be half made, or have lost its scheduler.
        client.close()


def _other_version(found: object) -> str:
    has = f"has mlgrade {found}" if isinstance(found, str) else f"cannot run mlgrade ({found!r})"
    return f"{has}; install mlgrade {_version()} there."


def _failure(future: Any) -> str:
    if future.status == "error":
        return _sentence(future.exception())
    return "its copy of the course was cancelled." if future.cancelled() else ""


def _sentence(error: BaseException) -> str:
    return str(error) or type(error).__name__
