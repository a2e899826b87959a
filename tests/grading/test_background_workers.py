"""The workers that Run uses: they give way to grading, and a new one's start holds up no request."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from grader.grading.workers.background import BackgroundWorkers
from grader.grading.workers.process import WorkerLost
from grader.grading.workers.worker import BACKGROUND_NICENESS
from tests.grading.worker_requests import Die, Hold, WhoAreYou
from tests.web.hosting import until

pytestmark = pytest.mark.slow


@pytest.fixture
def workers(course):
    with closing(BackgroundWorkers(course.root, [])) as started:
        yield started


def test_a_worker_and_its_sandboxes_are_nice_even_to_other_sessions(workers):
    worker = psutil.Process(workers.ask(WhoAreYou()))
    wanted = min(19, os.nice(0) + BACKGROUND_NICENESS)
    family = [worker, *worker.children()]
    assert len(family) > 1 and {each.nice() for each in family} == {wanted}
    if Path("/proc/self/autogroup").exists():
        groups = [Path(f"/proc/{each.pid}/autogroup").read_text(encoding="ascii") for each in family]
        assert {int(each.split()[-1]) for each in groups} == {wanted}


def test_a_request_goes_to_the_first_free_worker_while_another_starts(workers, tmp_path):
    first = workers.ask(WhoAreYou())
    busy, warming = Hold(tmp_path / "busy"), Hold(tmp_path / "warming")
    with ThreadPoolExecutor() as threads:
        threads.submit(workers.ask, busy)
        until(busy.path.exists)
        waiting = threads.submit(workers.ask, WhoAreYou(), warming)
        until(warming.path.exists)
        busy.path.unlink()
        assert waiting.result(60) == first
        # Now the other is free first.
        threads.submit(workers.ask, busy)
        until(busy.path.exists)
        waiting = threads.submit(workers.ask, WhoAreYou(), warming)
        warming.path.unlink()
        assert waiting.result(60) != first
        busy.path.unlink()


def test_a_worker_that_dies_is_replaced(workers):
    first = workers.ask(WhoAreYou())
    with pytest.raises(WorkerLost):
        workers.ask(Die())
    assert workers.ask(WhoAreYou(), WhoAreYou()) != first


def test_closing_ends_every_wait(workers, tmp_path):
    busy, warming = Hold(tmp_path / "busy"), Hold(tmp_path / "warming")
    with ThreadPoolExecutor() as threads:
        asked = [threads.submit(workers.ask, busy)]
        until(busy.path.exists)
        asked.append(threads.submit(workers.ask, WhoAreYou(), warming))
        until(warming.path.exists)
        workers.close()
        assert all(isinstance(each.exception(60), WorkerLost) for each in asked)
