"""One pytest session that collects suites, and runs single checks without pytest's reporting."""

from __future__ import annotations

import inspect
import io
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

import pytest
from _pytest.config import _prepareconfig
from _pytest.tmpdir import tmppath_result_key

from grader.errors import GradeError

FIXTURES = ("student", "reference", "rng")
PART_MARK = "part(name, weight=1): the part whose points this check earns"

# Reporting, caching and tracing cost more than the checks themselves.
_UNNEEDED = "cacheprovider stepwise faulthandler doctest junitxml pastebin setuponly setupplan"
_UNNEEDED += " logging warnings unraisableexception threadexception terminalprogress"


class Collector:
    def __init__(self, root: Path) -> None:
        self.values: dict[str, Callable[[], Any]] = {}
        self.failures: list[str] = []
        # Naming the folder keeps pytest from loading a conftest.py in the current one, which may be a student's.
        top = root / ("solutions" if (root / "solutions").is_dir() else "exercises")
        options = [f"-pno:{name}" for name in _UNNEEDED.split()]
        options += ["-s", "--import-mode=importlib", "--tb=short", "-c", os.devnull]
        with _plain_environment(), redirect_stdout(io.StringIO()):
            try:
                self.config = _prepareconfig(
                    [*options, f"--rootdir={root}", f"--confcutdir={top}", str(top)], [self]
                )
            except Exception as error:
                raise GradeError(f"pytest could not start in {top}: {error}") from None
            self.config.addinivalue_line("markers", PART_MARK)
            self.config._do_configure()
            self.session = pytest.Session.from_config(self.config)
            self.config.hook.pytest_sessionstart(session=self.session)

    @pytest.fixture
    def student(self) -> Any:
        """The code under test."""
        return self.values["student"]()

    @pytest.fixture
    def reference(self) -> Any:
        """The reference solution."""
        return self.values["reference"]()

    @pytest.fixture
    def rng(self) -> Any:
        """A numpy Generator that follows from the seed and the check's id."""
        return self.values["rng"]()

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if not report.passed:
            lines = [line[1:].strip() for line in report.longreprtext.splitlines() if line.startswith("E ")]
            self.failures.append(lines[-1] if lines else report.longreprtext.strip().splitlines()[-1])

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if not report.passed:  # Only subtests report here.
            self.failures.append(f"a subtest {report.outcome}")

    def collect(self, path: Path) -> list[pytest.Item]:
        self.failures.clear()
        try:
            items = list(self.session.perform_collect([str(path)]))
        except Exception as error:
            self.failures.append(str(error))
        if self.failures:
            raise GradeError(f"{path} cannot be collected: {self.failures[0]}")
        return items

    def direct_call(self, item: pytest.Item) -> Callable[[], object] | None:
        """A call that needs none of pytest's hooks, where the check uses only parameters and our fixtures."""
        if type(item) is not pytest.Function or item.cls or inspect.iscoroutinefunction(item.obj):
            return None
        marks = list(item.iter_markers())
        if any(mark.name not in ("part", "parametrize") or mark.kwargs.get("indirect") for mark in marks):
            return None
        if self.config.pluginmanager._conftest_plugins or any(
            hasattr(item.module, name) for name in FIXTURES
        ):
            return None
        listed = [mark.args[0] for mark in marks if mark.name == "parametrize" and mark.args]
        names = {
            name.strip() for each in listed for name in (each.split(",") if isinstance(each, str) else each)
        }
        if not set(item.fixturenames) <= {*FIXTURES, *names}:
            return None
        given = {name: item.callspec.params[name] for name in names}
        ours = [name for name in item.fixturenames if name not in names]
        return lambda: item.obj(**given, **{name: self.values[name]() for name in ours})

    def run(self, item: pytest.Item, following: pytest.Item | None, after_setup: Callable[[], None]) -> None:
        """Set up, call and tear down one check; whatever failed is raised."""
        assert isinstance(item, pytest.Function)
        self.failures.clear()
        item._initrequest()  # A check can run again, with a stand-in.
        item.stash[tmppath_result_key] = {}  # `tmp_path` looks for what pytest's reporting leaves here.
        try:
            item.ihook.pytest_runtest_setup(item=item)
            after_setup()
            item.ihook.pytest_runtest_call(item=item)
        finally:
            # unittest records its failures and does not raise them.
            recorded = vars(item).pop("_excinfo", None)
            item.ihook.pytest_runtest_teardown(item=item, nextitem=following)
        if recorded:
            raise recorded[0].value
        if self.failures:
            raise AssertionError(self.failures[0])

    def finish(self) -> None:
        """Tear down the fixtures that a run left standing when it stopped early."""
        self.session._setupstate.teardown_exact(None)


@contextmanager
def _plain_environment() -> Iterator[None]:
    """A grade must not depend on the pytest options or plugins that happen to be around."""
    saved = {name: os.environ.pop(name) for name in list(os.environ) if name.startswith("PYTEST_")}
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    try:
        yield
    finally:
        del os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"]
        os.environ.update(saved)
