"""A draft's final fields, held to the rules of `grade verify` one question at a time."""

from __future__ import annotations

import re
from typing import Any

from grader.course import yamlfile
from grader.course.numeric_questions import Numeric
from grader.course.quizzes import Quiz
from grader.errors import GradeError
from grader.importing.banks.drafts import DraftQuestion
from grader.importing.banks.formulas import divisors
from grader.importing.banks.yaml_text import yaml_text
from grader.quiz.soundness import numeric_problems

_PLACE = re.compile(r"^it:\d+: ")
"""The file and line that lead a message, which mean nothing before the file is written."""
_ORDER = (
    *("id", "kind", "points", "prompt", "figure", "parameters", "require", "answer", "tolerance"),
    *("case_sensitive", "accept_any", "shuffle", "pairs", "options", "model_answer", "why", "mistakes"),
)


def tidied(fields: dict[str, Any], quiz_shuffles: bool) -> dict[str, Any]:
    """In the usual order, and without what only states a default."""
    kept = _without_blanks(fields)
    if fields.get("shuffle", quiz_shuffles) == quiz_shuffles:
        kept.pop("shuffle", None)
    else:
        kept["shuffle"] = fields["shuffle"]
    if kept.get("points") == "1":
        del kept["points"]
    if isinstance(answers := kept.get("answer"), list) and len(answers) == 1:
        kept["answer"] = answers[0]
    return {name: kept[name] for name in sorted(kept, key=_ORDER.index)}


def _without_blanks(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _without_blanks(each) for name, each in value.items() if each}
    if isinstance(value, list):
        return list(map(_without_blanks, value))
    return value


def mend_numeric(draft: DraftQuestion) -> None:
    """Where `grade verify` would object, make the changes that leave every mark as it was."""
    fields = draft.fields
    if fields.get("parameters") and _fails({**fields, "mistakes": []}):
        found = dict.fromkeys(divisors(fields["answer"], fields["parameters"]))
        fields["require"] = [f"{divisor} != 0" for divisor in found]
    if fields.get("mistakes") and _fails(fields):
        for mistake in list(fields["mistakes"]):
            if _fails({**fields, "mistakes": [mistake]}):
                fields["mistakes"].remove(mistake)
                draft.explain(mistake["hint"], "If wrong:")
                draft.notes.append(
                    "the feedback for one wrong answer is now in `why`, since it may be near the key"
                )


def _fails(fields: dict[str, Any]) -> bool:
    return bool(faults(tidied({"id": "q", **fields}, True), True))


def faults(fields: dict[str, Any], quiz_shuffles: bool) -> list[str]:
    """What is wrong with the question as it will be written."""
    text = yaml_text({"title": "Check", "shuffle": quiz_shuffles, "questions": [fields]})
    try:
        question = yamlfile.parse(text.encode(), "it").validate(Quiz).questions[0]
    except GradeError as error:
        return [_PLACE.sub("", str(error)).rstrip(".")]
    if isinstance(question, Numeric):
        return [problem.rstrip(".") for problem in numeric_problems(question)][:1]
    return []
