"""All that is verified of one exercise, in order."""

from __future__ import annotations

from functools import partial
from importlib.util import find_spec

from grader.authoring import limits, workspace
from grader.authoring.verification import answers, leaks
from grader.authoring.verification.bench import Bench
from grader.authoring.verification.constants import check_constants
from grader.authoring.verification.exact_types import check_exact_types
from grader.authoring.verification.findings import Findings
from grader.authoring.verification.forgeries import check_forgeries
from grader.authoring.verification.generators import check_generators
from grader.authoring.verification.mutants import check_mutants
from grader.authoring.verification.reused_arguments import check_reused_arguments
from grader.checks.pytest_adapter import Collector
from grader.course.course import Course
from grader.errors import GradeError
from grader.grading.launching import launcher_for
from grader.grading.loaded import StaffExercise
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.isolation import Sandboxes
from grader.sandbox.host.launchers import SandboxLauncher
from grader.text import counted

MAX_CHECKS_NAMED = 5


def verify_exercise(findings: Findings, course: Course, sandboxes: Sandboxes, collector: Collector) -> None:
    """Add to the findings of the exercise that they name. Raises GradeError where it cannot go on."""
    launcher = launcher_for(sandboxes, course, findings.item)
    loaded = StaffExercise(course, findings.item, collector)
    fitted = limits.fit(loaded, launcher)
    findings.remarks += fitted.remarks
    if fitted.has_written:
        loaded = StaffExercise(Course(course.root), findings.item, collector)
    loaded.validate_reference(launcher)
    if loaded.feedback_warnings:
        findings.problems += loaded.feedback_warnings
        return
    tried = loaded.run_in_fork(partial(_try_samples, loaded, launcher))
    findings.problems += tried.problems
    findings.gaps += tried.gaps
    findings.remarks += [*tried.remarks, *_left_out(loaded), *_unchecked_in_workspace(loaded)]
    findings.evidence += tried.evidence
    handout = workspace.exercise_files(loaded.exercise, workspace.whole_recording(loaded))
    findings.problems += [*leaks.of_seed(course, handout), *leaks.of_solution(loaded.exercise, handout)]
    if (loaded.exercise.public / "plots.py").is_file():
        _draw_plots(findings, loaded, launcher)


def _try_samples(loaded: StaffExercise, launcher: SandboxLauncher) -> Findings:
    bench = Bench(loaded, launcher)
    try:
        with bench.copies.subject:
            _try_on(bench)
    except GradeError as error:
        bench.findings.problems.append(str(error))
    except CheckAborted as stop:
        bench.findings.problems.append(f"One of the exercise's own answers {stop.reason}.")
    return bench.findings


def _try_on(bench: Bench) -> None:
    alternatives = answers.listed_in(bench, "alternatives.py")
    mistakes = answers.listed_in(bench, "mistakes.py")
    check_exact_types(bench)
    seeds = answers.check_reference(bench)
    answers.check_stub(bench)
    for alternative in alternatives:
        answers.check_alternative(bench, alternative, seeds)
    for mistake in mistakes:
        answers.check_mistake(bench, mistake)
    mutants = 0
    for part, points in bench.spec.points().items():
        if not points:  # Nothing can be gained there.
            continue
        check_constants(bench, part)
        check_forgeries(bench, part)
        check_reused_arguments(bench, part)
        count = check_mutants(bench, part)
        if not count and not any(each.answer.part == part for each in mistakes):
            bench.findings.gaps.append(_untried(bench, part))
        mutants += count
    check_generators(bench)
    bench.findings.evidence += [
        counted(len(bench.hidden.checks), "hidden check"),
        counted(len(alternatives), "alternative"),
        counted(len(mistakes), "mistake"),
        counted(mutants, "mutant"),
    ]


def _untried(bench: Bench, part: str) -> str:
    if bench.is_variable(part):
        return f"`{part}` has no code to mutate, so only plain constants were tried as wrong values."
    return f"`{part}` has no mutants, so nothing shows that its checks catch a slip; list one in mistakes.py."


def _left_out(loaded: StaffExercise) -> list[str]:
    remarks = []
    for suite in (loaded.hidden, loaded.public):
        if suite and suite.left_out:
            named = [f"{check} ({reason})" for check, reason in suite.left_out.items()][:MAX_CHECKS_NAMED]
            count = counted(len(suite.left_out), "check")
            remarks.append(f"{suite.path}: grading leaves out {count}: {', '.join(named)}.")
    return remarks


def _unchecked_in_workspace(loaded: StaffExercise) -> list[str]:
    remarks = []
    for part in loaded.spec.parts:
        record = loaded.recording.parts.get(part)
        if not (loaded.public and loaded.public.of(part)) and not (record and record.is_decisive):
            remarks.append(
                f"A workspace cannot check `{part}`; give it probes, or a public check that does not show the answer."
            )
    return remarks


def _draw_plots(findings: Findings, loaded: StaffExercise, launcher: SandboxLauncher) -> None:
    if find_spec("matplotlib") is None:
        findings.gaps.append("Its plots were not drawn, because matplotlib is not installed.")
        return
    from grader.grading.plots import pictures

    drawn = loaded.run_in_fork(partial(pictures, loaded, loaded.reference_code(), launcher))
    findings.evidence.append(counted(len(drawn), "plot"))
