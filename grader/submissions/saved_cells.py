"""A notebook's cells as a marker reads them: text, code and saved outputs. HTML and scripts are left out."""

from __future__ import annotations

import base64
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from grader.results import AnswerBlock
from grader.text import decode, plain_newlines

ANSWER_TAG = "answer:"
MAX_OUTPUT_CHARACTERS = 5000

_IMAGE_TYPES = ("image/png", "image/jpeg", "image/gif", "image/svg+xml")
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")
_ATTACHED = re.compile(r"!\[[^\]\n]{0,200}\]\(attachment:[^)\n]{0,200}\)")
_INLINE_IMAGE = re.compile(r"!\[[^\]\n]{0,200}\]\(data:(image/(?:png|jpeg|gif));base64,([\w+/=]+)\)")


@dataclass(frozen=True)
class SavedCell:
    """One cell of a notebook."""

    id: str
    is_code: bool
    source: str
    part: str
    """The part that its tag says it answers, if any."""
    outputs: tuple[AnswerBlock, ...] = ()
    """What it printed and drew, or the pictures pasted into it."""

    @property
    def words(self) -> str:
        """Equal for cells that differ only in spacing."""
        return " ".join(self.source.split())

    @property
    def has_image(self) -> bool:
        return any(block.kind == "image" for block in self.outputs)

    def blocks(self) -> list[AnswerBlock]:
        if not self.words:
            return list(self.outputs)
        return [AnswerBlock(kind="code" if self.is_code else "markdown", content=self.source), *self.outputs]


def saved_cells(content: bytes) -> list[SavedCell]:
    """The cells of a notebook that `code_cells` has found to be sound and within its limits."""
    text = decode(content, errors="replace")
    notebook = json.loads(text, strict=False) if text.strip() else {}
    sheets = _list(notebook.get("worksheets")) or [notebook]  # Format 3 had worksheets.
    return [_cell(_mapping(cell)) for sheet in sheets for cell in _list(_mapping(sheet).get("cells"))]


def _cell(cell: dict[str, Any]) -> SavedCell:
    metadata = _mapping(cell.get("metadata"))
    tags = [tag for tag in map(_text, _list(metadata.get("tags"))) if tag.startswith(ANSWER_TAG)]
    source = _text(cell.get("source") or cell.get("input"))
    is_code = cell.get("cell_type") == "code"
    outputs = [block for output in _list(cell.get("outputs")) for block in _output(_mapping(output))]
    if not is_code:
        pasted = [{kind: data} for kind, data in _INLINE_IMAGE.findall(source)]  # As Colab saves them.
        for bundle in [*_mapping(cell.get("attachments")).values(), *pasted]:
            outputs += _shown(_mapping(bundle))
        source = _ATTACHED.sub("", _INLINE_IMAGE.sub("", source))
    return SavedCell(
        id=_text(cell.get("id") or metadata.get("id")),
        is_code=is_code,
        source=source.rstrip().lstrip("\n"),
        part=tags[0].removeprefix(ANSWER_TAG) if tags else "",
        outputs=tuple(outputs),
    )


def _output(output: dict[str, Any]) -> Iterator[AnswerBlock]:
    if output.get("output_type") == "error":
        yield _printed(f"{_text(output.get('ename'))}: {_text(output.get('evalue'))}")
    elif "data" in output:
        yield from _shown(_mapping(output["data"]))
    elif output.get("name") != "stderr":  # Warnings name temporary files, which differ from run to run.
        yield from _shown({"image/png": output.get("png"), "text/plain": output.get("text")})


def _shown(bundle: dict[str, Any]) -> Iterator[AnswerBlock]:
    """The first form of an output that cannot act in a page."""
    for media_type in _IMAGE_TYPES:
        if data := _text(bundle.get(media_type)):
            if media_type == "image/svg+xml":
                data = base64.b64encode(data.encode()).decode()
            yield AnswerBlock(kind="image", content=re.sub(r"[^\w+/=]", "", data), media_type=media_type)
            return
    if text := _text(bundle.get("text/plain")).rstrip():
        yield _printed(text)
    elif any(bundle.values()):
        yield _printed("(An interactive output, which is not shown here.)")


def _printed(text: str) -> AnswerBlock:
    text = _ADDRESS.sub("", text)  # Or running the notebook again would make it a new answer.
    if len(text) > MAX_OUTPUT_CHARACTERS:
        half = MAX_OUTPUT_CHARACTERS // 2
        text = f"{text[:half]}\n... (the middle is left out) ...\n{text[-half:]}"
    return AnswerBlock(kind="output", content=text)


def _text(value: Any) -> str:
    text = "".join(line for line in _list(value) or [value] if isinstance(line, str))
    return plain_newlines(text.encode("utf-8", "replace").decode())


def _list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
