"""A site and its LMS, new for each test."""

from contextlib import ExitStack

import pytest

from tests.lti.campus import Campus
from tests.lti.lms import running_lms
from tests.term.sample_term import Term
from tests.web.hosting import in_days


@pytest.fixture
def campus_for(tmp_path, monkeypatch):
    monkeypatch.setattr("grader.term.lti.connection.PAUSE_SECONDS", 3600)  # The tests call each round.
    # Results are put straight into the gradebook, so no worker is needed.
    monkeypatch.setattr("grader.term.queues.GradingQueues.start", lambda _: None)
    with ExitStack() as stack:

        def make(kind="canvas", term=None):
            if term is None:
                term = Term(tmp_path / "course")
                term.assign(hw1=f"items: [scaling], due: {in_days(5)}")
            stack.enter_context(term.book)
            lms = stack.enter_context(running_lms() if kind == "canvas" else running_lms(issuer=None))
            campus = Campus(term, lms, kind)
            stack.enter_context(campus.running)
            return campus

        yield make


@pytest.fixture
def campus(campus_for):
    return campus_for()
