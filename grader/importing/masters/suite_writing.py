"""Writes a master's tests as an ordinary pytest file."""

from __future__ import annotations

import ast
import inspect
import re
from collections import Counter
from collections.abc import Collection

from grader.importing.masters import suite_helpers
from grader.importing.masters.check_writing import ALIAS, Body, write_body
from grader.importing.masters.master import Case, Master, Question
from grader.importing.source_text import indented, with_paths_beside
from grader.submissions.cells import as_python

_HELPERS = (suite_helpers.assert_output, suite_helpers.plain_output, suite_helpers.variables_of)
_ALIAS_FIXTURE = f"@pytest.fixture\ndef {ALIAS}(student):\n    return student"
_MAX_TITLE = 70


class SuiteFile:
    """The hidden suite, which has every test, or the public one."""

    def __init__(self, master: Master, is_public: bool, private_files: Collection[str] = ()) -> None:
        self.private_files = private_files
        self.master = master
        self.is_public = is_public
        self.cases: dict[str, Case] = {}
        """By the name of the check."""
        self.sees: dict[str, list[str]] = {}
        """For each question, the names that its checks take from the student."""
        self._imports: list[str] = []
        self._checks: list[str] = []
        self._names: Counter[str] = Counter()
        for question in master.questions:
            for number, case in enumerate(question.cases, 1):
                if not case.left_out and (not is_public or has_code(case.public_code)):
                    self._add(question, number, case)

    def text(self, origin: str) -> str:
        """Empty if it has no checks. `origin` is the master's file name."""
        if not self._checks:
            return ""
        checks = "\n\n\n".join(self._checks)
        imports = ["import pytest", *self._imports]
        if "partial_credit(" in checks:
            imports.append("from grader import partial_credit")
        shared = _helpers_for(checks)
        if ALIAS in checks:
            shared.append(_ALIAS_FIXTURE)
        if self.master.before_each_test and not self.is_public:
            shared.append(
                f"@pytest.fixture(autouse=True)\ndef seeded():\n{indented(self.master.before_each_test)}"
            )
        heading = _docstring(
            f"The {'public ' * self.is_public}tests of {origin}, as `grade import` wrote them."
        )
        top = heading + "\n\n" + "\n".join(dict.fromkeys(imports))
        return "\n\n\n".join(each.rstrip() for each in (top, *shared, checks)) + "\n"

    def _add(self, question: Question, number: int, case: Case) -> None:
        body = write_body(self.master, case, self.is_public)
        if not body.sees:
            return
        name = "test_" + re.sub(r"\W", "_", question.id)
        self._names[name] += 1
        if len(question.cases) > 1 or self._names[name] > 1:
            name += f"__{self._names[name]}"
        self.cases[name] = case
        self.sees[question.id] = list(dict.fromkeys([*self.sees.get(question.id, []), *body.sees]))
        self._imports += body.imports
        code = with_paths_beside(body.code, self.private_files)
        if code != body.code:
            self._imports.append("import os")
        weight = ""
        if not self.is_public and len({each.points for each in question.carried}) > 1:
            weight = f", weight={case.points:.12g}"
        self._checks.append(
            f'@pytest.mark.part("{question.id}"{weight})\n'
            f"def {name}({_fixtures(body, case)}):  # Cell {case.cell}\n"
            f"    {_docstring(_title(question, number, case))}\n"
            f"{indented(code)}"
        )


def has_code(source: str) -> bool:
    """Whether it is valid Python, with more to it than comments and a docstring."""
    try:
        top_level = ast.parse("\n".join(as_python(source))).body
    except (SyntaxError, ValueError):
        return False
    return any(
        not (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant)) for each in top_level
    )


def _fixtures(body: Body, case: Case) -> str:
    return body.holder if case.output is None else f"{body.holder}, capsys"


def _title(question: Question, number: int, case: Case) -> str:
    """Students read this, so it says nothing of what a hidden test holds."""
    if case.title.strip():
        return " ".join(case.title.split())
    if len(question.cases) == 1:
        return question.id
    if case.public_code == case.code and "\n" not in case.code and len(case.code) <= _MAX_TITLE:
        return case.code
    return f"{question.id}, test {number}"


def _docstring(text: str) -> str:
    if re.search(r'["\\]', text) or not text.isprintable():
        return repr(text)
    return f'"""{text}"""'


def _helpers_for(checks: str) -> list[str]:
    """The source of the helpers that the checks use, without the annotations."""
    found: list[str] = []
    for helper in _HELPERS:
        if f"{helper.__name__}(" in "".join([checks, *found]):
            source = inspect.getsource(helper)
            found.append(
                re.sub(r": (?:Any|str|object)\b| -> \w+|  # type:.*", "", source).replace(" = None", "=None")
            )
    return found
