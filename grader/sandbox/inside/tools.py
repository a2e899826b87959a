"""Our own functions that the grader runs inside a sandbox, with `SandboxedCode.run_inside`.

Each takes the student's loaded script first. A sandbox cannot read our package, so a module of tools must be
imported by `server`. What a tool returns comes from beside student code, and is believed no more than the rest.
"""

from __future__ import annotations

from grader.sandbox.inside.runner import StatementRunner


def module_of(script: StatementRunner) -> object:
    """The script's module itself."""
    return script.module


def move_to(script: StatementRunner, part: str) -> list[str]:
    """Give the script's names the values that they had at a part's place."""
    return script.places.move_to(part, vars(script.module))


def bind(script: StatementRunner, name: str, value: object) -> None:
    """Give one of the script's top-level names another value."""
    vars(script.module)[name] = value
