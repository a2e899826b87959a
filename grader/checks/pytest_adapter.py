"""Collects suites and runs single checks with pytest, without its reporting.

This is the only module that uses pytest's private names. CI tries it on the oldest and the newest pytest allowed.
"""

from __future__ import annotations

import inspect
import io
import os
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from pathlib import Path
from typing import Any, Protocol
from unittest import SkipTest

import pytest
from _pytest.config import _prepareconfig, parse_warning_filter
from _pytest.monkeypatch import derive_importpath
from _pytest.python import get_direct_param_fixture_func
from _pytest.skipping import evaluate_skip_marks, evaluate_xfail_marks
from _pytest.tmpdir import tmppath_result_key

from grader.errors import GradeError
from grader.sandbox.host.patches import Patches, before_each_call

PART_MARK = "part(name, weight=1): the part whose points this check earns"

# Reporting, caching and tracing cost more than the checks themselves.
_UNNEEDED = (
    "cacheprovider stepwise faulthandler doctest junitxml pastebin setuponly setupplan "
    "warnings unraisableexception threadexception terminalprogress"
)
_LOG_CAPTURE = "logging-plugin"
_IS_ONLY_A_CALL = pytest.StashKey[bool]()


class RunningCheck(Protocol):
    """The check that is being run, as the fixtures and the adapter see it."""

    def student(self) -> Any: ...

    def reference(self) -> Any: ...

    def rng(self) -> Any: ...

    def after_setup(self) -> None: ...


class Collector:
    """One pytest session, which can collect many suites."""

    running: RunningCheck

    def __init__(self, root: Path) -> None:
        self.root = root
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
            self.log_capture = self.config.pluginmanager.unregister(name=_LOG_CAPTURE)
            self.session = pytest.Session.from_config(self.config)
            self.config.hook.pytest_sessionstart(session=self.session)
        self.own_plugins = (
            self.config.pluginmanager.get_plugins() - self.config.pluginmanager._conftest_plugins
        )

    @pytest.fixture
    def student(self) -> Any:
        """The code under test."""
        return self.running.student()

    @pytest.fixture
    def reference(self) -> Any:
        """The reference solution."""
        return self.running.reference()

    @pytest.fixture
    def rng(self) -> Any:
        """A numpy Generator that follows from the seed and the check's id."""
        return self.running.rng()

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if not report.passed:
            lines = [line[1:].strip() for line in report.longreprtext.splitlines() if line.startswith("E ")]
            self.failures.append(lines[-1] if lines else report.longreprtext.strip().splitlines()[-1])

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if not report.passed:  # Only subtests report here.
            self.failures.append(f"a subtest {report.outcome}")

    def collect(self, path: Path) -> list[pytest.Function]:
        self.failures.clear()
        try:
            items = list(self.session.perform_collect([str(path)]))
        except Exception as error:
            self.failures.append(str(error))
        if self.failures:
            raise GradeError(f"{path} cannot be collected: {self.failures[0]}")
        functions = [item for item in items if isinstance(item, pytest.Function)]
        if self.config.pluginmanager.get_plugins() <= self.own_plugins:
            for item in functions:
                item.stash[_IS_ONLY_A_CALL] = self._is_only_a_call(item)
        return functions

    def _is_only_a_call(self, item: pytest.Function) -> bool:
        """Whether pytest would do nothing for it but pass its parameters and our own fixtures."""
        if type(item) is not pytest.Function or item.cls or item.getparent(pytest.Package):
            return False
        if inspect.iscoroutinefunction(item.obj) or inspect.isasyncgenfunction(item.obj):
            return False
        if any(mark.name not in ("part", "parametrize") for mark in item.iter_markers()):
            return False
        definitions = item._fixtureinfo.name2fixturedefs
        return all(
            name in item._fixtureinfo.argnames
            and name in definitions
            and self._is_parameter_or_ours(definitions[name][-1].func)
            for name in item.fixturenames
        )

    def _is_parameter_or_ours(self, fixture: Any) -> bool:
        return fixture is get_direct_param_fixture_func or getattr(fixture, "__self__", None) is self

    def run(self, item: pytest.Function, following: pytest.Function | None, running: RunningCheck) -> None:
        """Set up, call and tear down one check. Whatever failed is raised."""
        self.running = running
        self.failures.clear()
        if item.stash.get(_IS_ONLY_A_CALL, False):
            self._call(item, following)
            return
        item._initrequest()  # A check can run again, with a stand-in.
        item.stash[tmppath_result_key] = {}  # `tmp_path` looks for what pytest's reporting leaves here.
        with ExitStack() as extras:
            self._prepare_capture(item, extras)
            try:
                item.ihook.pytest_runtest_setup(item=item)
                running.after_setup()
                item.ihook.pytest_runtest_call(item=item)
            finally:
                # unittest records its failures and does not raise them.
                recorded = vars(item).pop("_excinfo", None)
                item.ihook.pytest_runtest_teardown(item=item, nextitem=following)
        if recorded:
            raise recorded[0].value
        if self.failures:
            raise AssertionError(self.failures[0])

    def _call(self, item: pytest.Function, following: pytest.Function | None) -> None:
        """pytest's hooks take longer than most checks do."""
        definitions = item._fixtureinfo.name2fixturedefs
        arguments = {
            name: item.callspec.params[name]
            if definitions[name][-1].func is get_direct_param_fixture_func
            else getattr(self.running, name)()
            for name in item._fixtureinfo.argnames
        }
        self.running.after_setup()
        try:
            with warnings.catch_warnings():
                if hasattr(type(item.obj(**arguments)), "__await__"):
                    pytest.fail("async functions are not supported")
        finally:
            self.session._setupstate.teardown_exact(following)

    def _prepare_capture(self, item: pytest.Function, extras: ExitStack) -> None:
        """Do for one check what the plugins that we leave out would do for all."""
        extras.enter_context(warnings.catch_warnings())
        for mark in item.iter_markers("filterwarnings"):
            for rule in mark.args:
                warnings.filterwarnings(*parse_warning_filter(rule, escape=False))
        if "caplog" in item.fixturenames:
            self.config.pluginmanager.register(self.log_capture, _LOG_CAPTURE)
            extras.callback(self.config.pluginmanager.unregister, name=_LOG_CAPTURE)

    def tear_down(self) -> None:
        """Tear down every fixture that is still standing."""
        self.session._setupstate.teardown_exact(None)

    def keep_temporary_files_in(self, folder: str) -> None:
        """Where `tmp_path` and its relatives are made from now on."""
        self.config._tmp_path_factory._basetemp = Path(folder)  # type: ignore[attr-defined]


def reason_to_leave_out(item: pytest.Function) -> str | None:
    """For a check that is marked as skipped or as expected to fail: which of the two."""
    holders = (item.obj, item.cls)
    if evaluate_skip_marks(item) or any(getattr(each, "__unittest_skip__", False) for each in holders):
        return "skipped"
    if evaluate_xfail_marks(item) or any(
        getattr(each, "__unittest_expecting_failure__", False) for each in holders
    ):
        return "expected to fail"
    return None


def skips_itself(cause: BaseException | None) -> bool:
    """Whether a check ended by skipping. Not `importorskip`: which checks count must not depend on the machine."""
    if isinstance(cause, pytest.skip.Exception):
        return not cause.allow_module_level
    return isinstance(cause, SkipTest)


@contextmanager
def watching_monkeypatch(patches: Patches) -> Iterator[None]:
    """Tell `patches` of everything that `monkeypatch` is about to change."""

    def note_attribute(monkeypatch: object, target: Any, name: Any = None, *_: object, **__: object) -> None:
        if isinstance(target, str):
            name, target = derive_importpath(target, raising=False)
        patches.watch(target, name)

    def note_item(monkeypatch: object, dic: Any, name: Any, value: Any) -> None:
        patches.watch_item(dic, name, value)

    with ExitStack() as undo:
        before_each_call(undo, pytest.MonkeyPatch, "setattr", note_attribute)
        before_each_call(undo, pytest.MonkeyPatch, "delattr", note_attribute)
        before_each_call(undo, pytest.MonkeyPatch, "setitem", note_item)
        yield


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
