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
    return Path(click.get_app_dir("mlgrade"))


def is_trusted(root: Path) -> bool:
    return root.resolve() == bundled_root() or _trust_marker(root).exists()


def trust(root: Path) -> None:
    marker = _trust_marker(root)
    marker.parent.mkdir(parents=True, exist_ok=True)
    marker.write_bytes(os.fsencode(root.resolve()))


def _trust_marker(root: Path) -> Path:
    # Kept outside the folder, where a submission cannot bring its own.
    return config_folder() / "trusted" / hashlib.sha256(os.fsencode(root.resolve())).hexdigest()
