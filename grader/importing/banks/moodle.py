"""A Moodle XML file. It holds categories of questions, and nothing about the quizzes that used them."""

from __future__ import annotations

import re
from collections import Counter
from xml.etree.ElementTree import Element

from grader.importing.banks.drafts import DraftGroup, DraftQuiz
from grader.importing.banks.export import text_at
from grader.importing.banks.moodle_questions import read_question

_CategoryPath = tuple[str, ...]


def read_moodle(root: Element, default_title: str) -> list[DraftQuiz]:
    """One quiz for each category."""
    categories: dict[_CategoryPath, DraftQuiz] = {}
    random_picks: dict[_CategoryPath, list[Element]] = {}
    path: _CategoryPath = ()
    for question in root.iterfind("question"):
        kind = question.get("type")
        if kind == "category":
            path = _category_path(text_at(question, "category/text"))
            continue
        quiz = categories.setdefault(path, DraftQuiz(path[-1] if path else default_title, is_category=True))
        if kind == "random":
            random_picks.setdefault(path, []).append(question)
        elif kind == "description":
            quiz.add_passage(read_question(question))
        else:
            quiz.entries.append(read_question(question))
    for path in sorted(random_picks, key=len, reverse=True):
        _make_pool(categories, path, random_picks[path])
    titles = Counter(quiz.title for quiz in categories.values())
    for path, quiz in categories.items():
        if path and titles[quiz.title] > 1:
            quiz.title = ": ".join(path[-2:])
    return list(categories.values())


def _category_path(text: str) -> _CategoryPath:
    """The steps of `$course$/top/Week 1/Bias//variance`, where `//` is a slash within a name."""
    steps = [step.replace("//", "/").strip() for step in re.split("(?<!/)/(?!/)", text)]
    return tuple(step for step in steps if not re.fullmatch(r"\$\w+\$|top|", step))


def _make_pool(categories: dict[_CategoryPath, DraftQuiz], path: _CategoryPath, picks: list[Element]) -> None:
    """Each `random` question asks one from its category, and from those below it if its text is `1`."""
    quiz = categories[path]
    questions = quiz.questions()
    if any(text_at(pick, "questiontext/text") == "1" for pick in picks):
        for other, below in list(categories.items()):
            if other != path and other[: len(path)] == path:
                questions += below.questions()
                if below.is_category:
                    quiz.absorb_text(categories.pop(other))
    quiz.entries = [DraftGroup(quiz.title, questions, len(picks), text_at(picks[0], "defaultgrade") or None)]
    quiz.is_category = False
