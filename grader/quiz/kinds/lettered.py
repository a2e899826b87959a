"""What the kinds with lettered options share. An option may be named by its letter or by its text."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from grader.quiz.answers import UnreadableAnswer, cannot_read, comparable, folded, is_blank, quoted, texts_in
from grader.quiz.asked import AnswerExplanation, DrawnQuestion
from grader.quiz.plaintext import plain_text

_LETTER = re.compile(r"\(?([a-z])[).:]?")
_LABELLED = re.compile(r"\(?([a-z])[).:]\s+(.+)")
_SEPARATOR = re.compile(r"\s*(?:[,;&+/、和]|\band\b)\s*|\s+")
_LIST_MARK = re.compile("[,;，；、]")


class LetteredQuestion(DrawnQuestion):
    """A question that is answered by naming options."""

    def key(self) -> list[str]:
        return [letter for letter, option in zip(self.options, self.choices, strict=True) if option.correct]

    def read(self, answer: Any) -> list[str]:
        pieces = [piece for piece in texts_in(self, answer) if piece.strip()]
        return sorted({letter for piece in pieces for letter in self.letters_in(piece)})

    def in_words(self, given: list[str]) -> list[str]:
        return [self.options[letter] for letter in given]

    def explanations(self, given: list[str]) -> list[AnswerExplanation]:
        return [
            AnswerExplanation(f"{letter})", option.text, letter in given, option.correct, option.why.strip())
            for letter, option in zip(self.options, self.choices, strict=True)
        ]

    def means_the_same_in_any_order(self, answer: Any) -> bool:
        pieces = answer if isinstance(answer, list) else [answer]
        return all(
            isinstance(piece, str) and (is_blank(self, piece) or self.letter_of(piece)) for piece in pieces
        )

    def carried_from(self, earlier: DrawnQuestion, given: list[str]) -> list[str]:
        moves = self.moves_from(earlier)
        return sorted(moves[letter] for letter in given if letter in moves)

    def moves_from(self, earlier: DrawnQuestion) -> dict[str, str]:
        """For each earlier letter whose option is still here, its letter now."""
        letters = {text: letter for letter, text in self.options.items()}
        return {letter: letters[text] for letter, text in earlier.options.items() if text in letters}

    def labelled_key(self) -> list[str]:
        return [f"{letter}) {self.options[letter]}" for letter in self.key()]

    def letters_in(self, text: str) -> list[str]:
        """The options that the text names."""
        typed = folded(text)
        if typed in self.options:
            return [typed]
        spelt = self.spelt_letters(typed)
        if worded := self.letter_of(text):
            # Where only one option can be chosen, a run of letters can only be its text.
            if spelt and spelt != [worded] and self.kind != "choice":
                raise UnreadableAnswer(
                    f"{quoted(text)} is both an option's text and letters; write a list like [a, c]."
                )
            return [worded]
        if spelt:
            return spelt
        labelled = _LABELLED.fullmatch(typed)
        if labelled and self.letter_of(labelled[2]) == labelled[1]:
            return [labelled[1]]
        several = [self.letter_of(piece) for piece in _LIST_MARK.split(text)]
        if all(several):
            return several
        raise cannot_read(self, text)

    def spelt_letters(self, typed: str, gaps: Sequence[str] = ()) -> list[str]:
        """The letters of `b)`, `a, c`, `[a, c]` or `ac`; none if the text is anything else."""
        if typed[:1] + typed[-1:] in ("[]", "{}", "【】"):
            typed = typed[1:-1]
        words = [word for word in _SEPARATOR.split(typed) if word]
        if len(words) == 1 and words[0].isalpha():
            words = list(words[0])
        letters = [match[1] if (match := _LETTER.fullmatch(word)) else word for word in words]
        if all(letter in self.options or letter in gaps for letter in letters):
            return letters
        return []

    def letter_of(self, text: str) -> str:
        """The letter of the one option with this text, as written or as a terminal shows it; else empty."""
        for render in (str, plain_text):
            for keep_case in (True, False):
                wanted = comparable(text, keep_case)
                found = [
                    letter
                    for letter, option in self.options.items()
                    if comparable(render(option), keep_case) == wanted
                ]
                if len(found) == 1:
                    return found[0]
        return ""
