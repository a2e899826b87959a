"""Whether an item's answers can be copied from the bundled course, which anyone can install.

Only what would be copied is compared: solutions' code, and questions with their keys. Titles, ids, comments,
explanations, points and checks make no answer secret.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from grader.course import yamlfile
from grader.course.locating import bundled_root
from grader.errors import GradeError
from grader.text import decode_source

_SAME_WORDING = 0.8
"""The share of their words that two prompts must have in common."""


@dataclass(frozen=True)
class _KeyedQuestion:
    prompt: frozenset[str]
    key: frozenset[str]

    def is_like(self, other: _KeyedQuestion) -> bool:
        shared = len(self.prompt & other.prompt)
        return self.key == other.key and shared >= _SAME_WORDING * len(self.prompt | other.prompt)


def is_public_solution(reference: Path, functions: Collection[str]) -> bool:
    """Whether most of the graded functions are the bundled course's. One, such as a sigmoid, may be chance."""
    own = _definitions(reference)
    public = set().union(*_bundled_solutions())
    copied = [name for name in functions if own.get(name) in public]
    is_whole_copy = set(own.values()) in _bundled_solutions()
    return 2 * len(copied) > len(functions) and (len(copied) > 1 or is_whole_copy)


def is_public_quiz(path: Path) -> bool:
    """Whether most of the questions are the bundled course's, with the same keys."""
    own = _questions(path)
    copied = list(filter(_is_bundled_question, own))
    return 2 * len(copied) > len(own)


def _is_bundled_question(question: _KeyedQuestion) -> bool:
    for path, words in _bundled_quiz_words().items():
        # The words are a quick first look, which spares most courses the parsing.
        if len(question.prompt & words) < _SAME_WORDING * len(question.prompt):
            continue
        if any(map(question.is_like, _bundled_questions(path))):
            return True
    return False


@cache
def _bundled_solutions() -> list[set[str]]:
    folders = bundled_root().glob("solutions/*")
    return [set(_definitions(folder / f"{folder.name}.py").values()) for folder in folders]


@cache
def _bundled_quiz_words() -> dict[Path, frozenset[str]]:
    return {path: _words(path.read_text("utf-8")) for path in bundled_root().glob("quizzes/*.yaml")}


@cache
def _bundled_questions(path: Path) -> list[_KeyedQuestion]:
    return _questions(path)


def _definitions(path: Path) -> dict[str, str]:
    """The shape of each top-level function and class. A file at fault has none: `verify` reports it."""
    try:
        tree = ast.parse(decode_source(path.read_bytes()))
    except (OSError, SyntaxError, ValueError):
        return {}
    return {
        each.name: _shape(each) for each in tree.body if isinstance(each, (ast.FunctionDef, ast.ClassDef))
    }


def _shape(definition: ast.FunctionDef | ast.ClassDef) -> str:
    """The body, with docstrings left out and variables numbered in place of their names."""
    numbers: dict[str, str] = {}
    body = ast.Module(definition.body, [])
    for node in ast.walk(body):
        if isinstance(node, ast.Name):
            node.id = numbers.setdefault(node.id, str(len(numbers)))
        elif isinstance(node, (ast.Module, ast.FunctionDef, ast.ClassDef)) and ast.get_docstring(node):
            node.body = node.body[1:]
    return ast.dump(body)


def _questions(path: Path) -> list[_KeyedQuestion]:
    """Read loosely, since a quiz that is not valid is to stop only the command that uses it."""
    try:
        data = yamlfile.read(path).data
    except GradeError:
        return []
    slots = list(_mappings(data, "questions"))
    members = [member for slot in slots for member in _mappings(slot, "pool")]
    return [
        _KeyedQuestion(_words(each["prompt"]), _key(each)) for each in [*slots, *members] if "prompt" in each
    ]


def _key(question: dict[str, Any]) -> frozenset[str]:
    options = _mappings(question, "options")
    right = [each.get("text") for each in options if str(each.get("correct")).lower() in ("true", "yes")]
    pairs = [(each.get("left"), each.get("right")) for each in _mappings(question, "pairs")]
    return frozenset(
        "".join(str(each).casefold().split()) for each in [question.get("answer"), *right, *pairs]
    )


def _mappings(parent: Any, field: str) -> Iterator[dict[str, Any]]:
    values = parent.get(field) if isinstance(parent, dict) else None
    if isinstance(values, list):
        yield from (value for value in values if isinstance(value, dict))


def _words(text: object) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", str(text).casefold()))
