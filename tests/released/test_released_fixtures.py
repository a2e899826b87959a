"""The fixtures stand for files that users already have, so they are never remade."""

import hashlib
from pathlib import Path

HERE = Path(__file__).parent


def test_no_fixture_was_changed_added_or_removed():
    """If this fails, restore the files from git. It is the code that has to change, not the checksums."""
    lines = (HERE / "650bab1.sha256").read_text(encoding="utf-8").splitlines()
    pinned = {name: digest for digest, name in map(str.split, lines)}
    found = {
        path.relative_to(HERE).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in (HERE / "650bab1").rglob("*")
        if path.is_file()
    }
    assert found == pinned
