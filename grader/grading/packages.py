"""A course's `packages`: what students may rely on, beyond numpy and the standard library."""

from __future__ import annotations

from collections.abc import Collection
from importlib import invalidate_caches

from grader.course.course import Course
from grader.errors import GradeError
from grader.pysource.imports import in_source, top_level
from grader.sandbox import libraries, policy
from grader.sandbox.host.outline import Imports
from grader.text import escape_controls, listed

_ALWAYS_THERE = "numpy"
_MAX_NAMED = 10


def is_installed(module: str) -> bool:
    """Whether a sandbox that starts now can import this top-level module."""
    invalidate_caches()
    return bool(libraries.installed_module(module, policy.library_folders()))


def modules_of(package: str) -> list[str]:
    """The installed modules of a package, named as for pip (`scikit-learn`) or for `import` (`sklearn`)."""
    folders = policy.library_folders()
    if libraries.installed_module(package, folders) == package:
        return [package]
    from importlib.metadata import distributions

    tops = set()
    for distribution in distributions(name=package, path=folders):
        tops |= {path.parts[0].partition(".")[0] for path in distribution.files or ()}
    return sorted(top for top in tops if not top.startswith("_") and libraries.installed_module(top, folders))


def listed_modules(course: Course) -> set[str]:
    """The installed modules of the packages that the course lists."""
    return {module for package in course.settings.packages for module in modules_of(package)}


def require_installed(course: Course) -> None:
    """Raises GradeError if a listed package is missing, since right answers would then lose marks."""
    if missing := [f"`{package}`" for package in course.settings.packages if not modules_of(package)]:
        raise GradeError(
            f"Grading cannot start: course.yaml lists {listed(missing)} under `packages`, and this Python "
            "does not have that. Install it with pip, or correct the name. Give a name only, with no version."
        )


def absent_for(imports: Imports, names: Collection[str]) -> list[str]:
    """The packages that are not installed, and that one of these graded names may need."""
    absent = [package for package, needed_by in imports.absent.items() if set(needed_by) & set(names)]
    return [escape_controls(package, 100) for package in absent[:_MAX_NAMED]]


def workspace_notes(course: Course, imports: Imports, stub: str = "") -> list[str]:
    """A warning for a student whose code imports a package that grading may not have."""
    used = set(imports.packages) - {_ALWAYS_THERE, "grader"}
    if not used:
        return []
    promised = listed([_ALWAYS_THERE, *course.settings.packages, "Python's standard library"])
    beyond = used - listed_modules(course) - set(map(top_level, in_source(stub)))
    if not all(map(modules_of, course.settings.packages)):
        beyond -= imports.absent.keys()  # It may be a listed package, which has another name for pip.
    notes = []
    if beyond:
        notes.append(
            f"Your code imports {_quoted(beyond)}, but grading promises only {promised}. "
            "Ask your instructor before an answer relies on anything else."
        )
    if to_install := imports.absent.keys() - beyond:
        notes.append(
            f"Your code imports {_quoted(to_install)}, which you have not installed. This course uses {promised}."
        )
    return notes


def _quoted(names: Collection[str]) -> str:
    return listed([f"`{escape_controls(name, 100)}`" for name in sorted(names)[:_MAX_NAMED]])
