from datetime import datetime, timezone

import pytest

from tests.gradebook.term import Term


@pytest.fixture
def term(tmp_path, monkeypatch):
    # After the deadlines in these tests, whatever this machine's clock says.
    for module in ("store", "filling"):
        monkeypatch.setattr(
            f"grader.gradebook.{module}.now", lambda: datetime(2027, 1, 1, tzinfo=timezone.utc)
        )
    term = Term(tmp_path / "course")
    with term.book:
        yield term
