"""Reports as JSON."""

from __future__ import annotations

import json
from collections.abc import Iterable

from grader.results import SCHEMA, StaffReport, StudentReport


def to_json(reports: Iterable[StaffReport | StudentReport]) -> str:
    # ASCII only, so that it reads the same under any locale.
    return json.dumps({"schema": SCHEMA, "reports": [report.model_dump() for report in reports]})
