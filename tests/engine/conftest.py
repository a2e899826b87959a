import pytest

from grader.course.course import Course
from grader.grading.pool import Pool
from tests.engine.rig import QUICK_LIMITS
from tests.support import ROOT, small_course


@pytest.fixture(scope="session")
def bundled():
    with Pool(Course(ROOT), jobs=1) as pool:
        yield pool


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    """A pool for the exercise `scaling`, with short time limits."""
    with Pool(Course(small_course(tmp_path_factory.mktemp("course"), QUICK_LIMITS)), jobs=1) as pool:
        yield pool


@pytest.fixture
def pool_for(tmp_path):
    """Makes a pool for the small course with some files changed."""
    pools = []

    def make(changes):
        pools.append(Pool(Course(small_course(tmp_path / f"course{len(pools)}", changes)), jobs=1))
        return pools[-1]

    yield make
    for pool in pools:
        pool.close()
