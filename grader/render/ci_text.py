"""The plain, inert wording that the CI formats share."""

from __future__ import annotations

from grader.results import DONE, ROUNDING_NOTE, StudentPart, StudentReport, format_score, shown_verdict
from grader.text import counted, escape_controls, inert_line

MAX_PIECE_CHARACTERS = 4_000

_VERDICTS = {
    "partly": "partly right",
    "timeout": "ran out of time",
    "memory": "ran out of memory",
    "grader_fault": "not graded (a fault in the grader, not in your work)",
}


def is_fine(part: StudentPart) -> bool:
    return part.verdict in DONE


def short_line(text: str) -> str:
    return inert_line(text, 300)


def outcome(part: StudentPart) -> str:
    """`partly right, 1/3`; a part without a score shows none."""
    word = shown_verdict(part.verdict, part.score)
    verdict = _VERDICTS.get(word, word)
    if part.score is None:
        return verdict
    return f"{verdict}, {out_of(part.score, part.max_score)}"


def out_of(score: float, max_score: float) -> str:
    return f"{format_score(score)}/{format_score(max_score)}"


def headline(report: StudentReport) -> str:
    parts = [part for item in report.items for part in item.parts]
    passed = f"{sum(map(is_fine, parts)):,} of {counted(len(parts), 'part')} passed"
    if report.score is not None:
        return f"Score {out_of(report.score, report.max_score)}; {passed}"
    if any(item.faulted for item in report.items):
        return f"Score withheld; {passed}"
    return f"{passed}; no score is given"


def rounding_notes(report: StudentReport) -> list[str]:
    """The note that explains a total which is not the sum of the scores shown, if there is such a total."""
    return [] if report.adds_up_as_shown else [ROUNDING_NOTE]


def explanation(part: StudentPart, with_output: bool = True) -> str:
    pieces = [part.feedback]
    if example := part.example:
        inputs = [_labelled(f"{name} = ", value) for name, value in example.inputs.items()]
        results = [_labelled("yours: ", example.yours), _labelled("expected: ", example.expected)]
        pieces.append("\n".join([*inputs, *results]))
    if with_output and part.output:
        pieces.append(f"Your code printed:\n{part.output}")
    return "\n\n".join(
        escape_controls(piece.rstrip(), MAX_PIECE_CHARACTERS) for piece in pieces if piece.strip()
    )


def _labelled(label: str, value: str) -> str:
    """A value of several lines, such as a table, stays aligned."""
    return label + value.replace("\n", "\n" + " " * len(label))


def remarks(notes: list[str]) -> str:
    return "\n".join(escape_controls(note, MAX_PIECE_CHARACTERS) for note in notes)
