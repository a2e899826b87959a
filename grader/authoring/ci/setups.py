"""The files of each set-up, by their path in the repository or zip."""

from __future__ import annotations

import json
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

from grader.authoring.ci.package import Package, zipped
from grader.course.course import Course
from grader.course.files import read_course_files
from grader.errors import GradeError
from grader.saving import write_whole

Service = Literal["github", "gitlab"]
Audience = Literal["student", "staff"]

_WORKFLOW_PATHS = {"github": ".github/workflows/mlgrade-{audience}.yml", "gitlab": ".gitlab-ci.yml"}


def workflow_files(service: Service, audience: Audience, package: Package) -> dict[str, bytes]:
    folder = f".{service}"
    # As JSON, any text is a YAML string.
    workflow = _filled(f"{service}-{audience}.yml", requirement=json.dumps(package.requirement(folder)))
    files = {_WORKFLOW_PATHS[service].format(audience=audience): workflow, **package.files(folder)}
    if audience == "staff":
        files[f"{folder}/clone-class.sh"] = _filled("clone-class.sh")
    return files


def autograder_zip(course: Course, package: Package, only: Sequence[str], assignment: str | None) -> bytes:
    """What Gradescope is given: its two scripts, mlgrade and the whole course."""
    scope = [f"--only={item}" for item in only]
    if assignment:
        scope.append(f"--assignment={assignment}")
    files = {
        "setup.sh": _filled("setup.sh", requirement=shlex.quote(package.requirement("."))),
        "run_autograder": _filled("run_autograder", scope=shlex.join(scope)),
    }
    for name, content in package.files(".").items():
        files[name.removeprefix("./")] = content
    for name, content in read_course_files(course.root).items():
        files[f"course/{name}"] = content
    return zipped(files)


def write(files: Mapping[Path, bytes], force: bool, private: bool = False) -> None:
    """Write all of the files, or none if that would lose someone's edits."""
    for path, content in files.items():
        is_edited = path.suffix != ".whl" and path.exists() and path.read_bytes().split() != content.split()
        if is_edited and not force:
            raise GradeError(f"{path} exists and differs from what would be written; --force replaces it.")
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content, private)


def _filled(template: str, **values: str) -> bytes:
    from jinja2 import Environment, PackageLoader, StrictUndefined  # `grade --help` imports this module.

    # Shell and GitHub have their own use for `{{`, `{%` and `{#`.
    templates = Environment(
        loader=PackageLoader("grader.authoring.ci"),
        undefined=StrictUndefined,
        keep_trailing_newline=True,
        variable_start_string="<@",
        variable_end_string="@>",
        block_start_string="<%",
        block_end_string="%>",
        comment_start_string="<#",
        comment_end_string="#>",
    )
    return templates.get_template(template).render(values).encode()
