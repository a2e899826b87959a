"""Our own functions that the grader runs inside a sandbox, with `SandboxedCode.run_inside`.

Each takes the student's loaded script first. A sandbox cannot read our package, so a module of tools must be
imported by `server`. What a tool returns comes from beside student code, and is believed no more than the rest.
"""

from __future__ import annotations

import numpy as np

from grader.sandbox.inside.runner import StatementRunner


def value_of(script: StatementRunner, name: str) -> object:
    """The value of one of the script's top-level names."""
    return vars(script.module)[name]


def module_of(script: StatementRunner) -> object:
    """The script's module itself."""
    return script.module


def bind(script: StatementRunner, name: str, value: object) -> None:
    """Give one of the script's top-level names another value."""
    vars(script.module)[name] = value


def unbind(script: StatementRunner, name: str) -> None:
    """Remove one of the script's top-level names."""
    del vars(script.module)[name]


def numbers_read_by(script: StatementRunner, function: str) -> list[str]:
    """The top-level numbers and arrays that a function reads."""
    namespace = vars(script.module)
    code = getattr(namespace[function], "__code__", None)
    names = code.co_names if code else ()
    return [name for name in names if isinstance(namespace.get(name), (int, float, np.ndarray))]
