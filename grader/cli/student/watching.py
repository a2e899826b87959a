"""Waiting for the next save, for `grade check --watch`."""

from __future__ import annotations

from collections.abc import Callable, Collection
from contextlib import closing, suppress
from pathlib import Path

import watchfiles

QUIET_MILLISECONDS = 5
"""A save is over when nothing has changed for this long."""
WAKE_MILLISECONDS = 20
"""How soon after the watch begins an earlier save is looked for."""


def wait_for_save(work: Collection[Path], was_saved_already: Callable[[], bool]) -> None:
    """Return when one of these files is saved, or when a file comes or goes beside one or in one of these folders.

    `was_saved_already` is asked once the watch has begun, so that a save made before that is not missed.
    """
    # Work in a zip has a path below the zip, and a file that an editor is replacing may be absent just now.
    places = {_nearest_existing(path.resolve()) for path in work}
    files = {place for place in places if not place.is_dir()}
    folders = (places - files) | {file.parent for file in files}

    def is_save(change: watchfiles.Change, path: str) -> bool:
        return change != watchfiles.Change.modified or Path(path) in files

    saves = watchfiles.watch(
        *folders,
        watch_filter=is_save,
        recursive=False,  # A workspace may hold a virtual environment, with thousands of folders.
        step=QUIET_MILLISECONDS,
        rust_timeout=WAKE_MILLISECONDS,
        yield_on_timeout=True,
    )
    with closing(saves), suppress(FileNotFoundError):  # A folder that has just gone is a change too.
        if next(saves) or was_saved_already():
            return
        for changes in saves:
            if changes:
                return


def _nearest_existing(path: Path) -> Path:
    return next(place for place in (path, *path.parents) if place.exists())
