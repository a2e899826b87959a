"""Writing a file that someone will rely on."""

import os
import secrets
from pathlib import Path


def write_whole(path: Path, content: bytes, private: bool = False) -> None:
    """Write all of the content, or leave the file as it was. Only its owner can read a `private` one."""
    try:
        if path.exists() and not path.is_file():  # Such as /dev/stdout, which must not be replaced.
            path.write_bytes(content)
        else:
            _replace(path.resolve(), content, private)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def _replace(path: Path, content: bytes, private: bool) -> None:
    mode = 0o666
    if private:
        mode = 0o600
    elif path.exists():
        mode = path.stat().st_mode & 0o777
    partial = path.with_name(f".{secrets.token_hex(8)}.partial")
    try:
        partial.touch(mode, exist_ok=False)
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
