"""Canvas's QTI 1.2: quizzes with their question groups, and the banks that the groups draw from."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element

from grader.importing.banks.canvas_questions import PASSAGE, question_type, read_item
from grader.importing.banks.canvas_texts import CanvasTexts, metadata
from grader.importing.banks.drafts import CannotCarry, DraftGroup, DraftQuestion, DraftQuiz, Remark
from grader.importing.banks.export import Export, text_at

_SELECTION = "selection_ordering/selection"
_QUESTION_TAGS = ("item", "itemref", "bankentry_item")
_NOT_EXPORTED = "it comes from a question bank that is not in the export; export the whole course instead"


class CanvasReader:
    """Reads the quizzes and banks in the XML files of one export."""

    def __init__(self, export: Export, documents: dict[str, Element]) -> None:
        self.export = export
        self.settings = {root.get("identifier"): root for root in documents.values() if is_settings(root)}
        self.assessments: dict[str, Element] = {}
        self.banks: dict[str, DraftQuiz] = {}
        self.bank_items: dict[str, DraftQuestion] = {}
        self.drawn_banks: set[str] = set()
        # A course's export has each quiz twice. The copy in non_cc_assessments is the whole one.
        for path in sorted(documents, key=lambda path: "non_cc_assessments" in PurePosixPath(path).parts):
            for assessment in documents[path].iterfind("assessment"):
                ident = assessment.get("ident", path)
                if ident in self.assessments and "non_cc_assessments" not in path:
                    ident = path
                self.assessments[ident] = assessment
            for bank in documents[path].iterfind("objectbank"):
                self.banks[bank.get("ident", path)] = self._bank(bank)

    def quizzes(self) -> list[DraftQuiz]:
        quizzes = [self._quiz(assessment) for assessment in self.assessments.values()]
        return quizzes + [bank for ident, bank in self.banks.items() if ident not in self.drawn_banks]

    def _bank(self, bank: Element) -> DraftQuiz:
        quiz = DraftQuiz(metadata(bank, "qtimetadata").get("bank_title") or "Question bank", is_category=True)
        self._read_section(quiz, bank)
        return quiz

    def _quiz(self, assessment: Element) -> DraftQuiz:
        settings = self.settings.get(assessment.get("ident"), Element("quiz"))
        title = assessment.get("title") or text_at(settings, "title", "Quiz")
        quiz = DraftQuiz(title, shuffle=text_at(settings, "shuffle_answers") == "true")
        description = DraftQuestion("Its description")
        try:
            texts = CanvasTexts(description, settings, self.export)
            description.fields["prompt"] = texts.prompt(settings.find("description"))
        except CannotCarry as error:
            description.obstacles.append(str(error))
        quiz.add_passage(description)
        if text_at(settings, "quiz_type") == "practice_quiz":
            quiz.notes.append(
                Remark("", "it was for practice; add `practice: true` to give students its keys")
            )
        self._read_section(quiz, assessment)
        return quiz

    def _read_section(self, quiz: DraftQuiz, section: Element) -> None:
        for child in section:
            if child.tag == "item" and question_type(child) == PASSAGE:
                quiz.add_passage(read_item(child, self.export))
            elif child.tag in _QUESTION_TAGS:
                quiz.entries.append(self._question(child))
            elif child.tag == "section" and child.find(_SELECTION) is None:
                self._read_section(quiz, child)
            elif child.tag == "section":
                quiz.entries.append(self._group(quiz, child))

    def _question(self, element: Element) -> DraftQuestion:
        if element.tag == "item":
            question = read_item(element, self.export)
            self.bank_items[element.get("ident", "")] = question
            return question
        ident = element.get("item_ref") or element.get("linkrefid", "")
        found = self.bank_items.get(ident)
        if found is None:
            return DraftQuestion(f"Question {ident}", obstacles=[_NOT_EXPORTED])
        return replace(found, points=element.get("points_possible", found.points))

    def _group(self, quiz: DraftQuiz, section: Element) -> DraftGroup | DraftQuestion:
        name = section.get("title") or "Group"
        questions = [self._question(child) for child in section.iter() if child.tag in _QUESTION_TAGS]
        if bank := text_at(section, f"{_SELECTION}/sourcebank_ref"):
            if bank not in self.banks:
                return DraftQuestion(name, obstacles=[_NOT_EXPORTED])
            self.drawn_banks.add(bank)
            drawn = self.banks[bank].questions()
            if not set(drawn).isdisjoint(quiz.questions()):
                note = "an earlier group draws from the same bank, so a student may get a question twice"
                quiz.notes.append(Remark(name, note))
            quiz.absorb_text(self.banks[bank])
            self.export.count_questions(len(drawn))
            questions += drawn
        pick = text_at(section, f"{_SELECTION}/selection_number", str(len(questions)))
        if not re.fullmatch("[0-9]{1,6}", pick):
            return DraftQuestion(name, obstacles=[f"`{pick[:40]}` is not a number of questions to pick"])
        points = text_at(section, f"{_SELECTION}/selection_extension/points_per_item")
        return DraftGroup(name, questions, int(pick), points or None)


def is_settings(root: Element) -> bool:
    """Whether this is an assessment_meta.xml, whose root has the same name as Moodle's."""
    return root.tag == "quiz" and "identifier" in root.attrib
