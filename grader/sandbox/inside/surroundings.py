"""Follows what a check changes around the code: its folder, its environment and patched libraries."""

from __future__ import annotations

import os
from typing import Any

from grader.sandbox.link.patching import Patch, attribute_of, put_attribute


class Surroundings:
    """Each setter takes all that the check now has in force, and undoes the rest."""

    def __init__(self) -> None:
        self.home: str | None = None
        self.own_variables: dict[str, str | None] = {}
        self.patches: tuple[Patch, ...] = ()
        self.replaced: list[Patch] = []

    def follow(self, folder: str | None, variables: Any, patches: Any) -> None:
        self._change_folder(folder)
        self._set_variables(dict(variables))
        self.patches = patches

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

    def apply_patches(self) -> None:
        for target, name, value in self.patches:
            self.replaced.append((target, name, attribute_of(target, name)))
            put_attribute(target, name, value)

    def lift_patches(self) -> None:
        """While our own code writes or reads a message."""
        while self.replaced:
            put_attribute(*self.replaced.pop())
