"""One run of some of a suite's checks on one piece of code."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from typing import TYPE_CHECKING, Any

import pytest

from grader.checks import seeds
from grader.checks.check import Check, CheckResult, NeverCalled, verdict_of
from grader.checks.collection import Collection
from grader.checks.declarations import is_output_captured, silenced
from grader.checks.importing import link_of
from grader.checks.pytest_adapter import watching_monkeypatch
from grader.checks.reference import ReferenceNamespace
from grader.checks.timing import OwnTimeLimit
from grader.checks.under_test import CodeUnderTest, Namespace, SandboxedCode
from grader.errors import GradeError
from grader.sandbox.host.channel import CheckAborted, NotWritten
from grader.sandbox.host.context import SuiteSurroundings
from grader.sandbox.host.judges import Judge
from grader.sandbox.host.outcomes import Unfaithful, remote_error
from grader.sandbox.host.shared_folder import temporary_folder
from grader.sandbox.policy import SandboxFault

if TYPE_CHECKING:
    from grader.checks.suite import Suite

_SHARED_MEMORY = (
    "whether tables, or arrays of text or objects, share memory cannot be told across the boundary"
)


@contextmanager
def running(suite: Suite, subject: CodeUnderTest, seed: seeds.Seed) -> Iterator[SuiteRun]:
    """Set up what a suite's checks run in. Afterwards, nothing is left of what the code did."""
    source = suite.source
    surroundings = SuiteSurroundings(
        uses_global_state=source.uses_global_state, is_capturing=is_output_captured
    )
    with silenced(), warnings.catch_warnings(), surroundings.cleanup as cleanup:
        warnings.simplefilter("ignore")
        if source.uses_temporary_files:
            surroundings.temporary_folder = cleanup.enter_context(temporary_folder())
        if source.uses_mock:
            cleanup.enter_context(surroundings.patches.watching_mock())
        if source.uses_monkeypatch:
            cleanup.enter_context(watching_monkeypatch(surroundings.patches))
        run = SuiteRun(suite, subject, seed, surroundings)
        with subject.running_suite(surroundings):
            try:
                yield run
            finally:
                run.leave_collection()


class SuiteRun:
    """Runs checks one after another. Fixtures stay standing between them, as under plain pytest."""

    def __init__(
        self, suite: Suite, subject: CodeUnderTest, seed: seeds.Seed, surroundings: SuiteSurroundings
    ) -> None:
        self.suite = suite
        self.subject = subject
        self.seed = seed
        self.surroundings = surroundings
        self.collection: Collection | None = None
        self._serving = ExitStack()
        self._fixtures_reached = False

    def attempt(self, check: Check, following: Check | None, judge: Judge) -> CheckResult:
        """Run one check once."""
        subject = self.subject
        if isinstance(subject, SandboxedCode) and subject.sandbox and not subject.is_running:
            self.start_afresh()  # What the fixtures hold died with the sandbox.
        part = self.suite.exercise.spec.parts.get(check.part)
        subject.begin(bool(part and part.mutates), judge)
        judge.in_fixtures = True
        self.check = check
        cause = self._cause_of_failure(following)
        subject.end()
        cause = subject.stopped or cause
        if isinstance(cause, SandboxFault):
            raise cause
        if isinstance(cause, NotImplementedError) and (remote := remote_error(cause)):
            cause = NotWritten(remote.line)
        if cause is None and not (subject.reached or self._fixtures_reached or (part and part.sees)):
            cause = NeverCalled()
        return CheckResult(self.check, verdict_of(cause), cause, subject.changed, subject.output)

    def start_afresh(self) -> None:
        """Undo what the code did to the check's data, and have the next check set up its fixtures again."""
        self.subject.context.journal.undo_check()
        self.leave_collection()
        self.subject.give_back()

    def leave_collection(self) -> None:
        if self.collection:
            with suppress(Exception, CheckAborted):
                self.collection.collector.tear_down()
        self.collection = None
        self._serving.close()

    def _cause_of_failure(self, following: Check | None) -> BaseException | None:
        try:
            with self._noting_death(), OwnTimeLimit(self.suite.exercise.spec.limits.cpu_seconds):
                self._run(following)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            return error
        return None

    def _run(self, following: Check | None) -> None:
        collection = self.collection or self._enter_collection()
        item = self._item(collection)
        if self.suite.seeds_each_check:
            seeds.seed_globals(self.seed("globals", self.suite.exercise.id, self.check.id))
        collection.collector.run(item, collection.items.get(following.position) if following else None, self)
        if self.suite.source.compares_memory and self.surroundings.has_hidden_memory:
            raise Unfaithful(_SHARED_MEMORY)

    def _enter_collection(self) -> Collection:
        self.subject.move_to(self.check.part)
        collection = self.suite.collection_for_run()
        self._serving.enter_context(collection.serving(self.subject))
        if self.suite.is_collected_each_time:
            try:
                self.suite.collect(collection)
            except BaseException:
                self._serving.close()
                raise
            # Its checks may use nothing of the code but what its import has worked out.
            self._fixtures_reached |= bool(self.subject.reached)
            self.subject.reached.clear()
        if self.surroundings.temporary_folder:
            collection.collector.keep_temporary_files_in(self.surroundings.temporary_folder)
        for item in list(collection.items.values())[:1]:
            for target, name in self.suite.source.assigned_in(item.module):
                self.surroundings.patches.watch(target, name)
        self.collection = collection
        return collection

    def _item(self, collection: Collection) -> pytest.Function:
        function, _ = self.check.position
        if not self.suite.is_collected_each_time:
            return collection.items[self.check.position]
        if sum(each[0] == function for each in collection.items) != self.suite.checks_in(function):
            raise Unfaithful(f"how many checks `{function}` has depends on the student's code")
        item = collection.items[self.check.position]
        self.check = self.suite.with_title(self.check, collection)
        if isinstance(self.subject, SandboxedCode):
            for name in sorted(
                link_of(collection.module).absent & self.suite.source.names_mentioned_by(item)
            ):
                self.subject.require_written(name)
        return item

    def _noting_death(self) -> Any:
        subject = self.subject
        if not (isinstance(subject, SandboxedCode) and subject.fatal_steps):
            return nullcontext()
        return subject.fatal_steps.step(f"{self.suite.path.name} {self.check.id} {sorted(subject.stand_ins)}")

    # What the fixtures ask for.

    def student(self) -> Any:
        assert self.collection
        return self.collection.module if self.suite.gives_proxies else Namespace(self.subject)

    def reference(self) -> ReferenceNamespace:
        if not (self.suite.is_hidden and self.suite.reference):
            raise GradeError("A public check cannot use `reference`, which students do not have.")
        return ReferenceNamespace(self.suite.reference, self.subject)

    def rng(self) -> Any:
        return seeds.generator(self.seed, self.suite.exercise.id, self.check.id)

    def after_setup(self) -> None:
        self.subject.context.judge.in_fixtures = False
        # A fixture that later checks share may do the calling for them.
        self._fixtures_reached |= bool(self.subject.reached)
