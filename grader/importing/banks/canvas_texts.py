"""Where a Canvas QTI 1.2 item keeps its texts, images and rules for marking."""

from __future__ import annotations

import re
from xml.etree.ElementTree import Element

from grader.importing.banks.drafts import DraftQuestion
from grader.importing.banks.export import Export, text_at
from grader.importing.banks.formulas import parameter_names
from grader.importing.banks.markdown import Markup
from grader.importing.banks.numbers import number
from grader.importing.banks.texts import QuestionTexts

CALCULATED = "itemproc_extension/calculated"
COMMENT_LEADS = {"general_fb": "", "correct_fb": "If right:", "general_incorrect_fb": "If wrong:"}
_FILE_BASE = re.compile(r"^\$IMS[-_]CC[-_]FILEBASE\$/")
_NAME = re.compile(r"\[([^\[\]]+)\]|`([^`]+)`")
"""Classic quizzes write a parameter in square brackets, and New Quizzes in backticks."""


class CanvasTexts(QuestionTexts):
    """The texts of one `item` element."""

    def __init__(self, draft: DraftQuestion, item: Element, export: Export) -> None:
        super().__init__(draft)
        self.item = item
        self.export = export
        self.names = parameter_names(each.get("name", "") for each in item.iterfind(f"{CALCULATED}/vars/var"))

    def source(self, element: Element) -> tuple[str, Markup]:
        text = _NAME.sub(self._placeholder, element.text or "")
        is_html = element.get("texttype") == "text/html" or element.tag == "description"
        return text, "html" if is_html else "plain"

    def _placeholder(self, match: re.Match[str]) -> str:
        name = self.names.get(match[1] or match[2])
        return "{{" + name + "}}" if name else match[0]

    def image(self, path: str) -> bytes | None:
        ending = "/" + _FILE_BASE.sub("", path)
        found = [name for name in self.export.files if f"/{name}".endswith(ending)]
        return self.export.read(min(found, key=len)) if found else None

    def comment(self, ident: str) -> str:
        """The feedback with this name. Canvas names an answer's after it: `ID_fb`."""
        for feedback in self.item.iterfind("itemfeedback"):
            if feedback.get("ident") == ident:
                return self.feedback(feedback.find(".//mattext"))
        return ""

    def answer_comments(self, rule: Element) -> list[str]:
        """The feedback that this rule shows, without that which belongs to the whole question."""
        idents = [shown.get("linkrefid", "") for shown in rule.iterfind("displayfeedback")]
        return [self.comment(ident) for ident in idents if ident not in COMMENT_LEADS]

    def rules(self) -> list[Element]:
        return self.item.findall("resprocessing/respcondition")

    def scoring_rules(self) -> list[Element]:
        return [rule for rule in self.rules() if score_of(rule)]

    def all_or_nothing_rules(self) -> list[Element]:
        """The rules that give marks, of a question in which each must give all of them."""
        rules = self.scoring_rules()
        if any(score_of(rule) != 100 for rule in rules):
            self.draft.obstacles.append(
                "an answer earns part of the points, and here it would earn all or nothing"
            )
        return rules


def score_of(rule: Element) -> float:
    return float(number(text_at(rule, "setvar", "0")))


def asked_for(rule: Element) -> list[Element]:
    """The rule's `varequal` tests, without those under a `not`."""
    refused = set(rule.iterfind(".//not//varequal"))
    return [test for test in rule.iter("varequal") if test not in refused]


def metadata(element: Element, path: str) -> dict[str, str]:
    fields = element.iterfind(f"{path}/qtimetadatafield")
    return {text_at(field, "fieldlabel"): text_at(field, "fieldentry") for field in fields}
