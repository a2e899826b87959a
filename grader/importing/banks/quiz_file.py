"""One draft quiz as the text of its file, with its figures."""

from __future__ import annotations

import re
import textwrap
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from grader.importing.banks.checking import faults, mend_numeric, tidied
from grader.importing.banks.drafts import CannotCarry, DraftGroup, DraftQuestion, DraftQuiz, Remark
from grader.importing.banks.numbers import number, written
from grader.importing.banks.yaml_text import printable, yaml_text
from grader.quiz.plaintext import plain_text
from grader.text import counted, one_line

_ID_WORDS = 4
_ID_CHARACTERS = 40
_FILLER = re.compile(
    "a|an|the|of|to|in|on|at|for|with|and|or|is|are|was|be|do|does|it|its|this|that|these|which|what|how|following"
)


def unused_id(words: list[str], taken: Collection[str], fallback: str) -> str:
    stem = "_".join(words).casefold()[:_ID_CHARACTERS].strip("_") or fallback
    name = stem
    count = 1
    while name in taken:
        count += 1
        name = f"{stem}_{count}"
    return name


def words_in(text: str) -> list[str]:
    """In lower case and without accents, since ids are typed and become the names of files."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.casefold()))
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", bare))


@dataclass(frozen=True)
class _Checked:
    draft: DraftQuestion
    fields: dict[str, Any]
    obstacles: list[str]


class QuizFile:
    """Lays a quiz out. A question that is left out stays in the file as a comment, in its nearest form."""

    def __init__(self, quiz_id: str, quiz: DraftQuiz) -> None:
        self.id = quiz_id
        self.title = one_line(printable(quiz.title)) or quiz_id
        self.figures: dict[str, bytes] = {}
        """By their paths below quizzes/."""
        self.carried: list[DraftQuestion] = []
        self.left_out: list[Remark] = []
        self.notes = list(quiz.notes)
        settings = [
            question.fields["shuffle"] for question in quiz.questions() if "shuffle" in question.fields
        ]
        self._shuffle = quiz.shuffle and 2 * sum(settings) >= len(settings)
        self._unset_shuffle = quiz.shuffle
        self._intro = "\n\n".join(quiz.intro)
        self._ids: set[str] = set()
        self._blocks: list[str] = []
        for entry in quiz.entries:
            if isinstance(entry, DraftGroup):
                self._add_group(entry)
            else:
                self._add_question(self._checked(entry, entry.points))

    def files(self) -> dict[str, bytes]:
        """By their paths below quizzes/. The quiz comes last, so that it is never there without its figures."""
        head: dict[str, Any] = {"title": self.title}
        if self._intro:
            head["intro"] = self._intro
        if not self._shuffle:
            head["shuffle"] = False
        text = yaml_text(head) + "questions:\n" + _indented("\n".join(self._blocks))
        return {**self.figures, f"{self.id}.yaml": text.encode()}

    def _new_id(self, words: list[str], fallback: str) -> str:
        name = unused_id(words, self._ids, fallback)
        self._ids.add(name)
        return name

    def _checked(self, draft: DraftQuestion, points: str) -> _Checked:
        if not draft.fields:
            return _Checked(draft, {}, list(draft.obstacles))
        mend_numeric(draft)
        # Students see ids. They never saw the bank's names for questions, which often give the answer away.
        prose = re.sub(r"\{\{.*?\}\}", " ", plain_text(re.sub(r"\$[^$]*\$", " ", draft.fields["prompt"])))
        words = [word for word in words_in(prose) if not _FILLER.fullmatch(word)]
        fields = {"id": self._new_id(words[:_ID_WORDS], "question"), "points": points, **draft.fields}
        if fields["kind"] in ("choice", "multi", "match"):
            fields.setdefault("shuffle", self._unset_shuffle)
        if draft.picture:
            file = f"figures/{self.id}/{fields['id']}{draft.picture.suffix}"
            fields["figure"] = {"file": file, "description": draft.picture.description}
            self.figures[file] = draft.picture.content
        fields = tidied(fields, self._shuffle)
        return _Checked(draft, fields, list(dict.fromkeys(draft.obstacles)) or faults(fields, self._shuffle))

    def _add_question(self, question: _Checked) -> None:
        if not question.obstacles:
            self._blocks.append(self._carry(question, question.fields))
            return
        cause = "; also, ".join(question.obstacles)
        self.left_out.append(Remark(_known_as(question.draft), cause))
        block = _comment(f"LEFT OUT: {question.draft.name}: {cause}.")
        if question.fields:
            block += textwrap.indent(yaml_text([question.fields]), "# ", lambda line: True)
        self._blocks.append(block)

    def _carry(self, question: _Checked, fields: dict[str, Any]) -> str:
        notes = list(dict.fromkeys(question.draft.notes))
        self.carried.append(question.draft)
        self.notes += [Remark(fields["id"], note) for note in notes]
        comments = [f"NOTE: {note}." for note in notes]
        if _has_own_name(question.draft):
            comments.insert(0, question.draft.name)
        return "".join(map(_comment, comments)) + yaml_text([fields])

    def _add_group(self, group: DraftGroup) -> None:
        points = self._points_of(group)
        checked = [self._checked(draft, points) for draft in group.questions]
        kinds = {question.fields["kind"] for question in checked if not question.obstacles}
        is_mixed = len(kinds) > 1 and group.pick < len(checked)
        usable = []
        for question in checked:
            if not group.pick:
                question.obstacles.append("its group picks no questions")
            elif is_mixed and question.fields.get("kind") == "essay":
                question.obstacles.append("a pool cannot hold both essays and other questions")
            if question.obstacles:
                self._add_question(question)
            else:
                usable.append(question)
        pools = min(group.pick, len(usable))
        if pools < min(group.pick, len(group.questions)):
            self.notes.append(
                Remark(group.name, f"it asks {counted(pools, 'question')} and no longer {group.pick}")
            )
        if 1 < pools < len(usable):
            note = f"it picked {pools} of {len(usable)} questions; they are now dealt into {pools} pools, one from each"
            self.notes.append(Remark(group.name, note))
        for start in range(pools):
            self._add_pool(group.name, usable[start::pools], points)

    def _points_of(self, group: DraftGroup) -> str:
        own = {question.points for question in group.questions if question.fields}
        if group.points is None and len(own) > 1:
            self.notes.append(Remark(group.name, "its questions had different points; each is now worth 1"))
            return "1"
        points = group.points or next(iter(own), "1")
        try:
            return written(number(points))
        except CannotCarry:
            return one_line(printable(points))  # Each question is then refused, with the reason.

    def _add_pool(self, name: str, members: list[_Checked], points: str) -> None:
        if len(members) == 1:
            self._add_question(members[0])
            return
        head = f"- id: {self._new_id([], 'pool')}\n"
        if points != "1":
            head += f"  points: {points}\n"
        blocks = [
            self._carry(member, {name: value for name, value in member.fields.items() if name != "points"})
            for member in members
        ]
        self._blocks.append(_comment(name) + head + "  pool:\n" + _indented(_indented("\n".join(blocks))))


def _has_own_name(draft: DraftQuestion) -> bool:
    """Whether its name says more than `Question 3`, or than the start of its prompt."""
    name = " ".join(words_in(draft.name))
    is_stock = re.fullmatch(r"(question|no name)[ \d]*", name)
    return not is_stock and not " ".join(words_in(draft.fields.get("prompt", ""))).startswith(name)


def _known_as(draft: DraftQuestion) -> str:
    """Enough to find it by, though many questions share a name."""
    prompt = draft.fields.get("prompt", "")
    if re.fullmatch(r"Question|\(no name\)", draft.name) and prompt:
        return f"{draft.name} ({one_line(prompt)[:40]})"
    return draft.name


def _comment(text: str) -> str:
    return "".join(f"# {line}\n" for line in textwrap.wrap(one_line(printable(text)), 106))


def _indented(text: str) -> str:
    return textwrap.indent(text, "  ", lambda line: line != "\n")
