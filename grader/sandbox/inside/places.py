"""A script's variables as they were at each line `check("PART")`, so that a later cell may reuse a name."""

from __future__ import annotations

import ast
import copy
from collections.abc import Collection, Mapping, MutableMapping, Sequence
from typing import Any

from grader.pysource.places import marked_by

PLACES = "__places__"
"""Where a module of the course's own code keeps its `Places`."""

_ABSENT = object()


class Places:
    """Keeps the values at each marked place, and puts them back for that part's checks.

    `sees` has, for each part, the names whose values must also be safe from later changes in place. A name with
    no answer at the place has its final value, as the cells may be out of order, unless it is among the `reused`.
    """

    def __init__(self, sees: Mapping[str, Sequence[str]], reused: Collection[str]) -> None:
        self.sees = sees
        self.reused = reused
        self._kept: dict[str, dict[str, Any]] = {}
        self._final: dict[str, Any] = {}

    def mark(self, part: str, names: Mapping[str, Any], unwritten: Collection[str] = ()) -> None:
        """The script has reached the part's place. Of several, the last counts."""
        kept = {
            name: value
            for name, value in names.items()
            if not (value is None or value is Ellipsis or name in unwritten)
        }
        kept.update({name: names.get(name, _ABSENT) for name in self.sees[part] if name in self.reused})
        self._kept[part] = self._with_copies(part, kept)

    def finish(self, names: Mapping[str, Any]) -> None:
        """The script has ended. Only what differs from its final value is kept."""
        for part, kept in self._kept.items():
            self._kept[part] = {
                name: value for name, value in kept.items() if value is not names.get(name, _ABSENT)
            }
            self._final.update({name: names.get(name, _ABSENT) for name in self._kept[part]})

    def move_to(self, part: str, names: MutableMapping[str, Any]) -> list[str]:
        """Give the names their values at the part's place. Returns those that it sees and that are not final."""
        kept = self._with_copies(part, self._kept.get(part, {}))
        for name, value in {**self._final, **kept}.items():
            if value is _ABSENT:
                names.pop(name, None)
            else:
                names[name] = value
        return [name for name in self.sees.get(part, ()) if name in kept and name in names]

    def run(self, source: bytes | str, file_name: str, names: dict[str, Any]) -> None:
        """Run the course's own script as plain Python would, marking its places."""
        tree = ast.parse(source, file_name)
        for index, statement in enumerate(tree.body):
            if parts := marked_by(statement, self.sees):
                marking = ast.parse(f"[{PLACES}.mark(part, globals()) for part in {parts!r}]").body[0]
                tree.body[index] = ast.increment_lineno(marking, statement.lineno - 1)
        names[PLACES] = self
        exec(compile(tree, file_name, "exec", dont_inherit=True), names)
        self.finish(names)

    def _with_copies(self, part: str, values: dict[str, Any]) -> dict[str, Any]:
        seen = {
            name: values[name] for name in self.sees.get(part, ()) if values.get(name, _ABSENT) is not _ABSENT
        }
        together = _copy(seen)  # So that two names for one list stay so.
        if together is seen:
            together = {name: _copy(value) for name, value in seen.items()}
        return {**values, **together}


def _copy(value: Any) -> Any:
    """A generator or an open file cannot be copied, and is kept as it is."""
    try:
        return copy.deepcopy(value)
    except MemoryError:
        raise
    except Exception:
        return value
