"""Trouble with a worker process is never the student's score."""

import errno
import subprocess

import pytest

from grader.errors import GraderFault
from grader.grading.workers.pool import WorkerPool
from grader.submission import Submission
from tests.support import SCALING

pytestmark = pytest.mark.slow

RIGHT = Submission("ada", {"scaling.py": SCALING.encode()})


def kill_workers(pool):
    for worker in pool.workers:
        worker.process.kill()


def score(pool):
    (result,) = pool.submit(RIGHT, ["scaling"]).result()
    return result.staff.score


def suite_that_kills_its_worker(times, folder):
    """The small course, whose hidden suite kills the worker that loads it, the first few times."""
    killer = f"""
import os, pathlib
deaths = pathlib.Path({str(folder / "deaths")!r})
deaths.mkdir(exist_ok=True)
if len(os.listdir(deaths)) < {times}:
    (deaths / str(os.getpid())).touch()
    os.kill(os.getsid(0), 9)
"""
    return {"solutions/conftest.py": killer}


def test_work_is_graded_after_every_idle_worker_was_killed(course):
    with WorkerPool(course, jobs=3) as pool:
        kill_workers(pool)
        assert score(pool) == 4
        assert len(pool.workers) <= 3


def test_the_self_test_outlives_a_killed_worker(course):
    with WorkerPool(course, jobs=1) as pool:
        (killed,) = pool.workers
        killed.process.kill()
        pool.require_isolation()
        assert killed not in pool.workers


def test_work_is_graded_again_when_its_worker_dies_under_it(pool_for, tmp_path):
    assert score(pool_for(suite_that_kills_its_worker(1, tmp_path))) == 4
    assert len(list((tmp_path / "deaths").iterdir())) == 1


def test_a_second_death_withholds_the_score_and_the_pool_goes_on(pool_for, tmp_path):
    pool = pool_for(suite_that_kills_its_worker(2, tmp_path))
    (result,) = pool.submit(RIGHT, ["scaling"]).result()
    assert result.staff.score is None
    assert {part.verdict for part in result.staff.parts} == {"grader_fault"}
    assert score(pool) == 4


def test_there_is_no_result_while_no_process_can_start(course, monkeypatch):
    def refuse(*arguments, **options):
        raise OSError(errno.EAGAIN, "Resource temporarily unavailable")

    with WorkerPool(course, jobs=1) as pool:
        kill_workers(pool)
        with monkeypatch.context() as patch:
            patch.setattr(subprocess, "Popen", refuse)
            with pytest.raises(GraderFault, match="could not be started"):
                score(pool)
        assert score(pool) == 4
