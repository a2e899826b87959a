import pytest

from grader.web.limits import Rates
from tests.web.hosting import hosting, in_days, make_course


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
