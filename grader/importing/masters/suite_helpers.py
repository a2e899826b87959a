"""Functions that are copied into the suites that need them, so that a suite stands alone."""

from __future__ import annotations

from typing import Any


def assert_output(capsys: Any, expected: str, result: object = None) -> None:
    """What was printed, and then the result as Python shows it, must be as expected."""
    shown = capsys.readouterr().out + ("" if result is None else repr(result))
    wanted = repr(expected) if expected else "no output"
    assert plain_output(shown) == expected, f"Expected {wanted}, but got {plain_output(shown)!r}."


def plain_output(text: str) -> str:
    """The text as any version of numpy would show it, without spaces at the ends of lines."""
    import re

    text = re.sub(r"np\.(True|False)_", r"\1", text)
    text = re.sub(r"np\.(?:u?int\d+|float\d+|str_)\(([^()]*)\)", r"\1", text)
    return "\n".join(line.rstrip() for line in text.rstrip().split("\n"))


def variables_of(student: Any) -> Any:
    """What `globals()` would give in the student's notebook."""

    class Variables(dict):  # type: ignore[type-arg]
        def __getitem__(self, name: str) -> Any:
            return getattr(student, name)

        def get(self, name: str, default: Any = None) -> Any:
            return getattr(student, name, default)

    return Variables.fromkeys(dir(student))
