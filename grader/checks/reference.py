"""The reference solution, as checks see it."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from grader.checks.under_test import CodeUnderTest, copied


class ReferenceNamespace:
    """The `reference` fixture. Its functions get their arguments as the student's found them, and as copies."""

    def __init__(self, module: ModuleType, subject: CodeUnderTest) -> None:
        self.__module = module
        self.__subject = subject

    def __getattr__(self, name: str) -> Any:
        subject = self.__subject
        subject.consulted.add(name)
        value = getattr(self.__module, name)
        if not callable(value) or isinstance(value, type):
            return value

        def call(*args: Any, **kwargs: Any) -> Any:
            with subject.context.journal.as_before_call(name):
                args = tuple(_argument_for_reference(each, subject) for each in args)
                kwargs = {key: _argument_for_reference(each, subject) for key, each in kwargs.items()}
            return value(*args, **kwargs)

        return call


def _argument_for_reference(value: Any, subject: CodeUnderTest) -> Any:
    journal = subject.context.journal
    if id(value) in journal.arguments or id(value) in journal.in_check:
        return copied(value)  # The reference must not make a change on the student's behalf.
    if subject.mutates or getattr(value, "requires_grad", False) is True:
        return value
    return copied(value)


def exception_classes(module: ModuleType) -> dict[str, type[Exception]]:
    """The exceptions that the reference defines. A student's class of the same name counts as one of them."""
    return {
        name: value
        for name, value in vars(module).items()
        if isinstance(value, type) and issubclass(value, Exception) and value.__module__ == module.__name__
    }
