"""What is read from a bank, before it is given ids, checked and written."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any


class CannotCarry(Exception):
    """There is nothing like this question here. The text is the cause."""


@dataclass(frozen=True)
class Remark:
    """Something that the author must be told about a question or a quiz."""

    name: str
    cause: str


@dataclass(frozen=True)
class BankImage:
    """An image that has been checked, and may be written to a course."""

    suffix: str
    content: bytes
    description: str


@dataclass(eq=False)
class DraftQuestion:
    """One question of the bank, in the nearest form that a quiz has."""

    name: str
    points: str = "1"
    fields: dict[str, Any] = field(default_factory=dict)
    """As in a quiz's file, without `id`, `points` and `figure`. Empty if there is no near form."""
    picture: BankImage | None = None
    obstacles: list[str] = field(default_factory=list)
    """Why that form would change the meaning or the marks. With any of these, the question is left out."""
    notes: list[str] = field(default_factory=list)
    """Lesser differences."""

    def explain(self, text: str, lead: str = "") -> None:
        """Add a paragraph to `why`."""
        if text:
            gap = "\n\n" if "\n" in text else " "  # A table or a block of code must start its line.
            paragraph = f"{lead}{gap}{text}".strip()
            self.fields["why"] = f"{self.fields.get('why', '')}\n\n{paragraph}".strip()


@dataclass(frozen=True)
class DraftGroup:
    """Each student is asked `pick` of these questions, for the same points each."""

    name: str
    questions: list[DraftQuestion]
    pick: int = 1
    points: str | None = None
    """None leaves it to the questions."""


@dataclass
class DraftQuiz:
    """A quiz, or a category of questions that belong to no quiz."""

    title: str
    is_category: bool = False
    shuffle: bool = True
    intro: list[str] = field(default_factory=list)
    entries: list[DraftQuestion | DraftGroup] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)

    def add_passage(self, passage: DraftQuestion) -> None:
        """Take text that asks nothing. A quiz has a place for such text only at its start."""
        causes = [*passage.obstacles, *passage.notes]
        if passage.picture:
            causes.append("its figure is left out, since an `intro` has none")
        if text := passage.fields.get("prompt"):
            self.intro.append(text)
            if self.entries:
                causes.append("this text stood between questions, and is now in the `intro`")
        self.notes += [Remark(passage.name, cause) for cause in causes]

    def absorb_text(self, category: DraftQuiz) -> None:
        """Take the intro and notes of a category whose questions have become a pool of this quiz."""
        self.intro += [text for text in category.intro if text not in self.intro]
        self.notes += category.notes

    def questions(self) -> list[DraftQuestion]:
        found = []
        for entry in self.entries:
            found += entry.questions if isinstance(entry, DraftGroup) else [entry]
        return found
