"""One student's code for one exercise, graded against the hidden checks or, in a workspace, the public ones."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

from grader.checks.under_test import SandboxedCode
from grader.errors import GraderFault
from grader.feedback.finding import Finding
from grader.grading import explaining, rules
from grader.grading.explaining import Explainer, Explanation
from grader.grading.loaded import LoadedExercise
from grader.grading.scoring import PartScore, Scorer, score_of
from grader.results import (
    DONE,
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
from grader.sandbox.host.loading import Outline
from grader.submissions.work import SubmittedCode
from grader.text import escape_controls

MAX_DETAIL_CHARACTERS = 600
_NOTHING_TO_SAY = Explanation(Finding((), ""))


def against_hidden_checks(
    prepared: LoadedExercise, code: SubmittedCode, source: SandboxLauncher, is_first_try: bool = True
) -> ItemResult:
    """After a first try that killed the process, stand-ins run in a sandbox of their own and there is no diagnosis."""
    program, spec = prepared.program(code), prepared.spec
    if is_first_try:
        marks, outline = Scorer(prepared, program, source).mark_all()
    else:
        with prepared.sandboxed_solution(source) as reference:
            marker = Scorer(prepared, program, source, solution=lambda name: partial(_call, reference, name))
            marks, outline = marker.mark_all()
    if isinstance(outline, CheckAborted):
        return _unloadable(prepared, code, outline)
    explanations, trouble = {}, list(prepared.trouble)
    with prepared.subject(program, source) as subject:
        explainer = Explainer(prepared, code, outline, subject)
        for part in spec.order():
            mark, explanation = marks[part], _NOTHING_TO_SAY
            stand_ins = list(map(spec.function, mark.stand_ins))
            try:
                if mark.verdict != "passed" and not is_first_try:
                    raise GraderFault("the grading process died on the first try")
                if mark.verdict != "passed":
                    subject.use_stand_ins({name: prepared.solution(name) for name in stand_ins})
                    explanation = explainer.after_hidden_checks(part, mark)
            except (Exception, CheckAborted) as error:  # Diagnosis never changes a score.
                trouble.append(
                    escape_controls(f"`{part}`: {type(error).__name__}: {error}", MAX_DETAIL_CHARACTERS)
                )
                explanation = Explanation(Finding((), "Your code does not pass every hidden check."))
            explanations[part] = explaining.with_stand_ins(explanation, stand_ins)
    staff_notes = [f"Feedback was limited by: {each}" for each in trouble]
    return _result(prepared, code, marks, explanations, explaining.loading_notes(outline, code), staff_notes)


def _call(reference: SandboxedCode, name: str, *args: Any, **kwargs: Any) -> Any:
    reference.begin(mutates=True)
    return reference.call(name, args, kwargs)


def against_public_checks(
    prepared: LoadedExercise, code: SubmittedCode, source: SandboxLauncher
) -> ItemResult:
    marks: dict[str, PartScore] = {}
    explanations: dict[str, Explanation] = {}
    with prepared.subject(prepared.program(code), source) as subject:
        try:
            outline = subject.outline
        except CheckAborted as stop:
            return _unloadable(prepared, code, stop)
        for part in prepared.spec.order():
            failed = [
                each
                for each in marks
                if each in prepared.spec.all_uses(part) and marks[each].verdict not in DONE
            ]
            marks[part], explanations[part] = _practice(prepared, code, outline, subject, part, failed)
    return _result(prepared, code, marks, explanations, explaining.loading_notes(outline, code), [])


class _NeedsFixing(CheckAborted):
    """Raised where a part calls one that has failed. There is no reference here to stand in."""


def _practice(
    prepared: LoadedExercise,
    code: SubmittedCode,
    outline: Outline,
    subject: SandboxedCode,
    part: str,
    failed: list[str],
) -> tuple[PartScore, Explanation]:
    spec, explainer = prepared.spec, Explainer(prepared, code, outline, subject)
    function = spec.function(part)
    if found := explainer.from_outline(part):
        return PartScore(0, "error" if function in outline.broken else "missing"), Explanation(found)
    if found := rules.violation(spec, part, subject.program.usage, failed):
        return PartScore(0, "wrong"), Explanation(found)

    def refuse(name: str, *args: object, **kwargs: object) -> NoReturn:
        raise _NeedsFixing("error", f"`{function}` calls `{name}`, so fix `{name}` first.")

    blockers: dict[str, Callable[..., Any]] = {
        name: partial(refuse, name) for name in map(spec.function, failed) if name != function
    }
    try:
        subject.use_stand_ins(blockers)
        results = explainer.run_public(part)
        mark = score_of(results, spec.mutation_penalty)
        for cause in (result.cause for result in results):
            if isinstance(cause, CheckAborted):
                raise cause
        examination = explainer.examine(part)
    except _NeedsFixing as stop:
        return PartScore(0, "wrong"), Explanation(Finding((), stop.reason))
    except CheckAborted as stop:
        return PartScore(0, stop.verdict), Explanation(explainer.stopped(part, stop, public=True))
    if mark.verdict == "passed" and not (examination and examination.seems_wrong(spec.mutation_penalty > 0)):
        unchecked = Explanation(Finding((), "This part has no public checks; only hidden ones will tell."))
        is_checked = results or (examination and examination.record.is_decisive)
        return (mark, _NOTHING_TO_SAY) if is_checked else (PartScore(0, "answered"), unchecked)
    explanation = (examination and explainer.from_probes(examination)) or explainer.from_public(results)
    raised = mark.verdict == "error" or (examination and any(each.error for each in examination.mine))
    return PartScore(0, "error" if raised else "wrong", results), explanation or _NOTHING_TO_SAY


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
