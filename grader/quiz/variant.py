"""A sheet's `_variant`: what was asked, kept so that no edit to the quiz changes what an answer meant.

Options are recorded by a digest of their text, in the order shown, which is all that the student saw.
The key and the author's order are recorded as digests under the course's secret, so only staff can test them.
"""

from __future__ import annotations

import base64
import hashlib
import hmac
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from pydantic import TypeAdapter

from grader.course.course import Course
from grader.course.question_fields import one_line
from grader.course.questions import LETTERS, Match, Option, Question, options_of
from grader.course.quizzes import Slot, Variant, members
from grader.quiz.asked import DrawnQuestion

MAX_RECORD_BYTES = 1024 * 1024
_DIGEST_LENGTH, _PLACE_LENGTH, _SEAL_LENGTH = 10, 4, 32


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
class Sealer:
    secret: bytes
    student: str

    @classmethod
    def private(cls, course: Course, quiz_id: str, student: str) -> Sealer:
        return cls(course.derive("quiz sheet", quiz_id), student)

    @classmethod
    def public(cls, quiz_id: str, student: str) -> Sealer:
        """For practice, whose sheets are written where there is no seed. It catches accidents only."""
        return cls(quiz_id.encode(), student)

    def sign(self, *labels: str, length: int = _DIGEST_LENGTH) -> str:
        message = "\0".join([self.student, *labels]).encode(errors="replace")
        return hmac.digest(self.secret, message, "sha256").hex()[:length]

    def seal(self, questions: Sequence[DrawnQuestion]) -> Variant:
        entries = {asked.id: self._entry(asked) for asked in questions}
        record = base64.b64encode(zlib.compress(_RECORD.dump_json(entries))).decode()
        return Variant(student=self.student, record=record, seal=self._seal_of(record))

    def has_sealed(self, variant: Variant) -> bool:
        return hmac.compare_digest(self._seal_of(variant.record).encode(), variant.seal.encode())

    def restore(self, slot: Slot, entry: VariantEntry | None) -> tuple[DrawnQuestion, bool]:
        """The question as it was shown, with today's key, and whether it has been reworded since.

        Rewording alone never changes a score, and a new key alone is applied. Both at once could be a
        correction or another question, so that is left to staff.
        """
        if entry is None:
            raise Outdated("It was added after this sheet was written; remove it, or override the score.")
        question = next((each for each in members(slot) if each.id == entry.question), None)
        if question is None or question.kind != entry.kind:
            raise Outdated(
                f"The {entry.kind} question `{entry.question}` that was asked is gone; put it back."
            )

        options, pairs = options_of(question), question.pairs if isinstance(question, Match) else []
        chosen, new_options = self._find(slot.id, "option", entry.options, [each.text for each in options])
        listed, new_items = self._find(slot.id, "item", entry.items, [each.left for each in pairs])
        asked = DrawnQuestion(
            slot.id,
            slot.points,
            question,
            entry.parameters,
            tuple(
                Option(text=f"(option {letter}, since removed)") if index is None else options[index]
                for letter, index in zip(LETTERS, chosen, strict=False)
            ),
            tuple(pairs[index] for index in listed if index is not None),
        )
        try:
            reworded = new_options or new_items or _prompt_digest(asked) != entry.prompt
            key = asked.key()
        except (ValueError, ArithmeticError):
            raise Outdated("Its formulas no longer fit the parameters drawn; put those back.") from None
        unseen_right = any(option.correct and index not in chosen for index, option in enumerate(options))
        if reworded and (self._key_digest(asked) != entry.key or (None in chosen and unseen_right)):
            raise Outdated(
                "Both its wording and its key have changed since this sheet was written; "
                "to apply the new key, put back the wording that the sheet shows."
            )
        if not key or not all(key):
            raise Outdated(
                "Its right option was not on this sheet; mark one that was, or override the score."
            )
        return asked, reworded

    def _seal_of(self, record: str) -> str:
        return self.sign("seal", record, length=_SEAL_LENGTH)

    def _key_digest(self, asked: DrawnQuestion) -> str:
        return self.sign("key", asked.id, *asked.key())

    def _place(self, slot_id: str, what: str, index: int) -> str:
        return self.sign(what, slot_id, str(index), length=_PLACE_LENGTH)

    def _entry(self, asked: DrawnQuestion) -> VariantEntry:
        def traces(what: str, shown: Sequence[str], written: list[str]) -> list[str]:
            return [_digest(text) + self._place(asked.id, what, written.index(text)) for text in shown]

        return VariantEntry(
            asked.question.id,
            asked.kind,
            dict(asked.parameters),
            _prompt_digest(asked),
            self._key_digest(asked),
            traces(
                "option", list(asked.options.values()), [each.text for each in options_of(asked.question)]
            ),
            traces("item", asked.items, _lefts(asked.question)),
        )

    def _find(
        self, slot_id: str, what: str, traces: list[str], texts: list[str]
    ) -> tuple[list[int | None], bool]:
        """Where each recorded text is now, and whether any was reworded or removed."""
        by_text = {_digest(text): index for index, text in enumerate(texts)}
        found = [by_text.get(trace[:_DIGEST_LENGTH]) for trace in traces]
        lost = [position for position, index in enumerate(found) if index is None]
        new = [index for index in range(len(texts)) if index not in found]
        by_place = {self._place(slot_id, what, index): index for index in new}
        for position in lost:
            only_one = len(lost) == len(new) == 1
            found[position] = new[0] if only_one else by_place.get(traces[position][_DIGEST_LENGTH:])
        return found, bool(lost)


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


def _lefts(question: Question) -> list[str]:
    return [pair.left for pair in question.pairs] if isinstance(question, Match) else []


def _prompt_digest(asked: DrawnQuestion) -> str:
    return _digest(f"{asked.prompt} {asked.figure.file if asked.figure else ''}")


def _digest(text: str) -> str:
    return hashlib.sha256(one_line(text).encode()).hexdigest()[:_DIGEST_LENGTH]
