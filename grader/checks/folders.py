"""Where the course's own code runs: in the exercise's public folder, with the modules beside it importable."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from grader.course.course import Exercise


class OwnModules:
    """The modules that one file of an exercise imports from beside it. Another exercise may use the same names."""

    def __init__(self, exercise: Exercise, home: Path) -> None:
        """`home` is the folder that holds that file."""
        self.public = exercise.public
        self.folders = list(dict.fromkeys(map(str, (home, exercise.public))))
        self.modules: dict[str, ModuleType] = {}

    @contextmanager
    def in_place(self) -> Iterator[None]:
        """Meanwhile they can be imported, and relative paths mean what they do in a workspace."""
        outer = {name: sys.modules.get(name) for name in self.modules}
        sys.modules.update(self.modules)
        count = len(sys.modules)
        sys.path[:0] = self.folders
        previous = os.getcwd()
        os.chdir(self.public)
        try:
            yield
        finally:
            os.chdir(previous)
            # New modules are at the end.
            added = list(sys.modules.items())[count:] if len(sys.modules) > count else []
            self.modules.update({name: module for name, module in added if self._is_ours(module)})
            for folder in self.folders:
                sys.path.remove(folder)
            for name in self.modules:
                if (module := outer.get(name)) is None:
                    sys.modules.pop(name, None)
                else:
                    sys.modules[name] = module

    def _is_ours(self, module: ModuleType | None) -> bool:
        names = getattr(module, "__dict__", {})
        places = [names["__file__"]] if names.get("__file__") else names.get("__path__", ())
        try:
            return any(str(place).startswith(folder + os.sep) for place in places for folder in self.folders)
        except (KeyError, TypeError):  # A namespace package looks for its parent.
            return False
