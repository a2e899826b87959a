"""The workers that grade for a command: on this machine, or on a cluster."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from grader.course.course import Course

if TYPE_CHECKING:
    from grader.grading.workers.cluster import ClusterPool
    from grader.grading.workers.pool import WorkerPool


class LazyPool:
    """A pool that starts when it is first needed, so that a run with nothing to grade starts none."""

    def __init__(
        self, course: Course, jobs: int | None, cluster: str | None, private: Sequence[Path] = ()
    ) -> None:
        """`cluster` is a scheduler's address. `private` lists paths that student code must never read."""
        self._course = course
        self._jobs = jobs
        self._cluster = cluster
        self._private = private
        self._pool: WorkerPool | ClusterPool | None = None
        self._cleanup = ExitStack()

    def __enter__(self) -> LazyPool:
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def start(self) -> WorkerPool | ClusterPool:
        """The pool, which is started unless it is running."""
        if self._pool is not None:
            return self._pool
        if self._cluster:
            from grader.grading.workers.cluster import ClusterPool

            self._pool = self._cleanup.enter_context(ClusterPool(self._course, self._cluster))
        else:
            from grader.grading.workers.pool import WorkerPool

            self._pool = self._cleanup.enter_context(WorkerPool(self._course, self._jobs, self._private))
        return self._pool
