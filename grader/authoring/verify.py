"""Proof that a course is sound."""

from __future__ import annotations

import ast
import multiprocessing
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cache
from importlib.util import find_spec
from itertools import repeat
from pathlib import Path

from grader.authoring import samples, strength, workspace
from grader.checks.seeds import Seed, public_seed
from grader.checks.under_test import TrustedCode
from grader.course.course import Course
from grader.errors import GradeError, GraderFault
from grader.feedback.baseline.mutants import Mutator
from grader.feedback.baseline.recorder import known_answers
from grader.grading.engine import Engine
from grader.grading.exercise import against_hidden_checks
from grader.grading.explaining import Explainer
from grader.grading.loaded import StaffExercise
from grader.grading.scoring import Scorer
from grader.quiz import soundness
from grader.quiz.handout import workspace_files as quiz_files
from grader.sandbox.host.isolation import Sandboxes
from grader.submission import Submission
from grader.submissions.work import SubmittedCode
from grader.text import counted, decode

SANDBOXED_SEEDS = 2
DIRECT_SEEDS = 10
STRONG_SEED_CHARACTERS = 20


@dataclass
class Verified:
    item: str
    problems: list[str] = field(default_factory=list)
    evidence: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def remarks(course: Course) -> list[str]:
    if len(course.settings.seed) < STRONG_SEED_CHARACTERS:
        return [
            "The seed is short enough to guess. Before students start, replace it with 32 random hex digits."
        ]
    return []


def verify(course: Course, items: Sequence[str], jobs: int) -> Iterator[Verified]:
    if min(jobs, len(items)) <= 1:
        yield from map(verify_item, repeat(course.root), items)
        return
    with ProcessPoolExecutor(min(jobs, len(items)), multiprocessing.get_context("spawn")) as workers:
        yield from workers.map(verify_item, repeat(course.root), items)


@cache
def _engine(root: Path) -> Engine:
    # Only the course's own code runs here, so a machine without isolation will do.
    return Engine(Course(root), Sandboxes([root], own_work=True))


def verify_item(root: Path, item: str) -> Verified:
    engine = _engine(root)
    course = engine.course
    try:
        if course.kind(item) == "quiz":
            problems = soundness.problems(course, item) or list(
                _seed_leaks(course, quiz_files(course, item, "a student"))
            )
            return Verified(item, problems, [counted(len(course.points(item)), "question")])
        prepared = engine.loaded(item)
        assert isinstance(prepared, StaffExercise)
        if prepared.feedback_warnings:
            return Verified(item, prepared.feedback_warnings)
        verified = prepared.run_in_fork(lambda: _Proof(engine, prepared).run())
        handout = workspace.exercise_files(prepared.exercise, workspace.whole_recording(prepared))
        verified.problems += [*_seed_leaks(course, handout), *_solution_leaks(prepared, handout)]
        if find_spec("matplotlib") and (prepared.exercise.public / "plots.py").is_file():
            submission = Submission(
                "", {prepared.exercise.stub.name: prepared.exercise.reference.read_bytes()}
            )
            verified.evidence.append(counted(len(engine.plots(submission, item)), "plot"))
        return verified
    except GradeError as error:
        return Verified(item, [f"{'It could not be verified: ' * isinstance(error, GraderFault)}{error}"])


class _Proof:
    def __init__(self, engine: Engine, prepared: StaffExercise) -> None:
        assert prepared.hidden and prepared.reference
        self.engine, self.prepared, self.exercise = engine, prepared, prepared.exercise
        self.hidden, self.reference, self.spec = prepared.hidden, prepared.reference, prepared.spec
        self.seeds: list[Seed | None] = [None, *(public_seed(f"verify {n}") for n in range(DIRECT_SEEDS))]

    def run(self) -> Verified:
        prepared, exercise = self.prepared, self.exercise
        solution = prepared.reference_code()
        problems = [
            *self._right("The reference", solution, list(self.spec.parts)),
            *self._steady(),
            *self._stub(),
        ]
        alternatives = self._answers("alternatives.py")
        for name, part, code in alternatives:
            problems += self._right(f"The alternative `{name}`", code, [part])
        mistakes = self._answers("mistakes.py")
        for name, part, code in mistakes:
            problems += self._wrong(name, part, code)
        mutator, mutants = Mutator(exercise.reference.read_bytes()), 0
        for part in self.spec.parts:
            count, survivors = strength.surviving_mutants(prepared, part, mutator)
            problems += [*strength.constants(prepared, part), *survivors]
            mutants += count
        counts = {
            "hidden check": len(self.hidden.checks),
            "alternative": len(alternatives),
            "mistake": len(mistakes),
            "mutant": mutants,
        }
        evidence = [counted(count, noun) for noun, count in counts.items()]
        return Verified(exercise.id, problems, evidence, list(self._unchecked()))

    def _unchecked(self) -> Iterator[str]:
        public, records = self.prepared.public, self.prepared.recording.parts
        for part in self.spec.parts:
            if not (public and public.of(part)) and not (part in records and records[part].is_decisive):
                yield f"A workspace cannot check `{part}`; give it a public check, or probes."

    def _answers(self, file_name: str) -> list[tuple[str, str, SubmittedCode]]:
        path = self.exercise.private / file_name
        answers = known_answers(self.exercise, file_name, self.reference)
        if path.is_file() and not answers:
            raise GradeError(f"{path} declares nothing; put @{file_name[:-4]}(...) above each answer.")
        return [
            (each.id, each.part, samples.with_answer(self.exercise, path, each, index))
            for index, each in enumerate(answers)
        ]

    def _right(self, who: str, code: SubmittedCode, parts: list[str]) -> Iterator[str]:
        program, source = self.prepared.program(code), self.engine.launcher(self.exercise.id)
        for seed in self.seeds[: 1 + SANDBOXED_SEEDS]:
            marks, _ = Scorer(self.prepared, program, source, seed).score_all()
            for part in (each for each in parts if marks[each].verdict != "passed"):
                mark = marks[part]
                failed = (
                    f"{each.check.id}: {each.detail}" for each in mark.results if each.verdict != "passed"
                )
                cause = (
                    mark.violation.message
                    if mark.violation
                    else next(failed, "it changes an argument, or does not load.")
                )
                yield f"{who} loses marks on `{part}`{' under another seed' if seed else ''}: {cause}"
                return
        with self.prepared.subject(program, source) as subject:
            explainer = Explainer(self.prepared, code, subject.outline, subject)
            for part in parts:
                examination = explainer.examine(part)
                said = (
                    explainer.from_probes(examination)
                    if examination and examination.seems_wrong(False)
                    else None
                )
                if said := said or explainer.from_public(
                    [each for each in explainer.run_public(part) if each.verdict != "passed"]
                ):
                    yield f"{who} would be told in a workspace that `{part}` is wrong: {said.finding.message}"

    def _steady(self) -> Iterator[str]:
        for part in self.spec.parts:
            for seed in self.seeds[1 + SANDBOXED_SEEDS :]:
                last = self.hidden.run(
                    TrustedCode(vars(self.reference)), self.hidden.of(part), seed, until_failure=True
                )[-1]
                if last.verdict != "passed":
                    yield f"The reference fails {last.check.id} under another seed: {last.detail}"
                    break

    def _stub(self) -> Iterator[str]:
        code = SubmittedCode(self.exercise.stub.name, self.prepared.stub)
        program = self.prepared.program(code)
        program.stubs = {}  # A stub that works must be found out, and not just recognised.
        marks, outline = Scorer(self.prepared, program, self.engine.launcher(self.exercise.id)).score_all()
        for part, mark in marks.items():
            if mark.share:
                yield f"The stub earns points on `{part}`; leave that function unwritten."
            function = self.spec.function(part)
            if self.prepared.solution(function) and function not in getattr(outline, "callables", ()):
                yield f"The stub does not define `{function}`."
        for problem in getattr(outline, "unloadable", {}).values():
            yield f"{self.exercise.stub}:{problem.line}: {problem}"

    def _wrong(self, name: str, part: str, code: SubmittedCode) -> Iterator[str]:
        result = against_hidden_checks(self.prepared, code, self.engine.launcher(self.exercise.id))
        graded = next(each for each in result.staff.parts if each.id == part)
        if graded.verdict == "passed":
            yield f"The mistake `{name}` earns full marks on `{part}`; add a hidden check that it fails."
        elif {"auto_banned", "auto_required"} & {*graded.mistakes}:
            yield f"The mistake `{name}` breaks a rule, so its hint would never show: {graded.feedback}"
        elif name not in graded.mistakes:
            yield (
                f"The mistake `{name}` of `{part}` does not get its own hint. It must differ from the reference on "
                "two public inputs, and from every other mistake on one: add some to probes.py. "
                f"It gets: {graded.feedback}"
            )


def _seed_leaks(course: Course, files: dict[str, bytes]) -> Iterator[str]:
    seed = re.compile(rb"(?<![\w.])" + re.escape(course.settings.seed.encode()) + rb"(?!\w)")
    for name, content in files.items():
        if len(course.settings.seed) >= 8 and seed.search(content):
            yield f"{name} holds the course's seed, and students get that file."


def _solution_leaks(prepared: StaffExercise, files: dict[str, bytes]) -> Iterator[str]:
    exercise = prepared.exercise
    source, graded = (
        decode(exercise.reference.read_bytes()),
        set(map(prepared.spec.function, prepared.spec.parts)),
    )
    secrets = {"the hidden suite": exercise.hidden_suite.read_bytes()}
    for node in ast.parse(source).body:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)) and node.name in graded:
            first = node.body[-1] if len(node.body) == 1 else node.body[bool(ast.get_docstring(node))]
            secrets[f"the reference's `{node.name}`"] = "\n".join(
                source.splitlines()[first.lineno - 1 : node.end_lineno]
            ).encode()
    for name, content in files.items():
        squeezed = b"".join(content.split())
        for what, secret in secrets.items():
            if b"".join(secret.split()) in squeezed:
                yield f"{name} holds {what}, and students get that file."
