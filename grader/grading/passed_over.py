"""Code that failed for want of a data file which there was no room to read gets no score, and not a zero."""

from __future__ import annotations

from collections.abc import Mapping

from grader.course.course import Exercise
from grader.grading.public_files import code_files
from grader.grading.scoring import PartScore
from grader.sandbox.host.outline import Outline
from grader.submissions.reading import MAX_DATA_BYTES, MAX_DATA_FILES
from grader.submissions.work import SubmittedCode
from grader.text import counted, escape_controls, listed

_NAMES_SHOWN = 3


def reason_to_withhold(
    exercise: Exercise, code: SubmittedCode, outline: Outline, scores: Mapping[str, PartScore]
) -> str:
    """A sentence for the student, or "" if the scores stand."""
    if not code.passed_over:
        return ""
    lacking = sorted(set(code.passed_over) - code_files(exercise).keys())
    failed = {
        exercise.spec.function(part): score for part, score in scores.items() if score.verdict != "passed"
    }
    if not lacking or not any(_missed_a_file(name, score, outline) for name, score in failed.items()):
        return ""
    names = [escape_controls(path, 200).replace("\n", " ") for path in lacking[:_NAMES_SHOWN]]
    if len(lacking) > _NAMES_SHOWN:
        names.append(counted(len(lacking) - _NAMES_SHOWN, "other file"))
    return (
        f"Your code needs a file that it could not find, and the grader did not read {listed(names)}. "
        f"It reads at most {MAX_DATA_BYTES >> 20} MiB of your own data, in {MAX_DATA_FILES} files. "
        "There is no score yet: hand in less data, or ask your instructor."
    )


def _missed_a_file(name: str, score: PartScore, outline: Outline) -> bool:
    problems = [each for each in outline.skipped_lines if name in each.needed_by]
    if name in outline.unloadable:
        problems.append(outline.unloadable[name])
    if any(problem.kind == "missing_file" for problem in problems):
        return True
    return any(isinstance(result.cause, FileNotFoundError) for result in score.results)
