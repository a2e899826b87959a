"""Fixtures that tests in several folders use."""

import signal
from datetime import datetime, timezone

import pytest

from grader.course.course import Course
from grader.grading.workers.pool import WorkerPool
from grader.web.limits import Rates
from tests.rig import QUICK_LIMITS
from tests.support import ROOT, small_course
from tests.term.exam_term import ExamTerm
from tests.term.sample_term import Term
from tests.wall_clock import WallClock
from tests.web.hosting import hosting, in_days, make_course


def pytest_configure():
    """A background job starts with these signals ignored, and so would the processes that tests send them to."""
    for number, handler in ((signal.SIGINT, signal.default_int_handler), (signal.SIGHUP, signal.SIG_DFL)):
        if signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, handler)


@pytest.fixture(scope="session")
def bundled():
    with WorkerPool(Course(ROOT), jobs=1) as pool:
        yield pool


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    """A pool for the exercise `scaling`, with short time limits."""
    with WorkerPool(Course(small_course(tmp_path_factory.mktemp("course"), QUICK_LIMITS)), jobs=1) as pool:
        yield pool


@pytest.fixture
def pool_for(tmp_path):
    """Makes a pool for the small course with some files changed."""
    pools = []

    def make(changes):
        pools.append(WorkerPool(Course(small_course(tmp_path / f"course{len(pools)}", changes)), jobs=1))
        return pools[-1]

    yield make
    for pool in pools:
        pool.close()


@pytest.fixture(autouse=True)
def private_config(tmp_path_factory, monkeypatch):
    """Keeps trusted folders and tokens out of the developer's own configuration."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))


@pytest.fixture
def term(tmp_path, monkeypatch):
    # After the deadlines in these tests, whatever this machine's clock says.
    for module in (
        "gradebook.store",
        "gradebook.sightings",
        "term.grades",
        "term.class_run",
        "term.decisions",
    ):
        monkeypatch.setattr(f"grader.{module}.now", lambda: datetime(2027, 1, 1, tzinfo=timezone.utc))
    term = Term(tmp_path / "course")
    with term.book:
        yield term


@pytest.fixture
def wall(monkeypatch):
    return WallClock(monkeypatch)


@pytest.fixture
def exam(tmp_path, wall):
    exam = ExamTerm(tmp_path / "course", wall)
    with exam.book:
        yield exam


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return Course(small_course(tmp_path_factory.mktemp("course")))


@pytest.fixture(scope="module")
def shared_host(tmp_path_factory):
    with hosting(make_course(tmp_path_factory.mktemp("course"))) as hosted:
        yield hosted


@pytest.fixture
def host(shared_host):
    """One server for many tests, each of which brings its own students and may change course.yaml."""
    shared_host.set(due=in_days(5))
    shared_host.book.query("DELETE FROM adjustments")
    shared_host.site.rates = Rates()
    return shared_host
