"""A term of any size, with made-up results, so that no code need be graded to make it."""

from __future__ import annotations

import random
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Any

from grader.course.course import Course
from grader.gradebook.store import Gradebook
from grader.lms.people import Person
from grader.results import AnswerBlock, HandAnswer, ItemResult, Kind, hand_fields
from grader.submission import Submission
from grader.term import decisions
from grader.term.identity import admit
from grader.term.marking import Judgement, Marking

ASSIGNMENTS = {f"hw{n}": [f"ex{n}", f"quiz{n}"] for n in range(1, 10)} | {"hw10": ["ex10"]}
MARKED = "ex10"
"""The exercise that also has a written answer. Half the class's are marked."""
PARTS = ("hypothesis", "cost", "gradient", "descend", "predict")
QUESTIONS = tuple(f"q{number}" for number in range(1, 9))
OPTIONS = ("regression", "classification", "clustering", "none of these")
DUE = datetime(2025, 10, 1, 20, tzinfo=timezone.utc)
CODE = "".join(f"def {part}(x):\n    return x + 1\n\n\n" for part in PARTS)
MODELS = 50
"""So many students hand in through the gradebook's own methods. The rest are copies of them, to save minutes."""

_COPIED_COLUMNS = {
    "files": {"digest": "digest || copy"},
    "attempts": {"id": "id * :n + copy", "student": "printf('s%05d', substr(student, 2) + copy * :models)"},
    "work": {"id": "id * :n + copy", "digest": "digest || copy", "result": "result * :n + copy"},
    "pieces": {"attempt": "attempt * :n + copy", "work": "work * :n + copy"},
    "results": {"id": "id * :n + copy", "work": "work * :n + copy"},
    "views": {"result": "result * :n + copy"},
}
"""Ids are interleaved, since in a real term one student's rows lie far apart."""


def student_id(number: int) -> str:
    return f"s{number:05}"


def write_term(root: Path, students: int, attempts: int) -> Course:
    """A course of 19 items with its gradebook, and a Canvas grade sheet as canvas.csv."""
    course = _write_course(root)
    rng = random.Random(1)
    people = [Person(student_id(n), f"Student {n}", {"canvas_id": str(n)}) for n in range(students)]
    with Gradebook(root / "models.sqlite") as models, models.transaction():
        _hand_in(models, course, attempts, rng)
    with Gradebook(course.gradebook_path) as book:
        admit(book, people, roster=True)
        _copy_models(book, models.path, students // MODELS)
        with book.transaction():
            for name, items in ASSIGNMENTS.items():
                for person in rng.sample(people, students // 50):
                    decisions.extend(book, course, person.student, name, 2, "ill", "staff")
                    decisions.override(book, course, person.student, items[-1], 8, "appeal", "staff")
            marking = Marking(book, course, item=MARKED)
            marking.give(marking.waiting()[::2], Judgement(points=2), "staff")
        book.query("DELETE FROM briefs")
    models.path.unlink()
    headings = "".join(f",{name} ({n})" for n, name in enumerate(ASSIGNMENTS))
    rows = "".join(f"Student {n},{n},A{',' * len(ASSIGNMENTS)}\n" for n in range(students))
    (root / "canvas.csv").write_text(f"Student,ID,Section{headings}\n{rows}", encoding="utf-8")
    return course


def _write_course(root: Path) -> Course:
    settings = "title: Machine learning\nseed: benchmark\ntimezone: UTC\nassignments:\n"
    options = ", ".join([f"{{text: {OPTIONS[0]}, correct: true}}", *OPTIONS[1:]])
    parts = "".join(f"  {part}: {{points: 2}}\n" for part in PARTS)
    files = {}
    for name, items in ASSIGNMENTS.items():
        settings += f"  {name}: {{items: {items}, due: {DUE:%Y-%m-%d %H:%M}, late: {{per_day: 0.1}}}}\n"
        exercise, *quizzes = items
        files[f"exercises/{exercise}/exercise.yaml"] = f"title: Exercise of {name}\nparts:\n{parts}"
        if exercise == MARKED:
            files[f"exercises/{exercise}/exercise.yaml"] += "  why: {by_hand: text, points: 3, prompt: Why}\n"
        files[f"exercises/{exercise}/README.md"] = "# Adding one\n\nReturn $x + 1$.\n"
        files[f"exercises/{exercise}/{exercise}.py"] = CODE.replace(
            "return x + 1", "raise NotImplementedError"
        )
        files[f"solutions/{exercise}/{exercise}.py"] = CODE
        files[f"solutions/{exercise}/test_hidden.py"] = _suite(exercise)
        for quiz in quizzes:
            files[f"quizzes/{quiz}.yaml"] = f"title: Quiz of {name}\nquestions:\n" + "".join(
                f"  - {{id: {each}, kind: choice, prompt: Which task is this, options: [{options}]}}\n"
                for each in QUESTIONS
            )
    for name, text in {**files, "course.yaml": settings}.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return Course(root)


def _suite(exercise: str) -> str:
    checks = "".join(f"\n\ndef test_{part}():\n    assert {part}(1) == 2\n" for part in PARTS)
    return f"from {exercise} import {', '.join(PARTS)}\n{checks}"


def _hand_in(book: Gradebook, course: Course, attempts: int, rng: random.Random) -> None:
    """Each item on its own, as on the site. A tenth of the attempts are late."""
    skills = [rng.betavariate(5, 2) for _ in range(MODELS)]
    for item in course.item_ids:
        suite = course.fingerprint(item)
        kind = course.kind(item)
        for number, skill in list(enumerate(skills)) * attempts:
            own = f"# {rng.random()}\n"
            name, text = (f"{item}.py", own + CODE) if kind == "exercise" else (f"{item}.answers.yaml", own)
            work = Submission(student_id(number), {name: text.encode()})
            received = DUE + timedelta(hours=rng.gauss(-30, 24))
            attempt = book.add_attempt(course, work, [item], received, source="web")
            book.record(attempt, _made_up_result(item, kind, skill, rng), suite, course.settings.seed)


def _made_up_result(item: str, kind: Kind, skill: float, rng: random.Random) -> ItemResult:
    parts: list[dict[str, Any]] = []
    for name in PARTS if kind == "exercise" else QUESTIONS:
        right, worth = rng.random() < skill, 2 if kind == "exercise" else 1
        verdict = "passed" if right else "wrong"
        part = {"id": name, "score": worth * right, "max_score": worth, "verdict": verdict}
        if kind == "quiz":
            part["answer"] = [OPTIONS[0] if right else rng.choice(OPTIONS[1:])]
        else:
            part["checks"] = [
                {"id": f"test_{i}", "title": "It is right.", "verdict": verdict} for i in range(4)
            ]
            if not right:
                part["behaviour"] = str(int(rng.expovariate(0.2)))
                part["mistakes"] = rng.choice([[], ["missing_half"], ["wrong_axis"]])
                part["feedback"] = "The result differs from the expected one."
        parts.append(part)
    view = {"id": item, "kind": kind, "parts": parts}
    answers = []
    if item == MARKED:
        answer = HandAnswer(part="why", blocks=[AnswerBlock(kind="markdown", content=f"As {rng.random()}.")])
        answers.append(answer)
        parts.append(hand_fields(answer, 3))
    return ItemResult.model_validate({"student": view, "staff": view, "answers": answers})


def _copy_models(book: Gradebook, models: Path, copies: int) -> None:
    for setting in ("foreign_keys = OFF", "synchronous = OFF", "journal_mode = OFF", "cache_size = -1000000"):
        book.query(f"PRAGMA {setting}")
    book.query("ATTACH ? AS models", str(models))
    book.query("INSERT INTO files SELECT * FROM models.files")
    for table, changed in _COPIED_COLUMNS.items():
        names = [name for (name,) in book.query("SELECT name FROM pragma_table_info(?)", table)]
        columns = ", ".join(changed.get(name, f"model.{name}") for name in names)
        columns = columns.replace(":n", str(copies)).replace(":models", str(MODELS))
        book.query(
            f"WITH copies (copy) AS MATERIALIZED (SELECT value FROM json_each('{list(range(copies))}'))"
            f" INSERT INTO {table} SELECT {columns} FROM models.{table} AS model CROSS JOIN copies"
        )
    book.query("PRAGMA main.journal_mode = WAL")
