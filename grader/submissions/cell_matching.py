"""Which cells of a student's notebook answer which part, whatever was added, moved, retyped or stripped."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from operator import attrgetter

from grader.submissions.excerpts import marked_block
from grader.submissions.saved_cells import SavedCell

MIN_SHARED_WORDS = 0.75
"""A cell that still has this share of a handed-out cell's words is taken for that cell, reworded."""
MIN_WORDS_TO_RECOGNISE = 4


class CellMatch:
    """A student's cells, each paired with the handed-out cell that it was, or placed beside one."""

    def __init__(self, cells: Sequence[SavedCell], handed_out: Sequence[SavedCell]) -> None:
        self.all_cells = cells
        self.has_handout = bool(handed_out)
        self._handed_out = handed_out
        self._given_words = {"", *(cell.words for cell in handed_out)}
        self._given_outputs = {block.content for cell in handed_out for block in cell.outputs}
        self._origins: dict[int, int] = {}
        self._pair_by(attrgetter("id"))
        self._pair_by(attrgetter("part"))
        self._pair_by(attrgetter("words"))
        self._pair_reworded()
        self._parts: dict[str, list[SavedCell]] = defaultdict(list)
        self._strays: list[SavedCell] = []
        self._place_all()

    def cells_of(self, part: str) -> list[SavedCell]:
        """The part's answer cells, and those that the student wrote beside them."""
        return self._parts.get(part, [])

    def is_written(self, cell: SavedCell) -> bool:
        """Whether the cell holds anything that was not handed out."""
        is_pasted = not cell.is_code and not self._given_outputs.issuperset(
            each.content for each in cell.outputs
        )
        return cell.words not in self._given_words or is_pasted

    def strays(self) -> list[SavedCell]:
        """What the student added far from any answer cell. With nothing handed out, that cannot be told."""
        return self._strays if self.has_handout else []

    def with_marker(self, part: str) -> list[SavedCell]:
        """The code cells that have the part's marked block, as in a notebook that was made from a script."""
        return [
            cell for cell in self.all_cells if cell.is_code and marked_block(cell.source, part) is not None
        ]

    def _pair_by(self, key: Callable[[SavedCell], str]) -> None:
        """Pair, in order, cells with the same key, where both notebooks have equally many of them."""
        taken = set(self._origins.values())
        given = defaultdict(list)
        for origin, cell in enumerate(self._handed_out):
            if origin not in taken and key(cell):
                given[key(cell)].append(origin)
        own = defaultdict(list)
        for index, cell in enumerate(self.all_cells):
            if index not in self._origins:
                own[key(cell)].append(index)
        for value, origins in given.items():
            if len(own[value]) == len(origins):
                self._origins.update(zip(own[value], origins, strict=True))

    def _pair_reworded(self) -> None:
        taken = set(self._origins.values())
        free = {
            index: set(cell.words.split())
            for index, cell in enumerate(self.all_cells)
            if index not in self._origins
        }
        for origin, given in enumerate(self._handed_out):
            words = set(given.words.split())
            if origin in taken or given.part or len(words) < MIN_WORDS_TO_RECOGNISE:
                continue
            shared = {
                index: len(words & own)
                for index, own in free.items()
                if self.all_cells[index].is_code == given.is_code
            }
            best = max(shared, key=shared.__getitem__, default=None)
            if best is not None and shared[best] >= MIN_SHARED_WORDS * len(words):
                self._origins[best] = origin
                del free[best]

    def _place_all(self) -> None:
        taken = set(self._origins.values())
        place = -1
        for index, cell in enumerate(self.all_cells):
            origin = self._origins.get(index)
            if origin is None and (cell.words or cell.outputs):
                origin = next((each for each in self._gap(place, taken) if self._could_be(cell, each)), None)
            if origin is None:
                self._place_added(cell, place, taken)
                continue
            taken.add(origin)
            place = origin
            if part := self._part_at(origin):
                self._parts[part].append(cell)
            elif self._has_grown(cell, origin) and (part := self._part_at(origin + 1)):
                self._parts[part].append(cell)  # The answer was typed into the question's own cell.

    def _has_grown(self, cell: SavedCell, origin: int) -> bool:
        is_longer = cell.has_image or len(cell.words) > len(self._handed_out[origin].words)
        return is_longer and not cell.is_code and self.is_written(cell)

    def _place_added(self, cell: SavedCell, place: int, taken: set[int]) -> None:
        if not self.is_written(cell):
            return
        nearby = [place, *self._gap(place, taken), place + 1]
        part = next(filter(None, map(self._part_at, nearby)), cell.part)
        (self._parts[part] if part else self._strays).append(cell)

    def _gap(self, place: int, taken: set[int]) -> range:
        """The handed-out cells straight after `place` that have not been found."""
        end = place + 1
        while end < len(self._handed_out) and end not in taken:
            end += 1
        return range(place + 1, end)

    def _could_be(self, cell: SavedCell, origin: int) -> bool:
        given = self._handed_out[origin]
        return cell.is_code == given.is_code and (given.is_code or bool(given.part))

    def _part_at(self, origin: int) -> str:
        return self._handed_out[origin].part if 0 <= origin < len(self._handed_out) else ""
