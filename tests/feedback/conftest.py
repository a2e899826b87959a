"""A course of ported suites: typed-in hidden checks, and no probes or public checks."""

import pytest

from grader.course.course import Course
from grader.grading.workers.pool import WorkerPool
from tests.feedback.ported import write_course


@pytest.fixture(scope="session")
def ported_root(tmp_path_factory):
    return write_course(tmp_path_factory.mktemp("ported"))


@pytest.fixture(scope="session")
def ported(ported_root):
    with WorkerPool(Course(ported_root), jobs=1) as pool:
        yield pool
