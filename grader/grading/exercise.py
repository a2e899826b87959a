"""One student's code for one exercise, graded against the hidden checks or, in a workspace, the public ones."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from grader.feedback.finding import Finding
from grader.grading import explaining, packages, passed_over, practice, unscored
from grader.grading.explaining import Explainer, Explanation
from grader.grading.loaded import LoadedExercise, StaffExercise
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
from grader.sandbox.host.loading import LoadRequest
from grader.submissions.work import SubmittedCode
from grader.text import escape_controls

MAX_DETAIL_CHARACTERS = 600


def against_hidden_checks(
    loaded: StaffExercise, code: SubmittedCode, launcher: SandboxLauncher, diagnoses: bool = True
) -> ItemResult:
    """Score the code and explain its scores. Without `diagnoses`, the explanations run none of it."""
    program = loaded.program(code)
    scores, outline = Scorer(loaded, program, launcher).score_all()
    if isinstance(outline, CheckAborted):
        return _unloadable(loaded, code, program, outline)
    if reason := passed_over.reason_to_withhold(loaded.exercise, code, outline, scores):
        return unscored.withheld(loaded.course, loaded.exercise.id, reason)
    with loaded.subject(program, launcher) as subject:
        explainer = Explainer(loaded, code, outline, subject)
        explanations = explainer.explain_scores(scores, may_run_code=diagnoses)
    trouble = [*loaded.feedback_warnings, *explainer.faults]
    staff_notes = [f"Feedback was limited by: {each}" for each in trouble]
    return _result(loaded, code, program, scores, explanations, explainer.loading_notes(), staff_notes)


def against_public_checks(
    loaded: LoadedExercise, code: SubmittedCode, launcher: SandboxLauncher, only: Collection[str] = ()
) -> ItemResult:
    """With `only`, the result has just those parts and the parts that they use."""
    with loaded.subject(loaded.program(code), launcher) as subject:
        try:
            outline = subject.outline
        except CheckAborted as stop:
            return _unloadable(loaded, code, subject.program, stop)
        explainer = Explainer(loaded, code, outline, subject)
        scores, explanations = practice.judge_parts(explainer, only)
    notes = [
        *explainer.loading_notes(),
        *packages.workspace_notes(loaded.course, outline.imports, loaded.stub),
    ]
    return _result(loaded, code, subject.program, scores, explanations, notes, [])


def _unloadable(
    loaded: LoadedExercise, code: SubmittedCode, program: LoadRequest, stop: CheckAborted
) -> ItemResult:
    scores = dict.fromkeys(loaded.spec.parts, PartScore(0, stop.verdict))
    explanations = dict.fromkeys(scores, Explanation(Finding((), f"Your code {stop.reason}.")))
    return _result(loaded, code, program, scores, explanations, list(code.notes), [])


def _result(
    loaded: LoadedExercise,
    code: SubmittedCode,
    program: LoadRequest,
    scores: dict[str, PartScore],
    explanations: dict[str, Explanation],
    notes: list[str],
    staff_notes: list[str],
) -> ItemResult:
    student_parts = []
    staff_parts = []
    for part, points in loaded.spec.points().items():
        if part not in scores:
            continue
        score = scores[part]
        explanation = explanations[part]
        praise = loaded.spec.parts[part].success_message
        if praise and score.verdict == "passed" and not explanation.finding.message:
            explanation = replace(explanation, finding=Finding((), praise))
        shared: dict[str, Any] = {
            "id": part,
            "score": points * score.share if loaded.hidden else None,
            "max_score": points,
            "verdict": score.verdict,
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
            for result in score.results
        ]
        student_parts.append(
            StudentPart(
                **shared,
                output=escape_controls(explanation.output, explaining.MAX_OUTPUT_CHARACTERS),
                has_advice=explanation.is_advice,
            )
        )
        absent = []
        if program.imports and score.verdict != "passed":
            absent = packages.absent_for(program.imports, [loaded.spec.function(part)])
        staff_parts.append(
            StaffPart(**shared, checks=checks, behaviour=explanation.behaviour, absent_packages=absent)
        )
    about: dict[str, Any] = {
        "id": loaded.exercise.id,
        "kind": "exercise",
        "title": loaded.spec.title,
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
