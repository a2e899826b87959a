"""Verifies a course's items, each in a worker process, unless nothing has changed since it last passed."""

from __future__ import annotations

import multiprocessing
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from grader.authoring.verification import leaks
from grader.authoring.verification.findings import Findings
from grader.authoring.verification.remembered import Memory
from grader.course.course import Course
from grader.errors import GradeError, GraderFault
from grader.grading import packages
from grader.sandbox.policy import SandboxFault, one_blas_thread
from grader.text import counted

if TYPE_CHECKING:
    from grader.checks.pytest_adapter import Collector
    from grader.sandbox.host.isolation import Sandboxes

STRONG_SEED_CHARACTERS = 20


def remarks(course: Course) -> list[str]:
    """Those that are about no one item."""
    if len(course.settings.seed) < STRONG_SEED_CHARACTERS:
        return [
            "The seed is short enough to guess. Before students start, replace it with 32 random hex digits."
        ]
    return []


def verify(course: Course, items: Sequence[str], jobs: int, force: bool = False) -> Iterator[Findings]:
    """Each item's findings, in order. With `force`, earlier runs count for nothing."""
    memory = Memory(course)
    keys = {item: memory.key(item) for item in items}
    known = {item: found for item in items if not force and (found := memory.recall(item, keys[item]))}
    # As in a sandbox, or sets and sums would come out differently in the two ways of running.
    os.environ.update({**one_blas_thread(), "PYTHONHASHSEED": "0"})
    workers = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"))
    try:
        pending = {
            item: workers.submit(verify_item, course.root, item) for item in items if item not in known
        }
        for item in items:
            if item not in known:
                known[item] = _result(item, pending[item])
                memory.keep(known[item], keys[item])
            yield known[item]
    finally:
        workers.shutdown(cancel_futures=True)


def verify_item(root: Path, item: str) -> Findings:
    """Verify one item in this process. Whatever goes wrong is one of its problems."""
    findings = Findings(item)
    try:
        course = Course(root)
        if course.kind(item) == "quiz":
            _verify_quiz(findings, course)
        else:
            _verify_exercise(findings, course)
        if by_hand := [course.scheme(item, part) for part in course.hand_marked(item)]:
            findings.evidence.append(f"{len(by_hand)} marked by hand")
    except (GraderFault, SandboxFault) as error:
        findings.problems.append(f"It could not be verified: {error}")
    except GradeError as error:
        findings.problems.append(str(error))
    except Exception as error:
        findings.problems.append(f"It could not be verified: {type(error).__name__}: {error}")
    return findings


def _result(item: str, pending: Future[Findings]) -> Findings:
    try:
        return pending.result()
    except BrokenProcessPool:
        return Findings(
            item, ["It could not be verified: a worker process ended. Try it alone, with --only."]
        )


# These import late, so that a run with nothing to do loads neither pytest nor numpy.


def _verify_quiz(findings: Findings, course: Course) -> None:
    from grader.quiz import soundness
    from grader.quiz.handout import workspace_files

    item = findings.item
    findings.evidence.append(counted(len(course.points(item)), "question"))
    findings.problems += soundness.problems(course, item)
    if not findings.problems:
        findings.problems += leaks.of_seed(course, workspace_files(course, item, "a student"))


def _verify_exercise(findings: Findings, course: Course) -> None:
    from grader.authoring.verification.exercise import verify_exercise

    if course.exercise(findings.item).spec.parts:  # Otherwise all of it is marked by hand.
        packages.require_installed(course)
        verify_exercise(findings, course, *_tools(course.root))


@cache
def _tools(root: Path) -> tuple[Sandboxes, Collector]:
    """Kept for the worker's next exercise."""
    from grader.checks.pytest_adapter import Collector
    from grader.sandbox.host.isolation import Sandboxes

    # Only the course's own code runs here, so a machine without isolation will do.
    return Sandboxes([root], own_work=True), Collector(root)
