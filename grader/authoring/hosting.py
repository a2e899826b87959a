"""The first cell of a notebook for a hosted service, which installs mlgrade and fetches the workspace."""

from __future__ import annotations

import hashlib
import re
import shlex
from collections.abc import Sequence

from grader.authoring.ci import package
from grader.authoring.notebook_files import NewCell
from grader.errors import GradeError

WHEEL_FOLDER = ".mlgrade"


def is_git(source: str) -> bool:
    return source.endswith(".git")


class Hosting:
    """Where hosted notebooks get their workspace: the course's site, or a git repository of the workspace."""

    def __init__(self, source: str, packages: Sequence[str]) -> None:
        self.source = source.rstrip("/")
        # It goes into a shell command, in which IPython would also expand braces and dollars.
        if not re.fullmatch(r"(?:https?|file)://[\w.:/~%+-]+", self.source, re.ASCII):
            raise GradeError(
                f"`{source}` cannot be fetched from; give the course's site, as https://HOST, or a git URL that "
                "ends in .git and holds no password."
            )
        self.packages = packages
        self.package = package.choose(None)

    def files(self) -> dict[str, bytes]:
        """What the workspace must hold. A site offers mlgrade itself."""
        return self.package.files(WHEEL_FOLDER) if is_git(self.source) else {}

    def first_cell(self, exercise_id: str) -> NewCell:
        lines = ["# On a hosted service, run this first. In your own copy of the workspace, you can skip it."]
        wheel = f"{self.source}/package/{self.package.name}"
        if is_git(self.source):
            clone = f"~/.cache/mlgrade-{hashlib.sha256(self.source.encode()).hexdigest()[:8]}"
            lines.append(f"!test -d {clone} || git clone --quiet --depth 1 {self.source} {clone}")
            wheel = f"{clone}/{WHEEL_FOLDER}/mlgrade-*.whl"
        others = shlex.join(dict.fromkeys(["matplotlib", *self.packages]))
        lines += [f"%pip install --quiet {wheel} {others}", "from grader import fetch"]
        return NewCell("code", "\n".join([*lines, f'fetch("{self.source}", "{exercise_id}")']), "hosted")
