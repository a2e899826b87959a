"""Where Moodle XML keeps a question's texts, images and answers."""

from __future__ import annotations

import html
import re
from dataclasses import dataclass
from fractions import Fraction
from xml.etree.ElementTree import Element

from grader.importing.banks.drafts import CannotCarry, DraftQuestion
from grader.importing.banks.export import text_at
from grader.importing.banks.formulas import MOODLE_FUNCTIONS, parameter_names, rewritten
from grader.importing.banks.markdown import Markup
from grader.importing.banks.numbers import number
from grader.importing.banks.pictures import from_base64
from grader.importing.banks.texts import QuestionTexts

DATASETS = "dataset_definitions/dataset_definition"
_MARKUPS: dict[str, Markup] = {
    "markdown": "markdown",
    "plain_text": "plain",
    "moodle_auto_format": "html_lines",
}
_NAME = re.compile(r"\{([^{}]+)\}")
_SUM_OR_NAME = re.compile(r"\{=(?P<formula>(?:[^{}]|\{[^{}]+\})*)\}|\{(?P<name>[^{}]+)\}")


@dataclass(frozen=True)
class MoodleAnswer:
    """An `answer` element: an option, or something that a student may type."""

    element: Element
    text: str
    percent: Fraction
    feedback: str


class MoodleTexts(QuestionTexts):
    """The texts of one `question` element."""

    def __init__(self, draft: DraftQuestion, question: Element) -> None:
        super().__init__(draft)
        self.question = question
        self.names = parameter_names(text_at(each, "name/text") for each in question.iterfind(DATASETS))
        self.used_names: set[str] = set()
        prompt = question.find("questiontext")
        self.usual_format = "html" if prompt is None else prompt.get("format", "html")

    def source(self, element: Element) -> tuple[str, Markup]:
        holder = element.find("text")
        if holder is not None and len(holder):
            raise CannotCarry("its HTML is not wrapped in CDATA, so Moodle would not read it either")
        text = text_at(element, "text")
        if self.names:
            text = _SUM_OR_NAME.sub(self._placeholder, text)
        if element.tag == "questiontext" and text_at(self.question, "image"):  # Moodle 1.9's way.
            text += f'<img src="{html.escape(text_at(self.question, "image"))}">'
        return text, _MARKUPS.get(element.get("format", self.usual_format), "html")

    def image(self, path: str) -> bytes | None:
        if path == text_at(self.question, "image"):
            return from_base64(text_at(self.question, "image_base64")) or None
        for file in self.question.iterfind("questiontext/file"):
            if path == f"@@PLUGINFILE@@{file.get('path', '/')}{file.get('name')}":
                return from_base64(file.text or "")
        return None

    def answers(self) -> list[MoodleAnswer]:
        return [
            MoodleAnswer(
                each,
                text_at(each, "text"),
                number(each.get("fraction", "0")),
                self.feedback(each.find("feedback")),
            )
            for each in self.question.iterfind("answer")
            if text_at(each, "text")  # Moodle passes over blank ones.
        ]

    def formula(self, source: str) -> str:
        if "^" in source:
            raise CannotCarry("its formula has `^`, which is not a power in Moodle")
        names = {name: name for name in self.names.values()}
        return rewritten(_NAME.sub(self._bracketed_name, source), names, MOODLE_FUNCTIONS)

    def _bracketed_name(self, match: re.Match[str]) -> str:
        if match[1] not in self.names:
            raise CannotCarry(f"the export has no values for `{match[0][:40]}`")
        self.used_names.add(match[1])
        return f"({self.names[match[1]]})"

    def _placeholder(self, match: re.Match[str]) -> str:
        if match["formula"]:
            return "{{" + self.formula(html.unescape(match["formula"])) + "}}"
        if match["name"] in self.names:
            return "{{" + self.formula(match[0]) + "}}"
        return match[0]


def is_on(question: Element, setting: str, default: str = "false") -> bool:
    return text_at(question, setting, default).lower() not in ("false", "0")


def refuse_partial_credit(draft: DraftQuestion, answers: list[MoodleAnswer]) -> None:
    if others := [answer.percent for answer in answers if answer.percent not in (0, 100)]:
        draft.obstacles.append(
            f"an answer earns {float(others[0]):.4g}%, and here it would earn all or nothing"
        )
