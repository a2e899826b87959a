"""The files of each set-up, by their path in the repository or zip."""

from __future__ import annotations

import json
import shlex
from collections.abc import Mapping, Sequence
from importlib.resources import files as resources
from pathlib import Path
from typing import Literal

from grader.authoring.ci.package import Package, zipped
from grader.course.course import Course
from grader.errors import GradeError

Service = Literal["github", "gitlab"]
Audience = Literal["student", "staff"]

_WORKFLOW_PATHS = {"github": ".github/workflows/mlgrade-{audience}.yml", "gitlab": ".gitlab-ci.yml"}
_COURSE_FOLDERS = ("exercises", "solutions", "quizzes")


def workflow_files(service: Service, audience: Audience, package: Package) -> dict[str, bytes]:
    folder = f".{service}"
    # As JSON, any text is a YAML string.
    workflow = _filled(f"{service}-{audience}.yml", REQUIREMENT=json.dumps(package.requirement(folder)))
    files = {_WORKFLOW_PATHS[service].format(audience=audience): workflow, **package.files(folder)}
    if audience == "staff":
        files[f"{folder}/clone-class.sh"] = _filled("clone-class.sh")
    return files


def autograder_zip(course: Course, package: Package, only: Sequence[str], assignment: str | None) -> bytes:
    scope = [*(f"--only={item}" for item in only), *([f"--assignment={assignment}"] if assignment else [])]
    inside = [path for folder in _COURSE_FOLDERS for path in sorted((course.root / folder).rglob("*"))]
    paths = {path.relative_to(course.root): path for path in (course.root / "course.yaml", *inside)}
    return zipped(
        {
            "setup.sh": _filled("setup.sh", REQUIREMENT=shlex.quote(package.requirement("."))),
            "run_autograder": _filled("run_autograder", SCOPE=shlex.join(scope)),
            **{name.removeprefix("./"): content for name, content in package.files(".").items()},
            **{
                f"course/{name.as_posix()}": path.read_bytes()
                for name, path in paths.items()
                if path.is_file() and not any(step.startswith((".", "__pycache__")) for step in name.parts)
            },
        }
    )


def write(files: Mapping[Path, bytes], force: bool) -> None:
    """Write all of the files, or none if that would lose someone's edits."""
    for path, content in files.items():
        if (
            not force
            and path.suffix != ".whl"
            and path.exists()
            and path.read_bytes().split() != content.split()
        ):
            raise GradeError(f"{path} exists and differs from what would be written; --force replaces it.")
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def _filled(template: str, **values: str) -> bytes:
    # Shell and GitHub have a use for both `$` and `{{`, so the blanks are @NAME@.
    text = (resources("grader.authoring.ci") / "templates" / template).read_text(encoding="utf-8")
    for name, value in values.items():
        text = text.replace(f"@{name}@", value)
    return text.encode()
