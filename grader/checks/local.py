"""The plugin behind plain `pytest` in a workspace: one's own code, in-process, so `breakpoint()` works."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

import numpy as np
import pytest

from grader.checks import seeds
from grader.checks.pytest_adapter import PART_MARK
from grader.pysource.script import Script
from grader.sandbox.inside import notebook_names
from grader.sandbox.inside.runner import StatementRunner, new_module
from grader.submissions.work import read_code

_WORK = pytest.StashKey[dict[Path, ModuleType]]()


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", PART_MARK)
    config.stash[_WORK] = {}
    notebook_names.install()


def pytest_collectstart(collector: pytest.Collector) -> None:
    """Loads the exercise before its suite, which may import it by name."""
    folder = collector.path.parent
    path = folder / f"{folder.name}.py"
    if not path.is_file():
        path = path.with_suffix(".ipynb")
    if (
        isinstance(collector, pytest.Module)
        and path.is_file()
        and folder not in collector.config.stash[_WORK]
    ):
        sys.path.append(str(folder))
        module = new_module(folder.name, str(path))
        with _working_in(folder):
            StatementRunner(module, Script(read_code(path.name, path.read_bytes()).source), str(path)).run()
        collector.config.stash[_WORK][folder] = module


@contextmanager
def _working_in(folder: Path) -> Iterator[None]:
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        yield


@pytest.fixture(autouse=True)
def _in_the_exercises_folder(request: pytest.FixtureRequest) -> Iterator[None]:
    """So that `data/` is found by a relative path, as it is when the work is graded."""
    with _working_in(request.path.parent):
        yield


@pytest.fixture
def student(request: pytest.FixtureRequest) -> ModuleType:
    """Your own module."""
    return request.config.stash[_WORK][request.path.parent]


@pytest.fixture
def rng(request: pytest.FixtureRequest) -> np.random.Generator:
    """The same random numbers that `grade check` gives this check."""
    return seeds.generator(
        seeds.public_seed(), request.path.parent.name, request.node.nodeid.partition("::")[2]
    )
