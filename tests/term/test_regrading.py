"""A regrade does what its preview showed, and keeps the list."""

from types import SimpleNamespace

import pytest

from grader.errors import GradeError
from grader.gradebook import regrades
from grader.term.regrading import Regrade, apply


def pool_giving(term, score):
    def grade_all(tasks):
        for index, (_, items) in enumerate(tasks):
            yield index, [term.result(item, score) for item in items]

    return SimpleNamespace(grade_all=grade_all)


def preview(term, items=("scaling",), score=1):
    job = Regrade(term.book, term.course, items, force=True)
    return job.preview(pool_giving(term, score), lambda *_: None, "kim")


@pytest.fixture(autouse=True)
def work(term):
    term.command("roster", term.file("roster.csv", "student,name\nada,Ada Quill\n"))
    term.hand_in("ada", scaling=4, basics=3)


def test_only_what_was_previewed_is_applied_once_and_stays_listed(term):
    shown = preview(term)
    assert (term.grade("ada").score, regrades.applied(term.book)) == (7, [])
    term.hand_in("bo", scaling=4)
    term.command("regrade", "--apply", shown.id)
    assert term.exported() == {"ada": ["4"], "bo": ["4"]}
    assert regrades.find(term.book, shown.id).changes == shown.changes
    assert "applied already" in term.refusal("regrade", "--apply", shown.id)
    history = " ".join(term.command("regrade", "--history").stdout.split())
    assert "ada (Ada Quill) hw1 7 4 LOWER; scaling 4 to 1" in history


MEANWHILE = {
    "suite": lambda term: term.file("solutions/scaling/mistakes.py", ""),
    "deadline": lambda term: term.assign(hw1="items: [scaling, basics], due: 2026-10-01 20:00"),
    "attempt": lambda term: term.hand_in("ada", "2026-10-31 13:00", scaling=2),
    "regrade": lambda term: apply(term.book, term.course, preview(term, score=2).id, "lee"),
}


@pytest.mark.parametrize("change", MEANWHILE.values(), ids=MEANWHILE)
def test_a_preview_that_no_longer_holds_records_nothing(term, change):
    shown = preview(term)
    change(term)
    before = term.book.pieces()
    assert "changed since the preview" in term.refusal("regrade", "--apply", shown.id)
    assert term.book.pieces() == before


def test_old_previews_make_way_and_their_numbers_are_not_used_again(term):
    numbers = [preview(term).id for _ in range(regrades.PREVIEWS_KEPT + 2)]
    assert len(set(numbers)) == len(numbers)
    for number in (numbers[0], 10**30):
        with pytest.raises(GradeError, match="no preview"):
            apply(term.book, term.course, number, "kim")


def test_a_change_that_nobody_can_see_is_not_listed(term):
    assert preview(term, score=3.999).changes == []


def test_a_damaged_result_is_made_anew(term):
    term.book.query("UPDATE views SET zlib_json = x'00' WHERE result = 1")
    Regrade(term.book, term.course, ["scaling"]).record(pool_giving(term, 4), lambda *_: None, "kim")
    assert "7 of 7" in term.command("report", "--student", "ada").stdout
    assert term.book.damaged_results(term.book.pieces()) == set()


@pytest.mark.parametrize("name", ["solutions", "test_hidden", "scaling"])
def test_nobody_is_told_to_install_the_courses_own_files(term, name):
    term.hand_in("bo", scaling=[{"score": 0, "absent_packages": [name]}, {"score": 0}])
    assert "install" not in term.command("export").stderr


def test_an_absent_package_is_told_and_its_work_is_due_once_it_is_installed(term):
    for student, package in [("bo", "no_such_package"), ("cy", "numpy")]:
        term.hand_in(student, scaling=[{"score": 0, "absent_packages": [package]}, {"score": 0}])
    assert (
        "`no_such_package` was not installed, which may have cost 1 student marks: bo"
        in term.command("export").stderr
    )
    job = Regrade(term.book, term.course, ["scaling"])
    assert [piece.student for piece in job.plan.due] == ["cy"]
    job.record(pool_giving(term, 4), lambda *_: None, "kim")
    assert term.grade("cy").score == 4 and "numpy" not in term.command("export").stderr
