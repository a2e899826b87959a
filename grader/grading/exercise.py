"""One student's code for one exercise, graded against the hidden checks or, in a workspace, the public ones."""

from __future__ import annotations

from functools import partial
from typing import Any

from grader.checks.under_test import SandboxedCode
from grader.feedback.finding import Finding
from grader.grading import explaining, practice
from grader.grading.explaining import Explainer, Explanation
from grader.grading.loaded import LoadedExercise
from grader.grading.scoring import PartScore, Scorer
from grader.results import (
    CheckReport,
    Example,
    ItemResult,
    StaffItem,
    StaffPart,
    StudentItem,
    StudentPart,
)
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.launchers import SandboxLauncher
from grader.submissions.work import SubmittedCode
from grader.text import escape_controls

MAX_DETAIL_CHARACTERS = 600


def against_hidden_checks(
    prepared: LoadedExercise, code: SubmittedCode, source: SandboxLauncher, is_first_try: bool = True
) -> ItemResult:
    """After a first try that killed the process, stand-ins run in a sandbox of their own and there is no diagnosis."""
    program = prepared.program(code)
    if is_first_try:
        marks, outline = Scorer(prepared, program, source).mark_all()
    else:
        with prepared.sandboxed_solution(source) as reference:
            marker = Scorer(prepared, program, source, solution=lambda name: partial(_call, reference, name))
            marks, outline = marker.mark_all()
    if isinstance(outline, CheckAborted):
        return _unloadable(prepared, code, outline)
    with prepared.subject(program, source) as subject:
        explainer = Explainer(prepared, code, outline, subject)
        explanations = explainer.explain_scores(marks, may_run_code=is_first_try)
    trouble = [*prepared.trouble, *explainer.faults]
    staff_notes = [f"Feedback was limited by: {each}" for each in trouble]
    return _result(prepared, code, marks, explanations, explainer.loading_notes(), staff_notes)


def _call(reference: SandboxedCode, name: str, *args: Any, **kwargs: Any) -> Any:
    reference.begin(mutates=True)
    return reference.call(name, args, kwargs)


def against_public_checks(
    prepared: LoadedExercise, code: SubmittedCode, source: SandboxLauncher
) -> ItemResult:
    with prepared.subject(prepared.program(code), source) as subject:
        try:
            outline = subject.outline
        except CheckAborted as stop:
            return _unloadable(prepared, code, stop)
        explainer = Explainer(prepared, code, outline, subject)
        marks, explanations = practice.judge_parts(explainer)
    return _result(prepared, code, marks, explanations, explainer.loading_notes(), [])


def _unloadable(prepared: LoadedExercise, code: SubmittedCode, stop: CheckAborted) -> ItemResult:
    marks = dict.fromkeys(prepared.spec.parts, PartScore(0, stop.verdict))
    explanations = dict.fromkeys(marks, Explanation(Finding((), f"Your code {stop.reason}.")))
    return _result(prepared, code, marks, explanations, list(code.notes), [])


def _result(
    prepared: LoadedExercise,
    code: SubmittedCode,
    marks: dict[str, PartScore],
    explanations: dict[str, Explanation],
    notes: list[str],
    staff_notes: list[str],
) -> ItemResult:
    student_parts, staff_parts = [], []
    for part, points in prepared.spec.points().items():
        mark, explanation = marks[part], explanations[part]
        shared: dict[str, Any] = {
            "id": part,
            "score": points * mark.share if prepared.hidden else None,
            "max_score": points,
            "verdict": mark.verdict,
            **explaining.fields(explanation, code),
        }
        checks = [
            CheckReport(
                id=escape_controls(result.check.id, 200),
                title=result.check.title,
                verdict=result.verdict,
                weight=result.check.weight,
                detail=escape_controls(result.detail, MAX_DETAIL_CHARACTERS) if result.cause else "",
            )
            for result in mark.results
        ]
        student_parts.append(
            StudentPart(
                **shared, output=escape_controls(explanation.output, explaining.MAX_OUTPUT_CHARACTERS)
            )
        )
        staff_parts.append(StaffPart(**shared, checks=checks, behaviour=explanation.behaviour))
    about: dict[str, Any] = {
        "id": prepared.exercise.id,
        "kind": "exercise",
        "title": prepared.spec.title,
        "file": code.path,
    }
    return ItemResult(
        student=StudentItem(**about, notes=notes, parts=student_parts),
        staff=StaffItem(**about, notes=notes + staff_notes, parts=staff_parts),
    )


def warm_up() -> None:
    """Build the report models, which pydantic otherwise does on first use, in each forked child."""
    for model in (CheckReport, Example, StaffPart, StudentPart, StaffItem, StudentItem, ItemResult):
        model.model_rebuild()
