import zipfile

import pytest

from grader.lms.people import Person
from grader.term.exports import csv_text
from grader.term.identity import admit
from tests.term.sample_term import rows

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Lab 0 (5530),HW 1 (5531),Current Score
    Points Possible,,,,,5.00,7.00,(read only)
"Quill, Ada",4021,00123,ada,A,4.50,{},90.00
"=Reed, Bo",4022,S78,bo,A,,{},
"""


def filled(term, lms, sheet, *options):
    return term.command("export", "--format", lms, "--sheet", term.file("sheet.csv", sheet), *options)


def test_a_messy_roster_is_read_as_meant_and_stays_text(term):
    roster = "\ufeffClass list;\r\nid;name\r\n00123;Zoë Park\r\n@bo;=1+1\r\n"
    term.command("roster", term.file("roster.csv", roster))
    term.hand_in("00123", scaling=4)
    term.command("export", "--names", "-o", term.root / "out.csv")
    expected = "\ufeffstudent,name,hw1\n00123,Zoë Park,4\n'@bo,'=1+1,0\n"
    assert (term.root / "out.csv").read_bytes() == expected.encode()


def test_nobody_gets_zero_for_an_assignment_that_has_not_begun(term):
    term.assign(hw1="items: [scaling]", hw2="items: [basics]")
    term.hand_in("ada", scaling=4)
    assert term.command("export").stdout == "student,hw1,hw2\nada,4,\n"


def test_without_assignments_each_item_is_a_column(term):
    term.assign()
    term.hand_in("ada", scaling=4, basics=1.5)
    assert term.command("export").stdout == "student,scaling,basics\nada,4,1.5\n"


def test_scores_from_an_older_suite_are_pointed_out(term):
    term.hand_in("ada", scaling=4)
    term.file("solutions/scaling/mistakes.py", "")
    assert "run `grade regrade`" in term.command("export").stderr


@pytest.mark.parametrize(
    ("bo", "cell", "becomes", "told"),
    [
        ("withheld", "5.00", "5.00", "withheld"),
        ("withheld", "", "", "withheld"),
        (4, "EX", "EX", "excused"),
        (4, "4.00", "4.00", "2 grades"),
        (4, "5.00", "4", "(5.00 to 4)"),
        (None, "", "0", "2 grades"),
        (None, "5.00", "5.00", "graded in the sheet"),
    ],
)
def test_a_cell_is_written_only_when_the_gradebook_is_sure(term, bo, cell, becomes, told):
    term.command("roster", term.file("roster.csv", "username\nada\nbo\n"))
    term.hand_in("ada", scaling=2.5)
    if bo:
        term.hand_in("bo", scaling=bo)
    finished = filled(term, "canvas", CANVAS.format("", cell))
    assert finished.stdout == CANVAS.format("2.5", becomes)
    assert told in finished.stderr


def test_nobody_gets_zero_while_their_work_may_be_under_another_name_or_not_due(term):
    term.command("roster", term.file("roster.csv", "username\nada\nbo\n"))
    term.hand_in("final_v2", scaling=4)
    blank = CANVAS.format("", "")
    finished = filled(term, "canvas", blank)
    assert finished.stdout == blank and "theirs: final_v2" in finished.stderr
    assert filled(term, "canvas", blank, "--zero-missing").stdout == CANVAS.format(0, 0)
    term.command("roster", "--link", "final_v2", "ada")
    term.command("extend", "bo", "hw1", "--until", "2027-06-01 12:00")
    assert filled(term, "canvas", blank).stdout == CANVAS.format(4, "")


CANVAS_HEAD = "Student,ID,SIS Login ID,hw1 (1)\n"
BRIGHTSPACE_END = ",End-of-Line Indicator\n#ada,{},#\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("lms", "sheet", "grade"),
    [
        (
            "canvas",
            "Student;ID;SIS Login ID;hw1 (1)\r\nPoints Possible;;;7,00\r\nQuill, Ada;1;ada;{}\r\n",
            "3,5",
        ),
        ("canvas", CANVAS_HEAD + 'Points Possible,,,"1,000.00"\nAda,1,ada,{}\n', "500"),
        ("canvas", CANVAS_HEAD + ",,,Manual Posting\nPoints Possible,,,10\nAda,1,ada,{}", "5"),
        ("canvas", "hw1 (1),SIS Login ID,ID,Student\n14,,,Points Possible\n{},ada,1,Ada\n", "7"),
        ("moodle", "Maximum Grade,Grade,Identifier,Email address\n100.00,{},Participant 8,ada\n", "50"),
        ("blackboard", '"Username"\t"HW1 [Total Pts: 7 Score] |48213"\r\n"ada"\t"{}"\r\n', "3.5"),
        ("brightspace", "Username,hw1 Points Grade <Numeric MaxPoints:14 Weight:5>" + BRIGHTSPACE_END, "7"),
        ("brightspace", "OrgDefinedId,hw1 Points Grade" + BRIGHTSPACE_END, "3.5"),
        ("moodle", "First name,Username,Assignment: HW1 (Real),hw10 (Real)\nZoë,ada,{},-\n", "3.5"),
    ],
)
def test_a_sheet_keeps_its_form_and_gets_its_own_scale(term, lms, sheet, grade, encoding):
    term.hand_in("ada", scaling=3.5)
    before, after = (sheet.format(cell).encode(encoding) for cell in ("", grade))
    assert filled(term, lms, before).stdout_bytes == after


def test_a_translated_worksheet_needs_its_column_named(term):
    admit(term.book, [Person("ada", "Ada O'Quill", {"moodle_participant": "812"})])
    term.hand_in("ada", scaling=3.5, lms_ids={"moodle_participant": "812"})
    sheet = 'ID,Vollständiger Name,Bewertung,Bestwertung\nTeilnehmer/in812,Ada O’Quill,{},"7,00"\n'
    path = term.file("sheet.csv", sheet.format(""))
    assert "`Bewertung`" in term.refusal("export", "--format", "moodle", "--sheet", path)
    assert filled(term, "moodle", sheet.format(""), "--column", "Bewertung").stdout == sheet.format('"3,5"')


def test_rows_of_namesakes_are_not_filled_by_name(term):
    admit(term.book, [Person("7001", "Ada Quill", {"brightspace_id": "7001"})])
    term.hand_in("7001", scaling=4)
    one = "Username,Last Name,First Name,hw1 Points Grade\n#aq1,Quill,Ada,\n"
    assert rows(filled(term, "brightspace", one).stdout)[1][-1] == "4"
    two = f"{one}#aq2,Quill,Ada,\n"
    assert filled(term, "brightspace", two).stdout == two


@pytest.mark.parametrize(
    ("lms", "sheet", "cause"),
    [
        ("canvas", "Username,hw1\nada,\n", "no row headed `Student` and `ID`"),
        ("canvas", "Student,ID,Lab 1 (1)\nAda,1,\n", "name one of these: `Lab 1`"),
        ("canvas", "Student,ID,hw1 (1),HW 1 (2)\nAda,1,,\n", "could each be hw1"),
        ("canvas", "Student,ID,hw1 (1)\nQuill, Ada,1,5\n", "more cells than there are headings"),
        ("canvas", "Student,ID,hw1 (1)\nPoints Possible,,0\nAda,1,\n", "not a number above 0"),
        (
            "moodle",
            "Identifier,Full name,Grade,Maximum Grade\nParticipant 9,ada,,7\n",
            "another assignment's",
        ),
    ],
)
def test_the_wrong_sheet_is_refused(term, lms, sheet, cause):
    term.hand_in("ada", scaling=4, lms_ids={"moodle_participant": "812"})
    assert cause in term.refusal("export", "--format", lms, "--sheet", term.file("sheet.csv", sheet))


def test_an_export_never_overwrites_the_gradebook(term):
    for command in ("export", "report"):
        assert "the gradebook itself" in term.refusal(command, "-o", term.course.gradebook_path)


def test_feedback_is_the_students_view_under_a_safe_name(term):
    secret = {"id": "t", "title": "Title", "verdict": "wrong", "detail": "HIDDEN INPUT"}
    parts = [{"score": 1}, {"score": 0, "feedback": "Divide by the deviation.", "checks": [secret]}]
    for student in ("../ada", "Bo", "bo"):
        term.hand_in(student, "2026-11-01 12:00", scaling=parts)
    term.command("override", "bo", "basics", 1, "--reason", "STAFF ONLY")
    term.command("export", "--format", "feedback", "-o", term.root / "back.zip")
    with zipfile.ZipFile(term.root / "back.zip") as archive:
        texts = {name: archive.read(name).decode() for name in archive.namelist()}
    assert list(texts) == ["_ada.txt", "Bo.txt", "bo~2.txt"]
    assert texts["Bo.txt"].startswith("Your grade for hw1: 0.9 of 7 (1 day late, 10% off)")
    for text in texts.values():
        assert "Divide by the deviation." in text and "HIDDEN" not in text and "STAFF" not in text


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("text", ["a;=1+1", "a\t=1+1", 'a;"=1+1', "a; @x", "a,=1", "a\n=1"])
def test_no_cell_is_a_formula_whatever_the_spreadsheet_splits_at(text, delimiter):
    exported = csv_text([[text, text, "4"]])
    cells = [cell for row in rows(exported, delimiter) for cell in row]
    assert not [cell for cell in cells if cell.lstrip().startswith(("=", "@"))]
    assert rows(exported)[0][::2] == [text, "4"]


def test_feedback_gives_one_grade_and_how_it_arose(term):
    term.hand_in("ada", scaling=1)
    term.hand_in("ada", "2026-11-01 12:00", scaling=8 / 3, basics=3)
    term.command("override", "ada", "basics", 2, "--reason", "x")
    term.command("export", "--format", "feedback", "-o", term.root / "back")
    text = (term.root / "back/ada.txt").read_text(encoding="utf-8")
    assert text.splitlines()[2:4] == [
        "  scaling: 2.4 of 4 (earned 2.67; 1 day late, 10% off; the best of 2 attempts)",
        "  basics: 2 of 3 (set by staff)",
    ]
    assert text.startswith("Your grade for hw1: 4.4 of 7") and "/ 7" not in text


def test_a_worksheets_zero_is_one_that_moodle_does_not_skip(term):
    term.hand_in("ada", scaling=0)
    sheet = "Identifier,Username,Grade,Maximum Grade\nParticipant 8,ada,{},7.00\n"
    finished = filled(term, "moodle", sheet.format("5.00"))
    cell = float(rows(finished.stdout)[1][2])
    assert cell and round(cell, 5) == 0
    assert "before any feedback" in finished.stderr
    assert filled(term, "moodle", sheet.format("0.00")).stdout == sheet.format("0.00")


def test_a_grade_that_the_sheet_has_already_is_not_told_as_changed(term):
    term.hand_in("ada", scaling=2 / 3)
    assert "changed" not in filled(term, "canvas", CANVAS.format("0.67", "")).stderr


def test_csv_is_not_written_under_a_workbooks_name(term):
    assert "name it grades.csv" in term.refusal("export", "-o", term.root / "grades.xlsx")


def test_a_feedback_file_does_not_call_a_partly_right_part_wrong(term, tmp_path):
    term.hand_in("ada", scaling=[{"score": 0.5}, {"score": 0}])
    term.command("export", "--format", "feedback", "--assignment", "hw1", "-o", tmp_path / "out")
    lines = (tmp_path / "out/ada.txt").read_text().splitlines()
    assert [line.split()[0] for line in lines if " / " in line][1:] == ["partly", "wrong"]
