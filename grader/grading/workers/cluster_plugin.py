"""The code that a ClusterPool runs on Dask's workers and scheduler."""

from __future__ import annotations

import asyncio
import tempfile
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from distributed import WorkerPlugin, get_worker

from grader.course.course import Course
from grader.grading.workers.cluster_connection import describe
from grader.grading.workers.pool import GradingTask, WorkerPool

COMMAND_CHECK_SECONDS = 1
"""How often a worker asks the scheduler whether the command is still there."""


@dataclass(frozen=True)
class WorkerFailure:
    """What a task returns when its worker could not grade."""

    address: str
    reason: str | None
    """None if the worker only lacks the course, as after a restart at the same address."""


class GradingPlugin(WorkerPlugin):
    """One command's course on one Dask worker: a private copy, and a WorkerPool that passed the self-test.

    It is named by the command's client id. `Client.register_plugin` is not used to install it, since that
    would keep the course on the scheduler, and crash a worker that joins without mlgrade.
    """

    def __init__(self, name: str, files: dict[str, bytes]) -> None:
        self.name = name
        self.files = files
        self.pool: WorkerPool | None = None
        self._cleanup = ExitStack()

    async def setup(self, worker: Any) -> None:
        try:
            await asyncio.to_thread(self._open_pool, worker.local_directory, worker.state.nthreads)
        finally:
            worker.loop.add_callback(self._leave_with_the_command, worker)

    async def teardown(self, worker: Any) -> None:
        await asyncio.to_thread(self._cleanup.close)

    def _open_pool(self, scratch: str, jobs: int) -> None:
        with ExitStack() as cleanup:
            # Dask clears its scratch directory after a worker that was killed.
            folder = tempfile.TemporaryDirectory(prefix="mlgrade-course-", dir=scratch)
            root = Path(cleanup.enter_context(folder))
            for name, content in self.files.items():
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                (root / name).write_bytes(content)
            pool = cleanup.enter_context(WorkerPool(Course(root), jobs))
            pool.require_isolation()
            self.pool = pool
            self._cleanup = cleanup.pop_all()

    async def _leave_with_the_command(self, worker: Any) -> None:
        """A command that is killed cannot remove its plugin, and Dask never does."""
        with suppress(OSError):  # The scheduler has gone.
            while await worker.scheduler.mlgrade_has_client(client=self.name):
                await asyncio.sleep(COMMAND_CHECK_SECONDS)
        await uninstall(self.name, worker)


def prepare_scheduler(dask_scheduler: Any) -> None:
    """Let workers ask whether a client is still connected."""
    dask_scheduler.handlers["mlgrade_has_client"] = lambda client: client in dask_scheduler.clients


async def install(plugin: GradingPlugin, dask_worker: Any) -> None:
    """Give a worker the course, unless it has it. Raises GraderFault if it fails the self-test."""
    if _pool_on(dask_worker, plugin.name) is None:
        await dask_worker.plugin_add(plugin, plugin.name, catch_errors=False)


async def uninstall(name: str, dask_worker: Any) -> None:
    """Stop a worker's pool, and delete its copy of the course."""
    if name in dask_worker.plugins:
        await dask_worker.plugin_remove(name)


def grade(name: str, task: GradingTask) -> list[str] | WorkerFailure:
    """The Dask task. Returns each item's result as JSON."""
    worker = get_worker()
    pool = _pool_on(worker, name)
    if pool is None:
        return WorkerFailure(worker.address, None)
    try:
        return [result.model_dump_json() for result in pool.submit(*task).result()]
    except Exception as error:
        return WorkerFailure(worker.address, describe(error))


def _pool_on(worker: Any, name: str) -> WorkerPool | None:
    plugin: GradingPlugin | None = worker.plugins.get(name)
    if plugin is None:
        return None
    return plugin.pool
