"""The one function that a question is about, if there is one. Feedback then looks into it, and records its results."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection

from grader.importing.masters.master import Master
from grader.pysource import statements
from grader.pysource.dependencies import DEFINITIONS, binds, reads
from grader.submissions.cells import as_python


def only_function(master: Master, sees: Collection[str]) -> str:
    """Empty unless that is safe: a recorded result must not lead to a variable's answer, or to a hashed value."""
    solved: list[ast.stmt] = []
    answers: list[ast.stmt] = []
    for cell in (each for each in master.cells if each.saved.kind == "code"):
        given = set(map(ast.dump, _parsed(cell.handed_out or "")))
        own = _parsed(cell.solved)
        solved += own
        answers += [each for each in own if ast.dump(each) not in given and binds(each).intersection(sees)]
    if len(answers) != 1 or not isinstance(function := answers[0], ast.FunctionDef) or not function.args.args:
        return ""
    if sum(function.name in binds(each) for each in solved) > 1:
        return ""
    callers = {function.name}
    for statement in solved:
        if isinstance(statement, DEFINITIONS) and reads(statement) & callers:
            callers.add(statement.name)
    return "" if callers & _leading_to_secrets(master, solved) else function.name


def _leading_to_secrets(master: Master, solved: list[ast.stmt]) -> set[str]:
    """The names from which variables are worked out, and those in tests of hashed values."""
    variables = [each for each in solved if binds(each) and not isinstance(each, DEFINITIONS)]
    hashed = [case.code for question in master.questions for case in question.cases if case.has_secret_values]
    return set(re.findall(r"\w+", " ".join(hashed))).union(*map(reads, variables))


def _parsed(source: str) -> list[ast.stmt]:
    return statements.sound("\n".join(as_python(source)))
