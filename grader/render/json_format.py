"""Reports as JSON."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator

from grader.results import SCHEMA, StaffReport, StudentReport


def to_json(reports: Iterable[StaffReport | StudentReport]) -> str:
    return "".join(json_pieces(reports))


def json_pieces(reports: Iterable[StaffReport | StudentReport]) -> Iterator[str]:
    """The text a report at a time, so that a class need not be held in memory."""
    yield f'{{"schema": {json.dumps(SCHEMA)}, "reports": ['
    for index, report in enumerate(reports):
        # ASCII only, so that it reads the same under any locale.
        yield (", " if index else "") + json.dumps(report.model_dump())
    yield "]}"
