"""Folders, zips and uploads seen as one kind of tree. Links are never followed and nothing is extracted."""

from __future__ import annotations

import io
import os
import re
import stat
import struct
import unicodedata
import zipfile
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import IO, Literal

NodeKind = Literal["file", "folder", "link", "special"]

OUTSIDE = ".."
"""The name of any step in an archive that leads out of it."""

_KINDS: dict[int, NodeKind] = {stat.S_IFDIR: "folder", stat.S_IFREG: "file"}
_UTF8_NAME_FLAG = 0x800
_ENCRYPTED_FLAG = 0x1
_UNICODE_PATH_FIELD = 0x7075
_SAFE_OPEN = sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))


class CannotOpen(Exception):
    """The text completes a sentence that starts with the file's name."""


ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, RuntimeError, OverflowError)
UNREADABLE = (CannotOpen, OSError, *ZIP_ERRORS)


class Node(ABC):
    """A file or folder that has been listed, and is read only when asked."""

    name: str
    kind: NodeKind

    def children(self) -> list[Node]:
        return []

    @abstractmethod
    def size(self) -> int: ...

    def packed_size(self) -> int | None:
        """For a file in a zip, the bytes that it takes there."""
        return None

    @abstractmethod
    def open(self) -> IO[bytes]: ...

    def read(self) -> bytes:
        """Never more than `size()` bytes, whatever the content turns out to be."""
        with self.open() as stream:
            return stream.read(self.size() + 1)[: self.size()]


class OnDisk(Node):
    """An entry of a real folder."""

    def __init__(self, path: str, name: str, kind: NodeKind) -> None:
        self.path = path
        self.kind = kind
        self.name = _composed(os.fsencode(name).decode("utf-8", "backslashreplace"))
        self._size: int | None = None

    @classmethod
    def named_by_user(cls, path: Path) -> OnDisk:
        """The only link that is followed is one typed on the command line."""
        kind = _KINDS.get(stat.S_IFMT(path.stat().st_mode), "special")
        return cls(str(path.resolve()), Path(os.path.abspath(path)).name, kind)

    def children(self) -> list[Node]:
        with os.scandir(self.path) as entries:
            found: list[Node] = [OnDisk(entry.path, entry.name, _kind_on_disk(entry)) for entry in entries]
        return sorted(found, key=lambda node: node.name)

    def size(self) -> int:
        if self._size is None:
            self._size = os.lstat(self.path).st_size
        return self._size

    def open(self) -> IO[bytes]:
        stream = os.fdopen(os.open(self.path, os.O_RDONLY | _SAFE_OPEN), "rb")
        if not stat.S_ISREG(os.fstat(stream.fileno()).st_mode):  # Swapped since it was listed.
            stream.close()
            raise CannotOpen("is not an ordinary file")
        return stream


class InMemory(Node):
    """An uploaded file."""

    kind = "file"

    def __init__(self, name: str, content: bytes) -> None:
        self.name = name
        self.content = content

    def size(self) -> int:
        return len(self.content)

    def open(self) -> IO[bytes]:
        return io.BytesIO(self.content)


class InZip(Node):
    """A member of an open archive."""

    def __init__(self, archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> None:
        self.archive = archive
        self.info = info
        self.name = ""
        mode = stat.S_IFMT(info.external_attr >> 16)
        # Piping into `zip` marks an ordinary member as a FIFO; in an archive, only links are special.
        self.kind = "link" if mode == stat.S_IFLNK else "file"

    def size(self) -> int:
        return self.info.file_size

    def packed_size(self) -> int:
        return self.info.compress_size

    def open(self) -> IO[bytes]:
        if self.info.flag_bits & _ENCRYPTED_FLAG:
            raise CannotOpen("is protected by a password")
        # zipfile bounds what it inflates at a time, but not what bzip2 or LZMA expand to.
        if self.info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise CannotOpen("is not compressed by the usual zip method (deflate)")
        return self.archive.open(self.info)


class Listed(Node):
    """A folder known from the paths below it, which are split only as far as they are asked for."""

    kind = "folder"

    def __init__(self, name: str, below: Iterable[tuple[str, Node | None]] = ()) -> None:
        self.name = name
        self.below = list(below)

    def children(self) -> list[Node]:
        folders: dict[str, Listed] = {}
        files: list[Node] = []
        for path, node in self.below:
            step, slash, rest = path.partition("/")
            if slash:
                if step not in folders:
                    folders[step] = Listed(step)
                folders[step].below.append((rest, node))
            elif node is not None:
                node.name = step
                files.append(node)
        return sorted([*files, *folders.values()], key=lambda node: node.name)

    def size(self) -> int:
        return 0

    def open(self) -> IO[bytes]:
        raise CannotOpen("is a folder")


def zip_folder(name: str, archive: zipfile.ZipFile) -> Listed:
    paths = ((_tidy(_member_name(info)), info) for info in archive.infolist())
    return Listed(
        name,
        ((path, None if path.endswith("/") else InZip(archive, info)) for path, info in paths if path),
    )


def memory_folder(files: Mapping[str, bytes]) -> Listed:
    return Listed("", ((_tidy(path), InMemory("", content)) for path, content in files.items()))


def has_old_names(archive: zipfile.ZipFile) -> bool:
    """Whether a name at the top of the archive, or just below, is in a code page that it does not state."""
    return any(
        _unicode_name(info) is None and not "".join(info.filename.split("/")[:2]).isascii()
        for info in archive.infolist()
    )


def _member_name(info: zipfile.ZipInfo) -> str:
    # Windows writes its own DOS code page. In Western Europe that is 850, whose letters include all of 437's.
    return _unicode_name(info) or info.filename.encode("cp437", "replace").decode("cp850")


def _unicode_name(info: zipfile.ZipInfo) -> str | None:
    """The member's name, if the archive holds it as Unicode."""
    if info.flag_bits & _UTF8_NAME_FLAG or info.filename.isascii():
        return info.filename
    stored = info.orig_filename.encode("cp437")
    with suppress(UnicodeError):
        # 7-Zip and WinRAR add the name as UTF-8. macOS and Info-ZIP write UTF-8 without saying so.
        return (_added_name(info.extra, stored) or stored).decode("utf-8").partition("\0")[0]
    return None


def _added_name(extra: bytes, stored: bytes) -> bytes:
    """The Unicode Path among a member's extra fields, if it was made for the name that is stored."""
    start = b"\x01" + struct.pack("<I", zlib.crc32(stored))
    offset = 0
    while offset + 4 <= len(extra):
        kind, size = struct.unpack_from("<HH", extra, offset)
        content = extra[offset + 4 : offset + 4 + size]
        if kind == _UNICODE_PATH_FIELD and content.startswith(start):
            return content.removeprefix(start)
        offset += 4 + size
    return b""


def _tidy(path: str) -> str:
    path = _composed(path.encode("utf-8", "replace").decode("utf-8"))
    path = re.sub(r"(?:^|(?<=/))(?:\./+)+|(?<=/)/+", "", path.replace("\\", "/"))
    return "" if path == "/" else re.sub(r"^(?:[A-Za-z]:)?/", f"{OUTSIDE}/", path)


def _composed(name: str) -> str:
    """macOS stores `ë` as two characters."""
    return unicodedata.normalize("NFC", name)


def _kind_on_disk(entry: os.DirEntry[str]) -> NodeKind:
    if entry.is_symlink():
        return "link"
    if entry.is_dir():
        return "folder"
    return "file" if entry.is_file() else "special"
