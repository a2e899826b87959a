"""Follows what a check changes around the code: its folder, its environment and patched libraries."""

from __future__ import annotations

import os
from contextlib import suppress
from typing import Any

_ABSENT = object()


class Surroundings:
    """Each setter takes all that the check now has in force, and undoes the rest."""

    def __init__(self) -> None:
        self.home: str | None = None
        self.own_variables: dict[str, str | None] = {}
        self.own_attributes: list[tuple[Any, str, Any]] = []

    def follow(self, folder: str | None, variables: Any, patches: Any) -> None:
        self._change_folder(folder)
        self._set_variables(dict(variables))
        self._patch(patches)

    def _change_folder(self, folder: str | None) -> None:
        if folder:
            self.home = self.home or os.getcwd()
            os.chdir(folder)
        elif self.home:
            os.chdir(self.home)
            self.home = None

    def _set_variables(self, variables: dict[str, str | None]) -> None:
        wanted = {**self.own_variables, **variables}
        self.own_variables = {name: self.own_variables.get(name, os.environ.get(name)) for name in variables}
        for name, value in wanted.items():
            if value is None:
                os.environ.pop(name, None)
            else:
                os.environ[name] = value

    def _patch(self, patches: Any) -> None:
        while self.own_attributes:
            _put(*self.own_attributes.pop())
        for target, name, replacement in patches:
            self.own_attributes.append((target, name, vars(target).get(name, _ABSENT)))
            _put(target, name, next(iter(replacement), _ABSENT))


def _put(target: Any, name: str, value: Any) -> None:
    if value is _ABSENT:
        with suppress(AttributeError):
            delattr(target, name)
    else:
        setattr(target, name, value)
