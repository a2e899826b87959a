"""One student's folder, zip, file or upload, read into memory within stated limits.

Only code, notebooks, answer sheets and zips can get a submission refused. Other files are kept while
there is room and otherwise passed over, unread.
"""

from __future__ import annotations

import io
import re
import weakref
import zipfile
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from posixpath import basename, dirname, join, splitext
from typing import IO, Any

from grader.errors import GradeError
from grader.submission import Submission
from grader.submissions.filenames import is_junk, is_workspace, read_name
from grader.submissions.handouts import is_lesson_material
from grader.submissions.nodes import OUTSIDE, ZIP_ERRORS, CannotOpen, Node, OnDisk, memory_folder, zip_folder
from grader.text import counted, escape_controls, listed

MIB = 1024 * 1024
MAX_SOURCE_BYTES = 1 * MIB
"""A script or an answer sheet."""
MAX_NOTEBOOK_BYTES = 32 * MIB
MAX_WORK_BYTES = 64 * MIB
"""All scripts, notebooks and sheets together."""
MAX_WORK_FILES = 2_000
MAX_DATA_BYTES = 8 * MIB
"""All other files together; what does not fit is passed over."""
MAX_DATA_FILES = 500
MAX_NAMES = 100_000
"""Files and folders of any kind."""
MAX_FOLDER_DEPTH = 32
MAX_ZIP_DEPTH = 3
MAX_INNER_ZIP_BYTES = 256 * MIB
"""Zips inside zips, together: they have to be held in memory."""
MAX_ZIP_INDEX_BYTES = 12 * MIB
MAX_UNPACKED_BYTES = 256 * MIB
MAX_EXPANSION = 20
"""Zips are refused when they claim both more than MAX_UNPACKED_BYTES and this many times their size."""

OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".tar.gz", ".tgz", ".tar.xz", ".tar.bz2")
_VENV_CONTENTS = ("pyvenv.cfg", "bin", "etc", "include", "lib", "lib64", "share", "Include", "Lib", "Scripts")
_NAMES_SHOWN = 5


class _Refused(Exception):
    """The text is the submission's refusal."""


def read_submission(path: Path, student: str | None = None) -> Submission:
    """Read a folder, zip or file. A submission past a limit comes back with a `refusal` and no files."""
    try:
        node = OnDisk.named_by_user(path)
    except OSError as error:
        raise GradeError(f"Cannot read the submission {path}: {error.strerror}.") from None
    name = node.name if node.kind == "folder" else splitext(node.name)[0]
    found = read_nodes(student or name, [("", node)])
    return replace(found, identified=student is not None)


def from_upload(student: str, files: Mapping[str, bytes]) -> Submission:
    return read_nodes(student, [("", memory_folder(files))])


def read_nodes(student: str, nodes: Sequence[tuple[str, Node]]) -> Submission:
    """Read each node under the path given with it. Under "", a folder or zip is the submission's root."""
    with ExitStack() as open_zips:
        reader = _Reader(open_zips)
        try:
            for path, node in nodes:
                if node.kind in ("link", "special") and len(nodes) == 1 and not path:
                    raise _Refused(f"{_shown(node.name)} is {_oddity(node)}; hand in the files themselves.")
                reader.visit(path, node, zip_depth=0)
            files = reader.read()
        except _Refused as refusal:
            return Submission(student, refusal=str(refusal))
    return Submission(student, files, notes=tuple(reader.notes()), passed_over=tuple(reader.left_out))


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def open_zip(node: Node) -> Node:
    """A zip as a folder, open for as long as its files are in use. Raises one of `nodes.UNREADABLE`."""
    stream = node.open() if node.packed_size() is None else io.BytesIO(node.read())
    with ExitStack() as on_failure:
        on_failure.enter_context(stream)
        archive = _bounded_archive(stream)
        on_failure.pop_all()
    weakref.finalize(archive, stream.close)
    return zip_folder(node.name, archive)


def _bounded_archive(stream: IO[bytes]) -> zipfile.ZipFile:
    index = _IndexLimit(stream)
    archive = zipfile.ZipFile(index)
    index.lift()
    return archive


class _Reader:
    """Lists everything first, so that each limit is met before the bytes that would break it are read."""

    def __init__(self, open_zips: ExitStack) -> None:
        self.open_zips = open_zips
        self.work: list[tuple[str, Node]] = []
        self.data: list[tuple[str, Node]] = []
        self.unopened: list[str] = []
        """Why each archive that may hold work could not be looked into."""
        self.not_files: list[str] = []
        self.left_out: list[str] = []
        self.names = 0
        self.unpacked = 0
        self.packed = 0
        self.inner_zip_bytes = 0

    def visit(self, path: str, node: Node, zip_depth: int) -> None:
        shown = path or node.name
        if node.kind == "folder":
            with _reading(shown):
                children = node.children()
            self._visit_folder(path, children, zip_depth)
        elif node.kind != "file":
            self.not_files.append(shown)
        else:
            self._count_expansion(shown, node)
            if is_zip(shown):
                self._visit_zip(path, node, zip_depth)
            elif shown.lower().endswith(OTHER_ARCHIVES):
                self.unopened.append(f"{_shown(shown)} is an archive of a kind that is not read; use a zip.")
            elif read_name(basename(shown)).form:
                self.work.append((shown, node))
            else:
                self.data.append((shown, node))

    def _visit_folder(self, path: str, children: list[Node], zip_depth: int) -> None:
        names = {child.name for child in children}
        if OUTSIDE in names:
            raise _Refused("The submission has a path that leads out of it (../ or /); zip the folder again.")
        if path and "conda-meta" in names:
            return
        self.names += len(children)
        if self.names > MAX_NAMES:
            raise _Refused(f"The submission has more than the limit of {MAX_NAMES:,} files and folders.")
        if path.count("/") >= MAX_FOLDER_DEPTH:
            raise _Refused(f"The submission's folders nest deeper than the limit of {MAX_FOLDER_DEPTH}.")
        # Not the whole folder: `python -m venv .` makes the student's own an environment.
        skipped = _VENV_CONTENTS if "pyvenv.cfg" in names else ()
        # A zip at the top of a workspace is an earlier hand-in of the same work.
        skips_zips = is_workspace(names)
        for child in children:
            if not (is_junk(child.name) or child.name in skipped or (skips_zips and is_zip(child.name))):
                self.visit(join(path, child.name), child, zip_depth)

    def _count_expansion(self, path: str, node: Node) -> None:
        if (packed := node.packed_size()) is not None:
            self.unpacked += node.size()
            self.packed += packed
            if self.unpacked > max(MAX_UNPACKED_BYTES, MAX_EXPANSION * self.packed):
                raise _Refused(
                    f"With {_shown(path)}, the zip unpacks to more than the limit of "
                    f"{_size(MAX_UNPACKED_BYTES)}; leave large files out."
                )

    def _visit_zip(self, path: str, node: Node, zip_depth: int) -> None:
        shown = path or node.name
        if zip_depth >= MAX_ZIP_DEPTH:
            raise _Refused(f"{_shown(shown)} is past the limit of {MAX_ZIP_DEPTH} zips inside one another.")
        try:
            with _reading(shown):
                stream = self.open_zips.enter_context(self._seekable(node))
                archive = _bounded_archive(stream)
        except _Refused as refusal:
            self.unopened.append(str(refusal))
            return
        # Counted here as well, since names inside ignored folders cost time to list too.
        self.names += len(archive.infolist()) // 2
        self._visit_folder(path, zip_folder(node.name, archive).children(), zip_depth + 1)

    def _seekable(self, node: Node) -> IO[bytes]:
        if (packed := node.packed_size()) is None:
            return node.open()
        if self.inner_zip_bytes + max(node.size(), packed) > MAX_INNER_ZIP_BYTES:
            raise CannotOpen(f"is larger than the limit of {_size(MAX_INNER_ZIP_BYTES)}")
        self.inner_zip_bytes += max(node.size(), packed)
        return io.BytesIO(node.read())

    def read(self) -> dict[str, bytes]:
        self._check_work()
        files: dict[str, bytes] = {}
        for path, node in self.work:
            with _reading(path):
                _add(files, path, node.read())
        room = MAX_DATA_BYTES
        code_folders = {dirname(path) for path in files if read_name(basename(path)).form != "sheet"}
        self.data.sort(key=lambda each: _distance_from_code(each[0], code_folders, files))
        for path, node in self.data[:MAX_DATA_FILES]:
            try:
                with _reading(path):
                    if _cost(node) > room:
                        raise CannotOpen
                    room -= _cost(node)
                    _add(files, path, node.read())
            except _Refused:
                self.left_out.append(path)
        self.left_out += [path for path, _ in self.data[MAX_DATA_FILES:]]
        return files

    def _check_work(self) -> None:
        forms = [read_name(basename(path)).form for path, _ in self.work]
        # Beside code, such an archive is a data set. Without code, it is where the work is.
        if self.unopened and not {"script", "notebook"} & set(forms):
            raise _Refused(self.unopened[0])
        if len(self.work) > MAX_WORK_FILES:
            raise _Refused(f"The submission has more than the limit of {MAX_WORK_FILES:,} files of code.")
        total = 0
        for (path, node), form in zip(self.work, forms, strict=True):
            limit = MAX_NOTEBOOK_BYTES if form == "notebook" else MAX_SOURCE_BYTES
            advice = "clear its outputs" if form == "notebook" else "keep data out of it"
            with _reading(path):
                total += _cost(node)
            if node.size() > limit:
                raise _Refused(f"{_shown(path)} is larger than the limit of {_size(limit)}; {advice}.")
        if total > MAX_WORK_BYTES:
            raise _Refused(f"The submission's code is larger than the limit of {_size(MAX_WORK_BYTES)}.")

    def notes(self) -> Iterator[str]:
        yield from self.unopened[:_NAMES_SHOWN]
        if self.not_files:
            yield f"Links and special files are never read: {_some(self.not_files)}."
        if self.left_out:
            yield f"Passed over as too large, too many or unreadable: {_some(self.left_out)}."
        if self.data and not self.work:
            yield f"There is no code, notebook or answer sheet, only {_some([p for p, _ in self.data])}."


class _IndexLimit(io.RawIOBase):
    """zipfile reads an archive's whole index in one call, of a size that the archive chooses."""

    def __init__(self, stream: IO[bytes]) -> None:
        self.stream = stream
        self.limited = True

    def lift(self) -> None:
        self.limited = False

    def read(self, size: int = -1) -> bytes:
        if self.limited and size > MAX_ZIP_INDEX_BYTES:
            raise CannotOpen(f"has a list of files longer than the limit of {_size(MAX_ZIP_INDEX_BYTES)}")
        return self.stream.read(size)

    def seek(self, *position: Any) -> int:
        return self.stream.seek(*position)

    def seekable(self) -> bool:
        return True

    def tell(self) -> int:
        return self.stream.tell()


@contextmanager
def _reading(path: str) -> Iterator[None]:
    try:
        yield
    except CannotOpen as error:
        raise _Refused(f"{_shown(path)} {error}.") from None
    except OSError as error:
        raise _Refused(f"{_shown(path)} cannot be read: {error.strerror or 'it is damaged'}.") from None
    except ZIP_ERRORS:
        raise _Refused(f"{_shown(path)} is cut short or damaged; zip the work again.") from None


def _add(files: dict[str, bytes], path: str, content: bytes) -> None:
    """An archive can hold one name twice. Both are kept, so that neither is picked in silence."""
    stem, ending = splitext(path)
    if files.setdefault(path, content) != content:
        files[f"{stem} ({len(files) + 1}){ending}"] = content


def _distance_from_code(path: str, code_folders: set[str], work: Container[str]) -> tuple[bool, bool, int]:
    """The order in which other files get room: first those that code is most likely to open."""
    folders = [path[: match.start()] for match in re.finditer("/", path)]
    is_below_code = not code_folders.isdisjoint(["", *folders])
    return is_lesson_material(path, work), not is_below_code, len(folders)


def _cost(node: Node) -> int:
    return max(node.size(), node.packed_size() or 0)


def _oddity(node: Node) -> str:
    return "a link, and links are never followed" if node.kind == "link" else "not an ordinary file"


def _size(limit: int) -> str:
    return f"{limit // MIB} MiB"


def _shown(path: str) -> str:
    return escape_controls(path, 200).replace("\n", " ")


def _some(paths: Sequence[str]) -> str:
    names = [_shown(path) for path in paths[:_NAMES_SHOWN]]
    if len(paths) > _NAMES_SHOWN:
        names.append(counted(len(paths) - _NAMES_SHOWN, "other file"))
    return listed(names)
