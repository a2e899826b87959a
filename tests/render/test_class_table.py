"""The terminal's class table."""

from grader.render.class_table import print_class
from grader.results import StaffItem, StaffPart, StaffReport


def test_remarks_say_in_words_which_parts_went_wrong(capsys):
    parts = [
        StaffPart(id="fit", score=0, max_score=1, verdict="wrong", mistakes=["forgot_bias"]),
        StaffPart(id="cost", score=0, max_score=1, verdict="timeout", mistakes=["auto_loop"]),
        StaffPart(id="why", score=None, max_score=1, verdict="answered", by_hand=True),
    ]
    item = StaffItem(id="steps", kind="exercise", file="steps.py", parts=parts)
    print_class([StaffReport(student="ada (Ada Quill)", items=[item])])
    [row] = (line for line in capsys.readouterr().out.splitlines() if "Ada Quill" in line)
    assert row.endswith("1 answer to mark; fit: forgot bias; cost: too slow")


def test_missing_students_alone_make_no_mean_while_the_work_waits_for_marks(capsys):
    waiting = StaffPart(id="why", score=None, max_score=1, verdict="answered", by_hand=True)
    missing = StaffPart(id="why", score=0, max_score=1, verdict="missing", by_hand=True)
    ada = StaffItem(id="steps", kind="exercise", file="steps.py", parts=[waiting])
    bo = StaffItem(id="steps", kind="exercise", file=None, parts=[missing])
    print_class([StaffReport(student="ada", items=[ada]), StaffReport(student="bo", items=[bo])])
    assert "2 students. (- not handed in; ? no score yet)" in capsys.readouterr().out
