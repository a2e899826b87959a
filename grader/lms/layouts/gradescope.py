"""Gradescope's export: `submission_<id>` folders, and `submission_metadata.yml` to say whose they are."""

from __future__ import annotations

import base64
import re
from collections import Counter
from collections.abc import Sequence
from datetime import datetime

import yaml
from pydantic import TypeAdapter, ValidationError

from grader.course.course import Course
from grader.errors import GradeError
from grader.lms.layouts.attempts import DownloadedAttempt
from grader.submissions.nodes import UNREADABLE, Node

METADATA = "submission_metadata.yml"
MAX_METADATA_BYTES = 256 * 1024 * 1024


def sort(nodes: Sequence[Node], course: Course) -> list[DownloadedAttempt]:
    by_name = {node.name: node for node in nodes}
    if METADATA not in by_name or by_name[METADATA].kind != "file":
        return []
    records = {folder: _fields(record) for folder, record in _fields(_read(by_name[METADATA])).items()}
    people = [
        (folder, {key: _text(value) for key, value in _fields(submitter).items()})
        for folder, record in records.items()
        for submitter in _items(record.get("submitters")) or [None]
    ]
    bearers = Counter(sid for sid, _ in {(person.get("sid"), person.get("name")) for _, person in people})
    parse_time = TypeAdapter(datetime).validate_python
    attempts = []
    for folder, person in people:
        ids = {key: person[key] for key in ("email", "sid") if person.get(key)}
        student = ids.get("email") or (ids["sid"] if "sid" in ids and bearers[ids["sid"]] == 1 else folder)
        attempt = DownloadedAttempt(student, person.get("name", ""), ids, receipts=[by_name[METADATA]])
        if created := _text(records[folder].get("created_at")):
            try:
                attempt.received = course.localize(parse_time(re.sub(r" +(?=Z$|[+-]\d)", "", created)))
            except ValidationError:
                attempt.notes.append(f"The time `{created}` is in a form that is not known.")
        if folder in by_name:
            attempt.nodes.append(("", by_name[folder]))
        else:
            attempt.refusal = f"The export lists {folder} but lacks that folder; export it again."
        attempts.append(attempt)
    return attempts


def _read(node: Node) -> yaml.Node | None:
    if node.size() > MAX_METADATA_BYTES:
        raise GradeError(f"{METADATA} is larger than the limit of {MAX_METADATA_BYTES // 1024**2} MiB.")
    try:
        # Left as text: YAML would read the student number 00123 as an octal one.
        root: yaml.Node | None = yaml.compose(node.read(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except (yaml.YAMLError, *UNREADABLE):
        raise GradeError(f"{METADATA} is cut short or damaged; export the submissions again.") from None
    return root


def _fields(node: yaml.Node | None) -> dict[str, yaml.Node]:
    """Ruby writes its keys with a leading colon."""
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return {_text(key).removeprefix(":"): value for key, value in pairs}


def _items(node: yaml.Node | None) -> list[yaml.Node | None]:
    return list(node.value) if isinstance(node, yaml.SequenceNode) else []


def _text(node: yaml.Node | None) -> str:
    if not isinstance(node, yaml.ScalarNode) or (not node.style and node.value in ("~", "null")):
        return ""
    if (node.tag or "").endswith("binary"):
        return base64.b64decode(node.value + "==").decode("utf-8", "replace")
    return str(node.value).strip()
