"""Global state that follows a check: random seeds, a library's options, the environment and the log levels."""

from __future__ import annotations

import logging
from collections.abc import Iterable
from typing import Any

from grader.sandbox.wire.codecs.base import Ambient
from grader.sandbox.wire.codecs.registry import LIBRARIES, is_imported, support_for

StateKey = tuple[str, str]
"""A package, and the name of one piece of its state."""


class _LogLevels:
    """The levels that the check has given to loggers."""

    def __init__(self) -> None:
        self.replaced: dict[str, int] = {}

    def read(self) -> tuple[tuple[str, int], ...]:
        loggers: list[Any] = [logging.root, *logging.root.manager.loggerDict.values()]
        placeholder = logging.PlaceHolder
        return tuple(
            [(each.name, each.level) for each in loggers if type(each) is not placeholder and each.level]
        )

    def write(self, levels: tuple[tuple[str, int], ...]) -> None:
        _set_levels(self.replaced.items())
        self.replaced = {name: logging.getLogger(name).level for name, _ in levels}
        _set_levels(levels)


def _set_levels(levels: Iterable[tuple[str, int]]) -> None:
    for name, level in levels:
        logger = logging.getLogger(name)
        if logger.level != level:  # Setting one visits all the others, and torch alone has hundreds.
            logger.setLevel(level)


class AmbientState:
    """One side's view of that state. Only what has changed is sent."""

    def __init__(self, is_trusted: bool) -> None:
        self.is_trusted = is_trusted
        self.agreed: dict[StateKey, Any] = {}
        self.waiting: dict[StateKey, Any] = {}
        """For libraries that this side has not imported yet."""
        levels = _LogLevels()
        self.known = {("builtins", "log levels"): Ambient("log levels", levels.read, levels.write)}
        self.not_imported = set(LIBRARIES)

    def changes(self) -> tuple[tuple[str, str, Any], ...]:
        if not (self.is_trusted or self.agreed):
            return ()
        found = []
        for key, ambient in self._imported().items():
            if self.is_trusted or (ambient.comes_back and key in self.agreed):
                now = ambient.read()
                if key not in self.agreed or now != self.agreed[key]:
                    self.agreed[key] = now
                    found.append((*key, now))
        return tuple(found)

    def apply(self, changes: Any) -> None:
        if not (changes or self.waiting):
            return
        self.waiting.update({(package, name): state for package, name, state in changes})
        for key, ambient in self._imported().items():
            if key in self.waiting and (ambient.comes_back or not self.is_trusted):
                ambient.write(self.waiting.pop(key))
                if ambient.comes_back:
                    self.agreed[key] = ambient.read()
        if self.is_trusted:
            self.waiting.clear()

    def _imported(self) -> dict[StateKey, Ambient]:
        for package in [each for each in self.not_imported if is_imported(each)]:
            self.not_imported.remove(package)
            self.known.update({(package, each.name): each for each in support_for(package).ambient})
        return self.known
