"""Answer sheets: writing them, and reading them back after people and editors have been at them."""

from __future__ import annotations

import re
import sys
import textwrap
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import yaml

from grader.course import yamlfile
from grader.course.quizzes import Variant
from grader.errors import GradeError
from grader.quiz.answers import CommentedAnswer, UnreadableAnswer
from grader.quiz.asked import MAX_ANSWER_CHARACTERS, DrawnQuestion
from grader.quiz.essay_entries import take_essays
from grader.quiz.paper import Paper
from grader.quiz.plaintext import plain_text
from grader.results import format_score
from grader.text import decode, escape_controls, one_line, plain_newlines

MAX_SHEET_BYTES = 1024 * 1024
MAX_BLANK_SHEET_BYTES = MAX_SHEET_BYTES // 4
"""Leaves room for the answers, and for an editor that doubles the file by saving it as UTF-16."""
MAX_EXTRA_ENTRIES = 100
MAX_NOTES = 10
VARIANT = "_variant"
WIDTH = 78

_LIST_LINE = re.compile(r"\s*(-( |$)|[\]}])")
_ENTRY = re.compile(r"""\s*["']?(?P<id>\w[\w.-]{0,99})["']?\s*[:：](?P<rest>.*)""")


@dataclass
class AnswerSheet:
    """What was read from a sheet, before anything is known of its questions but their ids."""

    answers: dict[str, Any] = field(default_factory=dict)
    """By question id: text, a list, a mapping, or an UnreadableAnswer. Blanks are left out."""
    variant: Variant | None = None
    damaged: bool = False
    """It has a `_variant` that cannot be read."""
    garbled: list[str] = field(default_factory=list)
    """The questions whose answers hold bytes that are not text."""
    notes: list[str] = field(default_factory=list)


def sheet_name(quiz_id: str) -> str:
    return f"{quiz_id}.answers.yaml"


def require_room(paper: Paper) -> None:
    """Raises GradeError if the paper is so long that its sheet, once answered, might be refused."""
    size = len(write_sheet(paper))
    if size > MAX_BLANK_SHEET_BYTES:
        raise GradeError(
            f"The quiz `{paper.quiz_id}` is too large to hand out: its blank sheet takes {size // 1024:,} KiB, "
            f"and the limit is {MAX_BLANK_SHEET_BYTES // 1024} KiB. Its author must split it."
        )


def write_sheet(paper: Paper, answers: Mapping[str, Any] | None = None) -> bytes:
    """The paper as a sheet, with answers (text, or lists of text) by question id."""
    owner = f", for {paper.variant.student}" if paper.variant.student else ""
    lines = [
        *_comment(paper.title + owner),
        *_comment(f"Type each answer after its colon, or run `grade quiz {paper.quiz_id}`."),
    ]
    if paper.intro:
        lines += ["#", *_comment(paper.intro)]
    for number, asked in enumerate(paper.questions, 1):
        write = _essay_lines if asked.kind == "essay" else _answer_line
        lines += ["", *_question(number, asked), write(asked.id, (answers or {}).get(asked.id))]
    lines += [
        "",
        *_comment("This records what you were asked. Leave it as it is, or the sheet cannot be graded."),
        f"{VARIANT}:",
        # In ASCII, so that it outlives an editor that saves in another encoding.
        "  " + _dump({"student": paper.variant.student}, ascii_only=True),
        "  " + _dump({"seal": paper.variant.seal}),
        "  record: |",
        *(f"    {line}" for line in textwrap.wrap(paper.variant.record, WIDTH - 6)),
    ]
    return "\n".join([*lines, ""]).encode()


def _question(number: int, asked: DrawnQuestion) -> Iterator[str]:
    worth = "" if asked.points == 1 else f" ({format_score(asked.points)} points)"
    yield from _comment(plain_text(asked.prompt) + worth, f"{number}. ")
    if asked.figure:
        yield from _comment(f"Figure ({asked.figure.file}): {plain_text(asked.figure.description)}", "   ")
    for place, item in enumerate(asked.items, 1):
        yield from _comment(plain_text(item), f"     {place}. ")
    for letter, option in asked.options.items():
        yield from _comment(plain_text(option), f"     {letter}) ")
    yield from _comment(asked.instruction)
    if asked.kind == "essay":
        yield from _comment("Write on the lines below the `|`, each indented by two spaces.")


def _comment(text: str, label: str = "") -> Iterator[str]:
    for paragraph in escape_controls(text).splitlines():
        for line in textwrap.wrap(paragraph, WIDTH - 2 - len(label)) or [""]:
            yield f"# {label}{line}".rstrip()
            label = " " * len(label)


def _answer_line(question_id: str, answer: Any) -> str:
    name = _dump({question_id: 0}).removesuffix(" 0")
    if answer in (None, "", []) or isinstance(answer, UnreadableAnswer):
        return f"{name} "
    if isinstance(answer, CommentedAnswer):
        return f"{name} {escape_controls(answer.whole)}"
    return f"{name} {_flow(answer)}"


def _essay_lines(question_id: str, answer: Any) -> str:
    text = plain_newlines(answer).rstrip() if isinstance(answer, str) else ""
    lines = [f"  {line}".rstrip() for line in escape_controls(text.expandtabs(4)).split("\n")]
    return "\n".join([_answer_line(question_id, None) + "|", *lines])


def _flow(answer: Any) -> str:
    if isinstance(answer, Mapping):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(value)}" for key, value in answer.items()) + "}"
    if isinstance(answer, list | tuple):
        return f"[{', '.join(map(_flow, answer))}]"
    text = escape_controls(one_line("" if answer is None else str(answer)))
    if re.fullmatch(r"-?[\w.][\w ./+-]*", text):
        return text
    return "'" + text.replace("'", "''") + "'"


def _dump(mapping: dict[str, Any], ascii_only: bool = False) -> str:
    return yaml.safe_dump(mapping, allow_unicode=not ascii_only, width=sys.maxsize).strip()


def read_sheet(content: bytes, question_ids: Iterable[str], essays: Collection[str] = ()) -> AnswerSheet:
    """Each entry is parsed alone, so that one that breaks the YAML costs only itself.

    Those of the ids that are `essays` are read as running text.
    """
    if len(content) > MAX_SHEET_BYTES:
        raise GradeError(f"The sheet is larger than the limit of {MAX_SHEET_BYTES // 1024:,} KiB.")
    known = {name.casefold(): name for name in [*question_ids, VARIANT]}
    sheet = AnswerSheet()
    found: dict[str, list[Any]] = {}
    written, rest = take_essays(decode(content, "replace"), known, essays)
    for name, value in [*written, *_entries(rest, known, sheet.notes)]:
        if name.casefold() not in known:
            if len(sheet.notes) < MAX_NOTES:
                advice = yamlfile.suggestion(name, [each for each in known.values() if each != VARIANT])
                sheet.notes.append(f"The quiz has no question `{escape_controls(name, 60)}`; {advice}")
        elif value is not None:
            found.setdefault(known[name.casefold()], []).append(value)
    for name, (first, *others) in found.items():
        twice = UnreadableAnswer(f"`{name}` is answered twice, differently; keep one.")
        sheet.answers[name] = first if all(other == first for other in others) else twice
    if (variant := sheet.answers.pop(VARIANT, None)) is not None:
        try:
            read = Variant.model_validate(variant)
            sheet.variant = read.model_copy(update={"record": "".join(read.record.split())})
        except ValueError:
            sheet.damaged = True
    sheet.garbled = [
        name for name, answer in sheet.answers.items() if _is_garbled(answer) and name not in essays
    ]
    return sheet


def _is_garbled(answer: Any) -> bool:
    if isinstance(answer, dict):
        answer = [*answer, *answer.values()]
    if isinstance(answer, list):
        return any(map(_is_garbled, answer))
    # The start is enough, as a longer answer is refused, and aliases can repeat it without end.
    return isinstance(answer, str) and "\N{REPLACEMENT CHARACTER}" in answer[:MAX_ANSWER_CHARACTERS]


def _entries(text: str, known: Mapping[str, str], notes: list[str]) -> Iterator[tuple[str, Any]]:
    lines = [
        (number, line.replace("\xa0", " ").replace("\u3000", " ").expandtabs(2).rstrip())
        for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1)
    ]
    lines = [(number, line) for number, line in lines if not re.fullmatch(r"\s*(#.*)?|---|\.\.\.|\x1a", line)]
    whole = _parse("\n".join(line for _, line in lines))
    if isinstance(whole, dict) and lines[0][1].lstrip().startswith("{"):
        yield from whole.items()
        return
    entries = _split(lines, known, notes)
    if sum(name.casefold() in known for name, _ in entries) > 2 * len(known) + MAX_EXTRA_ENTRIES:
        raise GradeError(
            f"The sheet repeats its answers more than {MAX_EXTRA_ENTRIES} times; keep one of each."
        )
    for name, source in entries:
        if name.casefold() not in known:
            yield name, None
            continue
        parsed = _parse("answer: " + "\n".join(source))
        if isinstance(parsed, dict):
            yield name, _with_comment(parsed["answer"], source)
        elif source[0].strip().startswith("*") and isinstance(whole, dict) and name in whole:
            yield name, whole[name]  # An alias of another entry.
        else:  # Not YAML, but perhaps an option's text with a colon in it.
            yield name, one_line(" ".join(source))


def _with_comment(answer: Any, source: list[str]) -> Any:
    line = " ".join(source).strip()
    if isinstance(answer, str) and line.startswith(f"{answer} #"):
        answer = CommentedAnswer(answer)
        answer.whole = line
    return answer


def _split(
    lines: list[tuple[int, str]], known: Mapping[str, str], notes: list[str]
) -> list[tuple[str, list[str]]]:
    """Each entry's id and the lines of its value."""
    entries: list[tuple[str, list[str]]] = []
    margin = 0
    previous = 0
    for number, line in lines:
        name, source = entries[-1] if entries else ("", [])
        indent = len(line) - len(line.lstrip())
        entry = _ENTRY.fullmatch(line)
        is_open = len(source) == 1 and not source[0].strip() and number == previous + 1
        is_inside = bool(entries) and (indent > margin or bool(_LIST_LINE.match(line)))
        if entry and not (is_inside and _could_belong(entry["id"], name, source, known)):
            entries.append((entry["id"], [entry["rest"]]))
            margin = indent
        elif is_inside and _can_go_on(source, number - previous):
            source.append(line)
        elif is_open:
            source.append(f"  {line}")
        else:
            if len(notes) < MAX_NOTES:
                notes.append(f"Line {number} was passed over: it is not of the form `id: answer`.")
            continue
        previous = number
    return entries


def _could_belong(key: str, name: str, source: list[str], known: Mapping[str, str]) -> bool:
    """Whether an indented `key:` is part of the entry above, and not a question that slipped to the right."""
    if name == VARIANT and key in Variant.model_fields:
        return True
    return key.casefold() not in known or (key.isdigit() and not source[0].strip())


def _can_go_on(source: list[str], gap: int) -> bool:
    """A one-line answer is over once a comment or an empty line follows it."""
    return gap == 1 or len(source) > 1 or not re.match(r"\s*[^\s\[{|>#]", source[0])


def _parse(text: str) -> Any:
    try:
        return yamlfile.parse(text.encode(), "sheet").data
    except GradeError:
        return None
