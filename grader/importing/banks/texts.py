"""The texts of one question. What a text cannot hold is an obstacle or a note, by where the text stands."""

from __future__ import annotations

from abc import ABC, abstractmethod
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element

from grader.importing.banks.drafts import CannotCarry, DraftQuestion
from grader.importing.banks.markdown import Converted, Markup, to_markdown
from grader.importing.banks.pictures import checked_picture, from_data_address, path_in


class QuestionTexts(ABC):
    """Turns the elements of one question into Markdown. Each format says where it keeps text and images."""

    def __init__(self, draft: DraftQuestion) -> None:
        self.draft = draft

    @abstractmethod
    def source(self, element: Element) -> tuple[str, Markup]:
        """The element's text, with its parameters as {{name}}."""

    @abstractmethod
    def image(self, path: str) -> bytes | None:
        """The image that the prompt names, if the export holds it."""

    def prompt(self, element: Element | None) -> str:
        converted = self._convert(element)
        self.draft.obstacles += [f"its text has {loss}" for loss in converted.losses]
        if len(converted.images) > 1:
            self.draft.obstacles.append(
                f"it has {len(converted.images)} figures, and a question may have one"
            )
        elif converted.images:
            try:
                self._take_figure(*converted.images[0])
            except CannotCarry as error:
                self.draft.obstacles.append(str(error))
        return converted.text or ("See the figure." if converted.images else "")

    def option(self, element: Element | None) -> str:
        converted = self._convert(element)
        self.draft.obstacles += [f"an option has {loss}" for loss in _missing(converted)]
        if "```" in converted.text or "| --- |" in converted.text:
            self.draft.notes.append("an option has a block of code or a table; check how it looks")
        return converted.text

    def feedback(self, element: Element | None) -> str:
        converted = self._convert(element)
        self.draft.notes += [f"its feedback had {loss}, which is left out" for loss in _missing(converted)]
        return converted.text

    def _convert(self, element: Element | None) -> Converted:
        return Converted() if element is None else to_markdown(*self.source(element))

    def _take_figure(self, address: str, description: str) -> None:
        is_pasted = address.startswith("data:")
        content = from_data_address(address) if is_pasted else self.image(path_in(address))
        if content is None:
            raise CannotCarry(f"its figure `{address[:100]}` is not in the export")
        # Editors fill in the file's name, which describes nothing and may give the answer away.
        if description in ("", PurePosixPath(path_in(address)).name):
            self.draft.notes.append("its figure has no description; write one")
            description = "A figure for this question."
        self.draft.picture = checked_picture(content, description)


def _missing(converted: Converted) -> list[str]:
    return converted.losses + ["an image"] * bool(converted.images)
