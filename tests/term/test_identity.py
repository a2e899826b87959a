from itertools import permutations

import pytest

from grader.lms.people import Person
from grader.term.identity import admit


def canvas(number, name="quillada"):
    return Person(number, name, {"canvas_id": number})


def moodle(number, name="Ada Quill"):
    return Person(f"{name}_{number}", name, {"moodle_participant": number})


def enrolled(login, name="Ada Quill", **ids):
    return Person(login, name, {"username": login, **ids})


def arrive(term, *people, assignment=None, roster=False):
    return list(admit(term.book, people, assignment, roster).students.values())


ADA = enrolled("aquill", "Quill, Ada", canvas_id="4021", email="ada@example.edu", sid="00123")


@pytest.mark.parametrize("order", list(permutations(range(4))))
def test_one_student_under_many_ids_is_one_record_in_any_order(term, order):
    gradescope = Person("Ada@Example.edu", "A. Quill", {"email": "Ada@Example.edu"})
    arrivals = [canvas("4021"), Person("aquill"), gradescope, ADA]
    for index in order:
        [student] = arrive(term, arrivals[index], roster=arrivals[index] is ADA)
        term.hand_in(student, scaling=index)
    [student] = term.book.students()
    assert (student.on_roster, len(term.book.pieces(student.id))) == (True, 4)
    assert {"4021", "aquill", "00123"} <= {student.id, *term.book.submission(1).aliases}


def test_equal_numbers_of_different_kinds_are_different_people(term):
    arrive(term, Person("4021", "Bo Reed", {"sid": "4021"}), roster=True)
    assert arrive(term, canvas("4021")) == arrive(term, canvas("4021")) == ["4021~2"]


def test_a_placeholder_id_joins_nobody(term):
    people = [Person(f"{each}@x.edu", each, {"email": f"{each}@x.edu", "sid": "0"}) for each in "abc"]
    assert len({*arrive(term, *people[:2]), *arrive(term, people[2])}) == 3


def test_a_placeholder_id_in_separate_downloads_joins_nobody(term):
    people = [Person(f"{each}@x.edu", each, {"email": f"{each}@x.edu", "sid": "0"}) for each in "ab"]
    assert arrive(term, people[0]) != arrive(term, people[1])


def test_folders_that_differ_only_in_case_stay_apart(term):
    for _ in range(2):
        assert arrive(term, Person("Ada"), Person("ada")) == ["Ada", "ada"]


def test_moodle_numbers_change_from_one_assignment_to_the_next(term):
    ada, bo = arrive(term, moodle("812"), moodle("813", "Bo Reed"), assignment="hw1")
    assert arrive(term, moodle("813"), moodle("812", "Bo Reed"), assignment="hw2") == [ada, bo]


def test_two_moodle_numbers_in_one_assignment_are_two_people(term):
    assert arrive(term, moodle("812"), assignment="hw1") != arrive(term, moodle("813"), assignment="hw1")


@pytest.mark.parametrize(("first", "second"), [(["1", "2"], ["3"]), (["1"], ["2", "3"])])
def test_namesakes_are_never_matched_by_name(term, first, second):
    arrive(term, *map(moodle, first), assignment="hw1")
    admission = admit(term.book, [moodle(number) for number in second], "hw2")
    assert len(term.book.students()) == 3
    assert "is kept apart" in admission.notices[0].text


def test_blind_marking_matches_nobody_by_name(term):
    first = arrive(term, moodle("1", "Participant"), assignment="hw1")
    assert arrive(term, moodle("2", "Participant"), assignment="hw2") != first


@pytest.mark.parametrize("entry", [moodle("812"), canvas("4021"), Person("Ada Quill"), Person("quill_ada")])
@pytest.mark.parametrize("roster_first", [True, False])
def test_a_name_that_is_unique_on_the_roster_places_work(term, entry, roster_first):
    steps = [([enrolled("aquill"), enrolled("breed", "Bo Reed")], True), ([entry], False)]
    found = [
        arrive(term, *people, roster=roster)[0] for people, roster in steps[:: 1 if roster_first else -1]
    ]
    assert (found[0], len(term.book.students())) == (found[1], 2)


def test_a_name_never_outweighs_an_id(term):
    arrive(term, ADA, roster=True)
    assert arrive(term, canvas("4022")) == ["4022"]


def test_a_worksheet_as_roster_tells_namesakes_apart(term):
    arrive(term, enrolled("aq1", email="aq1@x.edu"), enrolled("aq2", email="aq2@x.edu"), roster=True)
    [unplaced] = arrive(term, moodle("813"), assignment="hw1")
    term.hand_in(unplaced, scaling=4)
    sheet = "Identifier,Full name,Email address\nParticipant 812,Ada Quill,aq1@x.edu\n"
    term.command("roster", term.file("w.csv", f"{sheet}Participant 813,Ada Quill,aq2@x.edu\n"))
    assert term.exported() == {"aq1": ["0"], "aq2": ["4"]}


def test_linking_moves_everything_and_lasts(term):
    arrive(term, enrolled("aquill"), enrolled("breed", "Bo Reed"), roster=True)
    term.hand_in(*arrive(term, Person("final_v2")), "2026-11-01 12:00", scaling=4)
    term.command("extend", "final_v2", "hw1", "--days", 1)
    assert "Not on the roster: final_v2" in term.command("export").stderr
    term.command("roster", "--link", "Ada Quill", "final_v2")
    assert term.exported() == {"aquill": ["4"], "breed": ["0"]}
    assert arrive(term, Person("final_v2")) == ["aquill"]
    assert "both on the roster" in term.refusal("roster", "--link", "aquill", "breed")


def test_commands_take_any_id_but_not_a_shared_name(term):
    arrive(term, ADA, enrolled("aq2"), roster=True)
    for days, typed in enumerate(["4021", "ADA@example.edu", "00123"], 1):
        assert term.command("extend", typed, "hw1", "--days", days).stdout.startswith("aquill")
    assert "could be aq2" in term.refusal("extend", "Ada Quill", "hw1", "--days", 1)


def test_replacing_the_roster_keeps_the_work_of_those_who_left(term):
    term.command("roster", term.file("1.csv", "student\nada\nbo\ncy\n"))
    term.hand_in("bo", scaling=4)
    term.command("roster", "--replace", term.file("2.csv", "student\nada\n"))
    assert term.exported() == {"ada": ["0"], "bo": ["4"]}


def test_a_folder_whose_name_is_not_text_is_one_student(term):
    assert arrive(term, Person("zo\udceb")) == arrive(term, Person("zo\udceb")) == ["zo\\udceb"]
