"""Which student a learner of the LMS is, and how the roster follows the LMS."""

import pytest

from grader.gradebook import lti
from grader.gradebook.database import now
from grader.lms.lti.members import Member
from grader.term.enrolment import erase
from grader.term.lti.membership import follow_list
from grader.term.student_index import StudentIndex
from tests.lti.lms import CLAIM, CLIENT, COURSE, DEPLOYMENT, LEARNER, TEACHER
from tests.web.hosting import words

pytestmark = pytest.mark.slow

CANVAS_SHEET = """\
Student,ID,SIS User ID,SIS Login ID,Section
"Quill, Ada",4021,s1,aquill,Lab A
"Reyes, Bo",4022,s2,breyes,Lab A
"Sato, Cy",4023,s3,csato,Lab B
"""


def test_each_trusted_id_joins_the_rosters_student_with_their_work(campus):
    campus.roster(CANVAS_SHEET)
    campus.term.hand_in("4021", None, scaling=3)
    campus.lms.add("a", "A. Newname", sid="s1")
    campus.lms.add("b", "Bo Reyes", custom={"canvas_login": "BReyes"})
    campus.lms.add("c", "Cy Sato", sid="$Person.sourcedId", custom={"canvas_user_id": 4023})
    assert "3 / 4" in words(campus.enter("a").page("/"))
    campus.enter("b")
    campus.enter("c")
    assert [campus.student_of(each) for each in "abc"] == ["4021", "4022", "4023"]
    assert campus.on_roster() == {"4021", "4022", "4023"}


def test_a_name_or_an_address_joins_nobody_until_staff_say(campus):
    campus.roster("name,email\nAda Quill,ada@example.edu\nBo Reyes,bo@example.edu\n")
    campus.lms.add("namesake", "Ada Quill", sid="s8")
    campus.lms.add("bo", "Robert R.", sid="s2", email="bo@example.edu")
    for user in ("namesake", "bo"):
        assert "Staff must confirm" in campus.refusal(user)
    campus.sync()
    assert campus.student_of("namesake") is campus.student_of("bo") is None
    teacher = campus.enter("teacher")
    assert "not in step with the LMS" in teacher.page("/")
    assert "May be bo@example.edu (Bo Reyes)" in words(teacher.page("/staff/lms"))
    assert teacher.post("/staff/lms/join", user="bo", student=" BO@example.edu").status_code == 200
    assert teacher.post("/staff/lms/join", user="bo", new="1").status_code == 422
    taken = teacher.post("/staff/lms/join", user="namesake", student="bo@example.edu")
    assert "already someone else" in taken.text
    teacher.post("/staff/lms/join", user="namesake", new="1")
    campus.enter("bo")
    campus.enter("namesake")
    assert [campus.student_of(each) for each in ("bo", "namesake")] == ["bo@example.edu", "s8"]
    assert "not in step" not in teacher.page("/")


def test_staff_can_trust_another_id(campus):
    campus.roster("name,email\nAda Quill,ada@example.edu\n")
    campus.lms.add("ada", "Ada Quill", email="Ada@Example.edu")
    ids = ["--client-id", CLIENT, "--deployment-id", DEPLOYMENT, "--address", campus.lms.url]
    campus.term.command("lti", "register", "canvas", *ids, "--trust", "email")
    campus.enter("ada")
    assert campus.student_of("ada") == "ada@example.edu"


def test_a_namesake_with_other_ids_is_a_new_student(campus):
    campus.roster(CANVAS_SHEET)
    campus.lms.add("other", "Ada Quill", sid="s9")
    campus.enter("other")
    assert campus.student_of("other") == "s9"


def test_ids_that_disagree_or_are_taken_join_nobody(campus):
    campus.roster(CANVAS_SHEET)
    campus.lms.add("mixed", sid="s2", custom={"canvas_login": "csato"})
    assert "Staff must confirm" in campus.refusal("mixed")
    campus.lms.add("ada", sid="s1")
    campus.enter("ada")
    campus.lms.add("second", "Ada Quill", sid="s1")
    campus.launch("second")
    assert campus.student_of("second") != "4021"


def test_a_joined_learner_stays_the_same_student_whatever_changes(campus):
    campus.roster(CANVAS_SHEET)
    ada = campus.lms.add("ada", "Ada Quill", sid="s1")
    campus.enter("ada")
    ada.name, ada.sid = "Bo Reyes", "s2"
    campus.enter("ada")
    campus.sync()
    assert campus.student_of("ada") == "4021"


def test_in_moodle_a_students_own_id_number_joins_nobody(campus_for):
    campus = campus_for("moodle")
    campus.roster("name,username,ID number\nAda Quill,aquill,s1\nBo Reyes,breyes,s2\n")
    campus.lms.add("5", "Eve Marsh", sid="s2")
    assert "Staff must confirm" in campus.refusal("5", claims={f"{CLAIM}ext": {"user_username": "emarsh"}})
    campus.lms.add("6", "Ada Quill", sid="")
    assert campus.launch("6", claims={f"{CLAIM}ext": {"user_username": "aquill"}})[1].status_code == 303
    assert campus.student_of("6") == "aquill"


def test_moodles_non_editing_teacher_stays_staff(campus_for):
    campus = campus_for("moodle")
    campus.lms.add("7", roles=TEACHER, listed_as=LEARNER, email="tutor@example.edu")
    campus.link()
    tutor = campus.enter("7")
    campus.sync()
    assert tutor.browser.get("/staff").status_code == 200
    assert not campus.on_roster()


def test_the_roster_follows_who_comes_and_goes(campus):
    campus.roster("sid,name\ns0,Only In The File\ns1,Ada Quill\n")
    for number in range(1, 6):
        campus.lms.add(f"u{number}", sid=f"s{number}")
    campus.link()
    assert campus.on_roster() == {f"s{number}" for number in range(6)}
    leaver = campus.enter("u1")
    campus.term.hand_in("s1", None, scaling=4)
    assert campus.grades() == {"u1": 4}
    gone = campus.lms.users.pop("u1")
    campus.lms.users["u2"].status = "Inactive"
    campus.lms.scores.clear()
    campus.sync()
    assert campus.on_roster() == {"s0", "s3", "s4", "s5"}
    assert "no longer on" in leaver.browser.get("/").text
    campus.lms.users["u1"] = gone
    campus.sync()
    assert "s1" in campus.on_roster() and campus.grades() == {"u1": 4}


def test_a_teacher_who_is_demoted_or_removed_is_signed_out(campus):
    campus.lms.add("ada")
    other = campus.lms.add("other", roles=TEACHER)
    people = [campus.enter("other"), campus.enter("teacher")]
    other.roles = LEARNER
    del campus.lms.users["teacher"]
    campus.sync()
    for person in people:
        reply = person.browser.get("/staff")
        assert reply.status_code == 401 and "from your course in the LMS" in reply.text


def test_a_list_that_breaks_off_or_is_empty_changes_nothing(campus):
    for number in range(4):
        campus.lms.add(f"u{number}", sid=f"s{number}")
    campus.link()
    teacher = campus.enter("teacher")
    campus.lms.failing["page=2"] = 500
    campus.sync()
    assert "left as it is. The LMS answered 500" in words(teacher.page("/staff/lms"))
    campus.lms.failing.clear()
    campus.lms.users = {"teacher": campus.lms.users["teacher"]}
    campus.sync()
    assert "no students at all" in campus.term.command("lti").stdout
    assert campus.on_roster() == {"s0", "s1", "s2", "s3"}


def test_a_list_from_before_a_launch_does_not_undo_it(campus):
    asked = now()
    campus.lms.add("new", sid="s1")
    new = campus.enter("new")
    follow_list(campus.book, campus.site.lms.platform, COURSE, [Member("old", "", "learner")], asked)
    assert new.browser.get("/").status_code == 200


def test_a_later_roster_file_finds_the_students_that_the_lms_made(campus):
    campus.lms.add("ada", "Ada Quill", sid="s1")
    campus.enter("ada")
    campus.roster(CANVAS_SHEET)
    assert campus.on_roster() == {"s1", "4022", "4023"}


def test_ids_that_only_a_launch_gives_are_kept_for_downloads(campus):
    campus.lms.add("ada", "Ada Quill", sid="s1", custom={"canvas_user_id": "4021"})
    campus.link()
    campus.enter("ada")
    campus.sync()
    assert StudentIndex(campus.book).find("4021").id == "s1"


def test_a_second_record_can_be_linked_to_the_rosters(campus):
    campus.roster("username,name\naquill,Ada Quill\n")
    campus.term.hand_in("aquill", None, scaling=4)
    campus.lms.add("ada", "A. Newname", sid="s1")
    campus.enter("ada")
    campus.link()
    campus.term.command("roster", "--link", "s1", "aquill")
    assert campus.on_roster() == {"aquill"} and campus.grades() == {"ada": 4}


def test_erasing_a_student_leaves_nothing_of_them(campus):
    campus.lms.add("ada-in-the-lms", "Ada Quill", sid="s1")
    campus.link()
    campus.term.hand_in("s1", None, scaling=4)
    assert campus.grades()
    erase(campus.book, *campus.book.students("s1"))
    assert not lti.members(campus.book, "ada-in-the-lms")
    assert b"ada-in-the-lms" not in campus.book.path.read_bytes()
