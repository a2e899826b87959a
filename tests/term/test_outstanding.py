"""What needs grading, for a run, a regrade and the server alike."""

from unittest.mock import patch

from grader.term.outstanding import plan_grading
from grader.term.queues import GradingQueues
from grader.term.snapshots import LiveCourse

SCORES = {"scored": 4, "blank": "blank", "waiting": "waiting", "withheld": "withheld", "faulted": "fault"}
UNSCORED = ["waiting", "withheld", "faulted"]


def hand_in_each(term):
    for student, score in SCORES.items():
        term.hand_in(student, scaling=score)


def due(term, **options):
    return [piece.student for piece in plan_grading(term.course, term.book.pieces(), **options).due]


def test_work_without_a_score_is_due_and_the_rest_once_its_item_changes(term):
    hand_in_each(term)
    assert due(term) == UNSCORED
    assert due(term, suites={"scaling": "edited"}) == due(term, force=True) == list(SCORES)


def test_the_server_takes_up_the_same_work_if_it_was_handed_in_there(term):
    hand_in_each(term)
    term.book.query("UPDATE attempts SET source = 'web'")
    term.hand_in("from_a_download", scaling="waiting")
    queues = GradingQueues(LiveCourse(term.root, term.book), term.book, jobs=0)
    with patch.object(queues, "add") as add:
        queues.take_up_unfinished()
    assert [call.args[0] for call in add.call_args_list] == UNSCORED
