"""The files of an export, read within limits. Nothing is unpacked to disk and no link is followed."""

from __future__ import annotations

import io
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from grader.errors import GradeError
from grader.submissions.nodes import UNREADABLE, Node, OnDisk
from grader.submissions.reading import MAX_FOLDER_DEPTH, MAX_NAMES, MIB, open_zip
from grader.text import escape_controls

MAX_FILE_BYTES = 64 * MIB
MAX_READ_BYTES = 256 * MIB
"""All the XML and figures that are read from one export."""
MAX_ELEMENTS = 1_000_000
MAX_XML_DEPTH = 100
MAX_QUESTIONS = 10_000


class Export:
    """One XML file, or a zip or folder of them with their figures."""

    def __init__(self, path: Path) -> None:
        self.files: dict[str, Node] = {}
        self._name = escape_controls(path.name)
        self._names = 0
        self._bytes = 0
        self._elements = 0
        self._questions = 0
        try:
            node: Node = OnDisk.named_by_user(path)
            if node.kind == "file" and path.suffix.lower() != ".xml":
                node = open_zip(node)
            self._list(node, "" if node.kind == "folder" else node.name)
        except OSError as error:
            raise GradeError(f"Cannot read {self._name}: {error.strerror}.") from None
        except UNREADABLE as error:
            raise GradeError(f"Cannot open {self._name} as a zip ({error}); export it again.") from None

    def _list(self, node: Node, path: str) -> None:
        self._names += 1
        if self._names > MAX_NAMES or path.count("/") > MAX_FOLDER_DEPTH:
            raise GradeError(
                f"{self._name} holds more than {MAX_NAMES:,} files, or folders more than "
                f"{MAX_FOLDER_DEPTH} deep; export only the quizzes."
            )
        if node.kind == "file":
            self.files[path] = node
        elif node.kind == "folder":
            for child in node.children():
                if not child.name.startswith((".", "__MACOSX")):
                    self._list(child, f"{path}/{child.name}".lstrip("/"))

    def count_questions(self, more: int) -> None:
        """Add to the questions met so far. A bank counts again for each group that draws from it."""
        self._questions += more
        if self._questions > MAX_QUESTIONS:
            raise GradeError(
                f"{self._name} holds more than {MAX_QUESTIONS:,} questions; export fewer at a time."
            )

    def read(self, path: str) -> bytes:
        node = self.files[path]
        name = escape_controls(path)
        self._bytes += node.size()
        if node.size() > MAX_FILE_BYTES or self._bytes > MAX_READ_BYTES:
            raise GradeError(
                f"{name} passes the limit of {MAX_FILE_BYTES // MIB} MiB for one file, or "
                f"{MAX_READ_BYTES // MIB} MiB for all; export fewer questions at a time."
            )
        try:
            return node.read()
        except UNREADABLE as error:
            raise GradeError(
                f"Cannot read {name} ({escape_controls(str(error))}); export it again."
            ) from None

    def xml(self, path: str) -> Element:
        """The file's root, with namespaces taken off the tags."""
        name = escape_controls(path)
        try:
            return self._parse(self.read(path).lstrip(), name)
        except DefusedXmlException:
            raise GradeError(f"{name} declares XML entities, which no export has; it is not read.") from None
        except (ParseError, LookupError, ValueError) as error:
            raise GradeError(
                f"{name} is not valid XML in the encoding it states ({error}); export it again."
            ) from None

    def _parse(self, content: bytes, name: str) -> Element:
        depth = 0
        element: Element
        for event, element in iterparse(io.BytesIO(content), events=("start", "end")):
            if event == "end":
                depth -= 1
                element.tag = element.tag.rpartition("}")[2]
                if element.tag == "question" or element.find("presentation") is not None:
                    self.count_questions(1)
                continue
            depth += 1
            self._elements += 1
            if depth > MAX_XML_DEPTH or self._elements > MAX_ELEMENTS:
                raise GradeError(
                    f"{name} passes the limit of {MAX_ELEMENTS:,} XML elements, nested at most "
                    f"{MAX_XML_DEPTH} deep; export fewer questions at a time."
                )
        return element


def text_at(element: Element, path: str, default: str = "") -> str:
    return (element.findtext(path) or "").strip() or default
