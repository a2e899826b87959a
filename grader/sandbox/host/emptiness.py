"""Where the code gave a check nothing to look at, although the reference did. A pass there must be confirmed."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from grader.sandbox.host.conduct import Step, with_junk

Place = tuple[Step, ...]
"""The name of what gave a result, and the steps to a member of that result."""

_ENTRIES: Place = ("an entry of an object",)


class Emptiness:
    """The empty places of one run of a check. At a `spoiled` place, the check gets junk instead."""

    def __init__(self, spoiled: frozenset[Place]) -> None:
        self.spoiled = spoiled
        self._places: set[Place] = set()
        self._has_entries = False
        self._unfilled: list[Any] = []
        self._owners: defaultdict[str, dict[bool, set[int]]] = defaultdict(lambda: defaultdict(set))
        """For each method or attribute, by whether it was empty: the ids of the classes that gave it."""

    def is_spoiled(self, place: Place) -> bool:
        """Note an empty place. Whether the check is to get junk there."""
        self._places.add(place)
        return place in self.spoiled

    def note_owner(self, label: str, owner: type, value: Any) -> None:
        self._owners[label][with_junk(value) is not None].add(id(owner))

    def note_entry(self) -> None:
        """One entry of any object will do, since right answers nest their objects differently."""
        self._has_entries = True

    def lacks_entry(self, container: Any = None) -> bool:
        """Note an object with no entry, or an empty `container` in its place. Whether the check is to get junk."""
        if self._has_entries:
            return False
        self._unfilled.append(container)
        self._has_entries = self.is_spoiled(_ENTRIES)
        return self._has_entries

    def note_change(self, value: Any) -> None:
        if any(each is value for each in self._unfilled):
            self.note_entry()

    def doubtful_places(self) -> frozenset[Place]:
        """Ask when the check has ended, before anything is undone."""
        places = self._places.copy()
        was_filled = any(each is not None and with_junk(each) is None for each in self._unfilled)
        if self._has_entries or was_filled:
            places.discard(_ENTRIES)
        for label, owners in self._owners.items():
            # A class that the reference lacks, such as a layer with no parameters, may always be empty.
            if owners[False] and owners[False].isdisjoint(owners[True]):
                places.discard((label,))
        return frozenset(places)
