import pytest

from grader.lms.grade_sheets import read_sheet
from grader.lms.people import Person
from grader.lms.roster import people_in
from grader.lms.tables import parse_table


def table(text):
    return parse_table(text.encode(), "class.csv")


@pytest.mark.parametrize("written", ["00123", '"=""00123"""', "'00123", " 00123\xa0", "#00123", "00123.0"])
@pytest.mark.parametrize(
    ("lms", "template", "kind"),
    [
        ("canvas", "Student,ID,Section,hw1 (5)\nPoints Possible,,,7\nAda Quill,{},A,\n", "canvas_id"),
        ("blackboard", "Last Name,First Name,Username\nQuill,Ada,{}\nTotal students: 1\n", "username"),
        ("brightspace", "OrgDefinedId,Last Name,First Name\n{},Quill,Ada\n", "sid"),
        ("moodle", "First name,Surname,ID number\nAda,Quill,{}\nOverall average,,\n", "sid"),
    ],
)
def test_a_row_is_the_same_person_in_a_roster_and_in_a_grade_sheet(lms, template, kind, written):
    saved = table(template.format(written))
    meant = [Person("00123", "Ada Quill", {kind: "00123"})]
    assert people_in(saved) == meant
    assert list(read_sheet(saved, lms).people.values()) == meant


def test_a_translated_worksheet_is_a_roster_too():
    saved = table(
        "ID,Vollständiger Name,E-Mail-Adresse,Bewertung\nTeilnehmer/in812,Ada Quill,a@example.edu,\n"
    )
    [in_roster] = people_in(saved)
    [in_sheet] = read_sheet(saved, "moodle").people.values()
    assert in_roster.ids == in_sheet.ids == {"email": "a@example.edu", "moodle_participant": "812"}


ROSTERS = [
    "id,name\n00123,Ada Quill\n00124,Bob Stone\n",
    "name,email\nAda Quill,a@example.edu\nBob Stone,b@example.edu\n",
    "Last name,First name,Username\nQuill,Ada,aquill\nStone,Bob,bstone\n",
    "student\nada\nbob\n",
    "student\nAda Quill\nBob Stone\n",
    "name\nAda Quill\nBob Stone\n",
]


@pytest.mark.parametrize("roster", ROSTERS)
@pytest.mark.parametrize(
    "footer",
    [
        "Total students: 2",
        "Total",
        "2 students",
        "Anzahl: 2",
        "\nExported on 4 September 2026\nPage 1 of 1",
        "Printed by: the registry",
        "Class average",
    ],
)
def test_a_footer_is_not_a_student(roster, footer):
    assert people_in(table(f"{roster}{footer}\n")) == people_in(table(roster))


@pytest.mark.parametrize("roster", ROSTERS[:3])
@pytest.mark.parametrize("footer", ["Total students,2", "Gesamt,2", "Count:,2", ",Total: 2", "Average,7.5"])
def test_nor_is_a_footer_of_two_cells(roster, footer):
    assert people_in(table(f"{roster}{footer}\n")) == people_in(table(roster))


@pytest.mark.parametrize(
    "roster",
    [
        "id,name\n0,Ada Quill\n1,Bob Stone\n2,Max\n",
        "id,name\n00123,Ada Quill\n00124,Bob Stone\ncy,\n",
        "id,name\n00123,Ada Quill\n00124,Bob Stone\n,Cy Young\n",
        "name,id\nAda Quill,00123\nMean,00124\nCount,00125\n",
        "Last name,First name,Username\nQuill,Ada,aquill\nSum,Min,msum\nMean,Sok,\n",
        "name\nStudent 1\nStudent 2\nStudent 3\n",
        "student\nada\nbob\nCy de la Young\n",
    ],
)
def test_an_unusual_last_student_is_kept(roster):
    assert len(people_in(table(roster))) == 3


@pytest.mark.parametrize(
    ("saved", "name"),
    [
        ("Name,First name\nQuill,Ada", "Ada Quill"),
        ("Name,First name\nWei,Wei", "Wei Wei"),
        ("Name,First name\nAda Quill,Ada", "Ada Quill"),
        ("Name,Surname\nAda,de Quill", "Ada de Quill"),
        ("Name,Preferred name\nAda Quill,Addy", "Ada Quill"),
        ("Name;Vorname\nQuill;Ada", "Ada Quill"),
        ("Nom;Prénom\nQuill;Ada", "Ada Quill"),
    ],
)
def test_a_name_in_two_columns_is_whole(saved, name):
    assert [person.name for person in people_in(table(saved))] == [name]


@pytest.mark.parametrize(
    "rows",
    [
        ",,,Manual Posting\nPuntos posibles,,,10\nAda,1,A,7\n",
        "Ada,1,A,7\nBob,2,A,\nCy,3,A,\nPoints Possible,,,10\n",
    ],
    ids=["translated", "sorted"],
)
def test_canvas_points_possible_are_found(rows):
    sheet = read_sheet(table(f"Student,ID,Section,hw1 (5)\n{rows}"), "canvas")
    assert sheet.columns[-1].points == "10"
