"""A sheet's `_variant`: what was asked, kept so that no edit to the quiz changes what an answer meant.

Options are recorded by a digest of their text, in the order shown, which is all that the student saw.
The key and the author's order are recorded as digests under the course's secret, so only staff can test them.
"""

from __future__ import annotations

import base64
import hashlib
import hmac
import json
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from pydantic import TypeAdapter

from grader.course.arithmetic import fill
from grader.course.course import Course
from grader.course.questions import LETTERS, Option, Question, options_of, pairs_of
from grader.course.quizzes import Slot, Variant, members
from grader.quiz.asked import DrawnQuestion
from grader.quiz.kinds import drawn
from grader.text import one_line

MAX_RECORD_BYTES = 1024 * 1024
_DIGEST_LENGTH = 10
_PLACE_LENGTH = 4
_SEAL_LENGTH = 32


class VariantEntry(NamedTuple):
    """What one slot of a paper held."""

    question: str
    kind: str
    parameters: dict[str, Decimal]
    prompt: str
    key: str
    options: list[str]
    items: list[str]


_RECORD = TypeAdapter(dict[str, VariantEntry])


class Outdated(Exception):
    """The quiz has changed too much for an answer to be marked. Says how, and what staff can do."""


@dataclass(frozen=True)
class RecalledQuestion:
    """A question in the order in which a sheet showed it, with today's wording and key."""

    asked: DrawnQuestion
    is_reworded: bool = False
    lost_an_option: bool = False
    lost_an_item: bool = False


@dataclass(frozen=True)
class Sealer:
    """Writes and reads one student's `_variant` for one quiz."""

    secret: bytes
    student: str

    @classmethod
    def private(cls, course: Course, quiz_id: str, student: str) -> Sealer:
        return cls(course.derive("quiz sheet", quiz_id), student)

    @classmethod
    def public(cls, quiz_id: str, student: str) -> Sealer:
        """For practice, whose sheets are written where there is no seed. It catches accidents only."""
        return cls(quiz_id.encode(), student)

    @classmethod
    def for_paper(cls, course: Course, quiz_id: str, student: str) -> Sealer:
        """The one that seals the quiz's papers today."""
        if course.quiz(quiz_id).practice:
            return cls.public(quiz_id, student)
        return cls.private(course, quiz_id, student)

    def sign(self, *labels: str, length: int = _DIGEST_LENGTH) -> str:
        message = "\0".join([self.student, *labels]).encode(errors="replace")
        return hmac.digest(self.secret, message, "sha256").hex()[:length]

    def seal(self, questions: Sequence[DrawnQuestion]) -> Variant:
        entries = {asked.id: self._entry(asked) for asked in questions}
        record = base64.b64encode(zlib.compress(_RECORD.dump_json(entries))).decode()
        return Variant(student=self.student, record=record, seal=self._seal_of(record))

    def has_sealed(self, variant: Variant) -> bool:
        return hmac.compare_digest(self._seal_of(variant.record).encode(), variant.seal.encode())

    def recall(self, slot: Slot, entry: VariantEntry | None) -> RecalledQuestion:
        """The question as it was shown, whatever has become of its key. Raises Outdated if it is gone."""
        if entry is None:
            raise Outdated("It was added after this sheet was written; remove it, or override the score.")
        question = next((each for each in members(slot) if each.id == entry.question), None)
        if question is None or question.kind != entry.kind:
            raise Outdated(
                f"The {entry.kind} question `{entry.question}` that was asked is gone; put it back."
            )

        options = options_of(question)
        pairs = pairs_of(question)
        option_places = self._find(slot.id, "option", entry.options, _option_texts(question))
        item_places = self._find(slot.id, "item", entry.items, _item_texts(question))
        choices = [
            Option(text=f"(option {letter}, since removed)") if index is None else options[index]
            for letter, index in zip(LETTERS, option_places, strict=False)
        ]
        shown_pairs = [pairs[index] for index in item_places if index is not None]
        asked = drawn(slot, question, entry.parameters, choices, shown_pairs)
        try:
            asked.key()
            fill(question.why, entry.parameters)
            is_reworded = _prompt_digest(asked) != entry.prompt or not shows_the_same(entry, asked)
        except (ValueError, ArithmeticError):
            raise Outdated("Its formulas no longer fit the parameters drawn; put those back.") from None
        return RecalledQuestion(asked, is_reworded, None in option_places, None in item_places)

    def restore(self, slot: Slot, entry: VariantEntry | None) -> RecalledQuestion:
        """The question as it was shown, if today's key can be applied to it. Otherwise raises Outdated.

        Rewording alone never changes a score, and a new key alone is applied. Both at once could be a
        correction or another question, so staff must say which, with `same_question`.
        """
        recalled = self.recall(slot, entry)
        assert entry is not None
        asked = recalled.asked
        key = asked.key()
        if recalled.lost_an_item:
            raise Outdated("An item that this sheet shows is gone; put it back, or override the score.")
        unseen = [option for option in options_of(asked.question) if option not in asked.choices]
        if recalled.lost_an_option and any(option.correct for option in unseen):
            raise Outdated(
                "Its options cannot be matched with those of this sheet; "
                "put each reworded one back in its old place in the list, or override the score."
            )
        if not key or not all(key):
            raise Outdated(
                "Its right option was not on this sheet; mark one that was, or override the score."
            )
        has_new_key = self._key_digest(asked) != entry.key
        version = _version(asked.question)
        if recalled.is_reworded and has_new_key and asked.question.same_question != version:
            raise Outdated(
                "Both its wording and its key have changed since this sheet was written. "
                "If it is the same question, and each reworded option has kept its place in the list, "
                f"add `same_question: {version}` to `{asked.question.id}` in the quiz's file and regrade. "
                "If it is another question, override the score."
            )
        return recalled

    def _seal_of(self, record: str) -> str:
        return self.sign("seal", record, length=_SEAL_LENGTH)

    def _key_digest(self, asked: DrawnQuestion) -> str:
        return self.sign("key", asked.id, *asked.key())

    def _place(self, slot_id: str, what: str, index: int) -> str:
        return self.sign(what, slot_id, str(index), length=_PLACE_LENGTH)

    def _entry(self, asked: DrawnQuestion) -> VariantEntry:
        return VariantEntry(
            question=asked.question.id,
            kind=asked.kind,
            parameters=dict(asked.parameters),
            prompt=_prompt_digest(asked),
            key=self._key_digest(asked),
            options=self._traces(asked.id, "option", asked.options.values(), _option_texts(asked.question)),
            items=self._traces(asked.id, "item", asked.items, _item_texts(asked.question)),
        )

    def _traces(self, slot_id: str, what: str, shown: Iterable[str], written: list[str]) -> list[str]:
        """For each text shown, its digest and that of its place in the author's list."""
        return [_digest(text) + self._place(slot_id, what, written.index(text)) for text in shown]

    def _find(self, slot_id: str, what: str, traces: list[str], texts: list[str]) -> list[int | None]:
        """Where each recorded text is now: found by its words, or if it was reworded by its place."""
        by_text = {_digest(text): index for index, text in enumerate(texts)}
        found = [by_text.get(trace[:_DIGEST_LENGTH]) for trace in traces]
        lost = [position for position, index in enumerate(found) if index is None]
        new = [index for index in range(len(texts)) if index not in found]
        by_place = {self._place(slot_id, what, index): index for index in new}
        for position in lost:
            if len(lost) == len(new) == 1:
                found[position] = new[0]
            else:
                found[position] = by_place.get(traces[position][_DIGEST_LENGTH:])
        return found


def sealer_of(course: Course, quiz_id: str, variant: Variant) -> Sealer | None:
    """Whichever sealed this variant, or None if it is altered, damaged or from elsewhere."""
    sealers = [Sealer.private(course, quiz_id, variant.student)]
    if course.quiz(quiz_id).practice:
        sealers.append(Sealer.public(quiz_id, variant.student))
    for sealer in sealers:
        if sealer.has_sealed(variant) and read_record(variant) is not None:
            return sealer
    return None


def read_record(variant: Variant) -> dict[str, VariantEntry] | None:
    """The entries by slot, or None if the record is damaged."""
    try:
        packed = base64.b64decode(variant.record, validate=True)
        return _RECORD.validate_json(zlib.decompressobj().decompress(packed, MAX_RECORD_BYTES))
    except (ValueError, zlib.error):
        return None


def shows_the_same(entry: VariantEntry, asked: DrawnQuestion) -> bool:
    """Whether the entry lists these options and items in this order. Needs no secret."""
    shown = [*asked.options.values(), *asked.items]
    return [trace[:_DIGEST_LENGTH] for trace in entry.options + entry.items] == list(map(_digest, shown))


def _version(question: Question) -> str:
    """Names this wording with this key, so that `same_question` never vouches for a later edit."""
    options = [(one_line(option.text), option.correct) for option in options_of(question)]
    pairs = [(one_line(pair.left), one_line(pair.right)) for pair in pairs_of(question)]
    figure = question.figure and question.figure.file
    key = getattr(question, "answer", None)
    return _digest(json.dumps([one_line(question.prompt), figure, options, pairs, key]))


def _option_texts(question: Question) -> list[str]:
    return [option.text for option in options_of(question)]


def _item_texts(question: Question) -> list[str]:
    return [pair.left for pair in pairs_of(question)]


def _prompt_digest(asked: DrawnQuestion) -> str:
    return _digest(f"{asked.prompt} {asked.figure.file if asked.figure else ''}")


def _digest(text: str) -> str:
    return hashlib.sha256(one_line(text).encode()).hexdigest()[:_DIGEST_LENGTH]
