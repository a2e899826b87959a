"""Which course a command means, and whether its code may run."""

from __future__ import annotations

import hashlib
import os
from pathlib import Path

import click


def bundled_root() -> Path:
    """The course that the wheel carries; in a checkout, the checkout itself."""
    package = Path(__file__).resolve().parent.parent
    return package / "bundled" if (package / "bundled").is_dir() else package.parent


def nearest_course(start: Path) -> Path | None:
    return next((folder for folder in (start, *start.parents) if (folder / "course.yaml").is_file()), None)


def config_folder() -> Path:
    """Where this user's trusted courses and tokens are kept."""
    import platformdirs  # `grade --help` does without it.

    # 0.1.0 asked click, which names another folder on a Mac where XDG_CONFIG_HOME is set.
    earlier = Path(click.get_app_dir("mlgrade"))
    if earlier.is_absolute() and earlier.is_dir():
        return earlier
    return platformdirs.user_config_path("mlgrade", appauthor=False, roaming=True)


def cache_folder() -> Path:
    """Where this user's results of slow work are kept. Anything in it can be made again."""
    import platformdirs

    return platformdirs.user_cache_path("mlgrade", appauthor=False)


def is_trusted(root: Path) -> bool:
    return root.resolve() == bundled_root() or any(marker.exists() for marker in _trust_markers(root))


def trust(root: Path) -> None:
    for marker in _trust_markers(root):
        marker.parent.mkdir(parents=True, exist_ok=True)
        marker.write_bytes(os.fsencode(root.resolve()))


def _trust_markers(root: Path) -> list[Path]:
    """Kept outside the folder, and made of what a submission cannot choose.

    The first outlasts edits to the course, and the second a move of the folder.
    """
    folder = root.stat()
    settings = (root / "course.yaml").stat()
    identities = [(root.resolve(), folder.st_ino), (folder.st_ino, settings.st_ino, settings.st_ctime_ns)]
    return [
        config_folder() / "trusted" / hashlib.sha256(ascii(each).encode()).hexdigest() for each in identities
    ]
