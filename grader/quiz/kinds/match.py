"""`kind: match`."""

from __future__ import annotations

import re
from typing import Any

from grader.course.questions import Match
from grader.quiz.answers import NULLS, UnreadableAnswer, cannot_read, comparable, folded, quoted
from grader.quiz.asked import AnswerExplanation, DrawnQuestion
from grader.quiz.kinds.lettered import LetteredQuestion
from grader.text import one_line

_SKIPPED = ("", "-", "?", "_", *NULLS)
_NUMBERED = re.compile(r"(\d{1,3})\s*(?:->|[-:=.)→])?\s*([a-z])(?![a-z])[\s,;、]*")


class DrawnMatch(LetteredQuestion):
    """Give each item its option. An answer has one letter an item, which is empty for an item left out."""

    question: Match

    @property
    def items(self) -> list[str]:
        return self.question.items or [pair.left for pair in self.pairs]

    @property
    def wanted(self) -> str:
        return f"{len(self.items)} letters, one for each item in order, with commas between"

    def key(self) -> list[str]:
        """Empty for an item whose option was not shown."""
        letters = {one_line(text): letter for letter, text in self.options.items()}
        return [letters.get(one_line(pair.right), "") for pair in self.pairs]

    def read(self, answer: Any) -> list[str]:
        pieces = self._one_for_each_item(answer)
        if len(pieces) != len(self.items):
            raise UnreadableAnswer(
                f"There are {len(self.items)} items to match, not {len(pieces)}; "
                "give one letter for each, or ? to leave one out."
            )
        letters = [self._one_letter(piece) for piece in pieces]
        return letters if any(letters) else []

    def share(self, given: list[str]) -> float:
        key = self.key()
        return sum(ours == theirs for ours, theirs in zip(key, given, strict=True)) / len(key)

    def as_answer(self, given: list[str]) -> list[str]:
        return [letter or "?" for letter in given]

    def shown_key(self) -> str:
        return ", ".join(self.key())

    def in_words(self, given: list[str]) -> list[str]:
        matched = zip(self.items, given, strict=False)
        return [f"{item} → {self.options[letter]}" for item, letter in matched if letter]

    def explanations(self, given: list[str]) -> list[AnswerExplanation]:
        key = self.key()
        items = [
            AnswerExplanation(
                label=f"{index + 1}.",
                text=f"{pair.left} → {pair.right}",
                chosen=bool(given) and given[index] == key[index],
                correct=True,
                why=pair.why.strip(),
            )
            for index, pair in enumerate(self.pairs)
        ]
        return items + [option for option in super().explanations(given) if option.why]

    def means_the_same_in_any_order(self, answer: Any) -> bool:
        if not isinstance(answer, dict):
            return False
        items = [comparable(item) for item in self.items]
        names_items = all(comparable(item) in items and not item.isdigit() for item in answer)
        return names_items and super().means_the_same_in_any_order(list(answer.values()))

    def carried_from(self, earlier: DrawnQuestion, given: list[str]) -> list[str]:
        moves = self.moves_from(earlier)
        chosen = dict(zip(earlier.items, given, strict=True))
        letters = [moves.get(chosen.get(item, ""), "") for item in self.items]
        return letters if any(letters) else []

    def _one_for_each_item(self, answer: Any) -> list[Any]:
        pieces: list[Any]
        if isinstance(answer, str):
            pieces = self._split(answer)
        elif isinstance(answer, dict):
            pieces = [answer]
        else:
            pieces = answer
        if all(map(self._is_numbered_letter, pieces)):
            pieces = [dict(_NUMBERED.findall(folded(piece))) for piece in pieces]
        if all(isinstance(piece, dict) for piece in pieces):
            return self._in_order([pair for piece in pieces for pair in piece.items()])
        return pieces

    def _split(self, text: str) -> list[Any]:
        """The pieces of `wins, playing`, of `1b 2a` or of `b, a`."""
        pieces = re.split("," if "," in text else "[，、]", text)
        if len(pieces) > 1 and all(map(self.letter_of, pieces)):
            return pieces
        typed = folded(text).strip("[]{}")
        if typed and not _NUMBERED.sub("", typed):
            return [{number: letter} for number, letter in _NUMBERED.findall(typed)]
        return self.spelt_letters(typed, _SKIPPED) or pieces

    def _is_numbered_letter(self, piece: Any) -> bool:
        """`2a` is, unless it is also an option's text."""
        return (
            isinstance(piece, str) and bool(_NUMBERED.fullmatch(folded(piece))) and not self.letter_of(piece)
        )

    def _in_order(self, pairs: list[tuple[str, Any]]) -> list[Any]:
        places = {comparable(text): index for index, text in enumerate(self.items)}
        places |= {str(index + 1): index for index in range(len(self.items))}
        given: dict[int, Any] = {}
        for item, option in pairs:
            place = places.get(comparable(item))
            if place is None or place in given:
                raise UnreadableAnswer(
                    f"Item {quoted(item)} is unknown or given twice; use 1 to {len(self.items)}."
                )
            given[place] = option
        return [given.get(index) for index in range(len(self.items))]

    def _one_letter(self, piece: Any) -> str:
        if piece is None:
            return ""
        if not isinstance(piece, str):
            raise cannot_read(self, piece)
        if folded(piece) in _SKIPPED and not self.letter_of(piece):
            return ""
        letters = self.letters_in(piece)
        if len(letters) != 1:
            raise cannot_read(self, piece)
        return letters[0]
