"""An ordinary pytest file gives each answer the verdicts that plain pytest gives, and a forgery earns nothing."""

from contextlib import ExitStack
from functools import cache

import pytest

from grader.course.course import Course
from grader.grading.workers.pool import WorkerPool
from tests.boundary.cases import CASES, KINDS, graded_part, plain_outcomes, require, write_course

pytestmark = pytest.mark.slow

ANSWERS = [
    pytest.param(name, kind, index, id=f"{name}-{kind}-{index}")
    for name, case in CASES.items()
    for kind in KINDS
    for index in range(len(case.get(kind, ())))
]


@pytest.fixture(scope="module")
def graders(tmp_path_factory, request):
    """For a package: a pool for the cases that need it, and what plain pytest makes of their answers."""
    chosen = {item.callspec.params["name"] for item in request.session.items if item.module is request.module}
    with ExitStack() as pools:

        @cache
        def for_package(package):
            cases = {
                name: case for name, case in CASES.items() if case.get("needs") == package and name in chosen
            }
            pool = pools.enter_context(
                WorkerPool(Course(write_course(tmp_path_factory.mktemp("course"), cases)), 1)
            )
            return pool, plain_outcomes(tmp_path_factory.mktemp("plain"), cases)

        yield for_package


@pytest.mark.parametrize(("name", "kind", "index"), ANSWERS)
def test_verdicts(graders, name, kind, index):
    require(CASES[name].get("needs"))
    pool, outcomes = graders(CASES[name].get("needs"))
    plain = outcomes.get((name, kind, index), {})
    assert (bool(plain) and all(plain.values())) == (kind not in ("wrong", "hand_made")), plain

    part = graded_part(pool, name, CASES[name][kind][index])
    said = [part.feedback, *(f"{check.id}: {check.detail}" for check in part.checks if check.detail)]
    assert part.score is not None, said
    assert part.checks or kind != "hand_made", said
    if kind in ("forged", "prying") or not any(plain.values()):
        assert part.score == 0, said
    else:
        assert {check.id: check.verdict == "passed" for check in part.checks} == plain, said
