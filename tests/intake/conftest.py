import pytest

from grader.course.course import Course
from tests.support import small_course


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return Course(small_course(tmp_path_factory.mktemp("course")))
