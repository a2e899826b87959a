"""Turns nbgrader's `### AUTOTEST` comments into asserts, by the course's own templates."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jinja2
import yaml
from pydantic import BaseModel, ValidationError

from grader.errors import GradeError
from grader.text import decode

FILE_NAME = "autotests.yml"
LINE = re.compile(r"^(?P<indent>[ \t]*)#+[ \t]*(?P<hashed>HASHED[ \t]+)?AUTOTEST\b(?P<snippets>.*)$", re.M)


class Template(BaseModel):
    """One thing to compare, and what to say if it differs."""

    test: str
    fail: str


class Templates(BaseModel):
    """What autotests.yml says for one kernel. The defaults serve a course that has no such file."""

    setup: str | None = "import hashlib"
    hash: str | None = 'hashlib.sha256(({{snippet}} + "{{salt}}").encode()).hexdigest()'
    dispatch: str = "type({{snippet}})"
    normalize: str = "repr({{snippet}})"
    check: str = ""
    templates: dict[str, list[Template]] = {
        "default": [Template(test="{{snippet}}", fail="{{snippet}} does not have the right value")],
        "float": [Template(test="round(float({{snippet}}), 6)", fail="{{snippet}} is not the right number")],
        "set": [Template(test="sorted(map(repr, {{snippet}}))", fail="{{snippet}} has the wrong members")],
    }

    def asserts_for(self, line: re.Match[str], evaluate: Callable[[str], Any]) -> list[str]:
        """The lines that take the comment's place. `evaluate` gives an expression's value in the solution."""
        lines = []
        for snippet in filter(None, map(str.strip, line["snippets"].split(";"))):
            kind = _name_of(evaluate(_filled(self.dispatch, snippet=snippet)))
            for template in self.templates.get(kind) or self.templates["default"]:
                compared = _filled(self.normalize, snippet=_filled(template.test, snippet=snippet))
                if line["hashed"]:
                    salt = hashlib.sha256(compared.encode()).hexdigest()[:8]
                    compared = _filled(self.hash or Templates().hash or "", snippet=compared, salt=salt)
                lines.append(
                    self._assert(compared, evaluate(compared), _filled(template.fail, snippet=snippet))
                )
        return lines

    def filled_in(self, code: str, asserts: list[tuple[str, list[str]]]) -> str:
        """With asserts for its AUTOTEST lines. `asserts` has every such line of the whole cell, in order."""
        remaining = iter(asserts)
        set_up = (self.setup or "").splitlines()
        lines = []
        for line in code.split("\n"):
            if found := LINE.match(line):
                own = next(each for comment, each in remaining if comment == line)
                lines += [found["indent"] + each for each in (*set_up, *own)]
                set_up = []
            else:
                lines.append(line)
        return "\n".join(lines)

    def _assert(self, compared: str, value: Any, message: str) -> str:
        if not self.check:
            return f"assert {compared} == {value!r}, {message!r}"
        text = _inside_quotes(value) if isinstance(value, str) else repr(value)
        return _filled(self.check, snippet=compared, value=text, message=_inside_quotes(message))


def find_templates(folder: Path) -> Templates | None:
    """From the assignment's folder or the course's, which is two above it."""
    for path in (each / FILE_NAME for each in (folder, *folder.resolve().parents[:2])):
        if path.is_file():
            try:
                kernels = yaml.safe_load(decode(path.read_bytes()))
                return Templates.model_validate(kernels.get("python3") or kernels["python"])
            except (yaml.YAMLError, ValidationError, AttributeError, KeyError):
                raise GradeError(f"{path} has no valid templates for the kernel `python3`.") from None
    return None


def _filled(template: str, **values: str) -> str:
    return jinja2.Environment().from_string(template).render(values)


def _name_of(kind: object) -> str:
    if not isinstance(kind, type):
        return str(kind)
    return f"{kind.__module__}.{kind.__qualname__}".removeprefix("builtins.")


def _inside_quotes(text: str) -> str:
    """Escaped for whichever quotes the template has."""
    escaped = text.encode("unicode_escape").decode()
    return escaped.replace('"', '\\"').replace("'", "\\'")
