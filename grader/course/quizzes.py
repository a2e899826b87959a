"""quizzes/<id>.yaml."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Any, get_args

from pydantic import Field, WrapValidator, model_validator

from grader.course.arithmetic import PLACEHOLDER
from grader.course.numeric_questions import Numeric
from grader.course.question_fields import Id, Points, Text, refuse_repeats
from grader.course.questions import LETTERS, Choice, Essay, Match, Multi, Question, options_of
from grader.course.yamlfile import FileModel, Invalid, Location, suggestion


def _by_kind(data: Any, _union: Any) -> Any:
    # Left to itself, pydantic would try every kind and report the faults of the first.
    models = {get_args(model.model_fields["kind"].annotation)[0]: model for model in get_args(Question)}
    if not isinstance(data, dict):
        raise ValueError("a question needs `id`, `kind` and `prompt`, as `name: value` pairs.")
    kind = data.get("kind")
    if kind is None:
        raise Invalid(f"`kind` is missing; add it, and {suggestion('', list(models))}")
    if not isinstance(kind, str) or kind not in models:
        raise Invalid(f"there is no kind `{kind}`; {suggestion(str(kind), list(models))}", "kind")
    return models[kind].model_validate(data)


class QuestionPool(FileModel):
    """Each student is asked one of these questions."""

    id: Id = Field(description="Names the answer on a sheet, whichever question is drawn.")
    points: Points = Field(1, description="What it is worth, whichever question is drawn.")
    pool: list[Annotated[Question, WrapValidator(_by_kind)]] = Field(
        min_length=1, description="Each student is asked one of these."
    )

    @model_validator(mode="after")
    def _members_are_alike(self) -> QuestionPool:
        refuse_repeats([question.id for question in self.pool], "pool")
        for index, question in enumerate(self.pool):
            if "points" in question.model_fields_set and question.points != self.points:
                message = "a pool's questions are all worth the same; set `points` on the pool instead."
                raise Invalid(message, "pool", index, "points")
            if isinstance(question, Essay) != isinstance(self.pool[0], Essay):
                raise Invalid("a pool holds only essays, or none; make two pools.", "pool", index, "kind")
        return self


def _pool_or_question(data: Any, union: Any) -> Any:
    if isinstance(data, dict) and "pool" in data:
        return QuestionPool.model_validate(data)
    return _by_kind(data, union)


Slot = Question | QuestionPool
"""One numbered place on a paper."""


def members(slot: Slot) -> list[Question]:
    return slot.pool if isinstance(slot, QuestionPool) else [slot]


class Variant(FileModel):
    """What the letters and numbers on one sheet meant."""

    student: str = Field("", description="Whose sheet it is; empty if it was made for anyone.")
    record: str = Field(description="The questions drawn, their parameters and the order of options.")
    seal: str = Field(description="Shows that the rest is unaltered.")


class Quiz(FileModel):
    """A quiz as its author wrote it, or a workspace's copy of it without keys."""

    title: Text = Field(description="Shown above the quiz.")
    intro: str = Field("", description="What to read before the first question.")
    practice: bool = Field(False, description="Students get the keys and explanations.")
    shuffle: bool = Field(True, description="Each student sees the options in another order.")
    questions: list[Annotated[Slot, WrapValidator(_pool_or_question)]] = Field(
        min_length=1, description="Questions and pools, in the order asked."
    )
    issued: Variant | None = Field(None, description="Written by `grade start` in a copy that has no keys.")

    @model_validator(mode="after")
    def _can_be_marked(self) -> Quiz:
        refuse_repeats([slot.id.casefold() for slot in self.questions], "questions")
        if self.issued and self.practice:
            raise Invalid("this copy has no keys, so it cannot be practice; remove this line.", "practice")
        if self.issued:
            return self
        for location, question in self.located():
            try:
                question.require_key()
                if self.practice and isinstance(question, Essay):
                    raise Invalid("nobody marks a practice quiz; move this essay to a graded one.", "kind")
                self._refuse_options_named_like_letters(question)
                self._refuse_unshown_parameters(question)
            except Invalid as error:
                raise Invalid(str(error), *location, *error.location) from None
        return self

    def _refuse_options_named_like_letters(self, question: Question) -> None:
        options = options_of(question)
        is_match = isinstance(question, Match)
        for index, option in enumerate(options):
            letter = option.text.lower()
            is_own = letter == LETTERS[index] and not (is_match or self.shuffles(question))
            if letter in set(LETTERS[: len(options)]) and not is_own:
                location: Location = ("pairs",) if is_match else ("options", index)
                raise Invalid(
                    f"the option `{option.text}` reads like another option's letter; "
                    f"write more, such as `point {option.text}`.",
                    *location,
                )

    def _refuse_unshown_parameters(self, question: Question) -> None:
        if isinstance(question, Numeric) and not self.practice:
            shown = {formula.strip() for formula in PLACEHOLDER.findall(question.prompt)}
            for name in question.parameters:
                if name not in shown:
                    message = (
                        f"sheets record `{name}`, so it cannot be secret; put {{{{{name}}}}} in the prompt."
                    )
                    raise Invalid(message, "parameters", name)

    def located(self) -> Iterator[tuple[Location, Question]]:
        """Every question written, with its place in the file."""
        for index, slot in enumerate(self.questions):
            if isinstance(slot, QuestionPool):
                for place, question in enumerate(slot.pool):
                    yield ("questions", index, "pool", place), question
            else:
                yield ("questions", index), slot

    def points(self) -> dict[str, float]:
        return {slot.id: slot.points for slot in self.questions}

    def essays(self) -> dict[str, list[Essay]]:
        """For each place on the paper that is marked by hand, the questions that can be asked there."""
        found = {
            slot.id: [each for each in members(slot) if isinstance(each, Essay)] for slot in self.questions
        }
        return {name: essays for name, essays in found.items() if essays}

    def shuffles(self, question: Question) -> bool:
        if self.issued or not isinstance(question, Choice | Multi | Match):
            return False
        return self.shuffle if question.shuffle is None else question.shuffle

    def is_drawn(self, slot: Slot) -> bool:
        """Whether what is asked here, and not only the order of options, differs between papers."""
        first, *others = members(slot)
        return bool(others or (isinstance(first, Numeric) and first.parameters))

    @property
    def varies(self) -> bool:
        """Whether papers differ, so that a sheet must record which one it answers."""
        if self.issued:  # Already drawn and in the order shown; `shuffle` says whether the original varies.
            return self.shuffle
        return any(self.is_drawn(slot) or self.shuffles(members(slot)[0]) for slot in self.questions)
