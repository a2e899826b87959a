import pytest

from grader.errors import GradeError
from grader.lms import tables
from grader.lms.people import Person
from grader.lms.roster import people_in, read_roster
from grader.lms.tables import parse_table


def people(content):
    return people_in(parse_table(content if isinstance(content, bytes) else content.encode(), "roster.csv"))


CLEAN = "id,name,email\n00123,Zoë Roy,zoe@example.edu\n00124,=Ada,ada@example.edu\n"
MEANT = [
    Person("00123", "Zoë Roy", {"email": "zoe@example.edu"}),
    Person("00124", "=Ada", {"email": "ada@example.edu"}),
]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        ("Roster, autumn 2026;;\n;;\n" + CLEAN.replace(",", ";")).replace("\n", "\r\n").encode("utf-8-sig"),
        "Machine learning, section 1, autumn\n" + CLEAN.replace(",", ";"),
        "Name:,Machine learning\nStudent\n\n" + CLEAN,
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r"),
        "sep=|\n" + CLEAN.replace(",", "|"),
        CLEAN.replace(",", " , ").replace("id , name , email", "ID,Full Name,E-mail"),
        CLEAN.replace("00123", '"=""00123"""').replace("00124", "'00124"),
        CLEAN.replace("ë", "e\u0308").replace(" ", "\xa0"),
        CLEAN + ",,\n\n" + CLEAN + "---,---,---\nTotal,2,\n",
    ],
)
def test_a_roster_is_read_as_meant(saved):
    assert people(saved) == MEANT


@pytest.mark.parametrize(
    ("saved", "person"),
    [
        (
            "Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (5531)\n,,,,,Manual Posting\n"
            '    Points Possible,,,,,10\n"Quill, Ada",4021,S77,aquill,A,8.5\n"Student, Test",9,,a1f,A,\n',
            Person("4021", "Quill, Ada", {"canvas_id": "4021", "username": "aquill", "sid": "S77"}),
        ),
        (
            "LastName,FirstName,ID,Section\nPuntos posibles\nQuill,Ada,4021,A\nStudent,Test,9,A\n",
            Person("4021", "Ada Quill", {"canvas_id": "4021"}),
        ),
        (
            "Identifier,Full name,Email address,Grade\nParticipant 812,Ada Quill,a@example.edu,\n",
            Person("a@example.edu", "Ada Quill", {"email": "a@example.edu", "moodle_participant": "812"}),
        ),
        (
            '"Last Name"\t"First Name"\t"Username"\t"Student ID"\n"Quill"\t"Ada"\t"aquill"\t"007"\n'
            '"Roy_PreviewUser"\t"Zoë"\t"zroy_previewuser"\t""\n',
            Person("aquill", "Ada Quill", {"username": "aquill", "sid": "007"}),
        ),
        (
            "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#007,#aquill,Quill,Ada,#\n",
            Person("aquill", "Ada Quill", {"username": "aquill", "sid": "007"}),
        ),
        (
            "Name,SID,Email,Role\nAda Quill,007,a@example.edu,Student\nZoë Roy,,z@example.edu,Instructor\n",
            Person("007", "Ada Quill", {"sid": "007", "email": "a@example.edu"}),
        ),
        ("student\nada\n", Person("ada")),
        ("student,name\nada quill,Ada Quill\n", Person("ada quill", "Ada Quill")),
        (
            "Student,Email\nAda Quill,a@example.edu\n",
            Person("a@example.edu", "Ada Quill", {"email": "a@example.edu"}),
        ),
        ('name\n"Quill, Ada"\n', Person("Quill, Ada", "Quill, Ada")),
    ],
    ids=[
        "Canvas",
        "Canvas, split",
        "Moodle",
        "Blackboard",
        "Brightspace",
        "Gradescope",
        "ids",
        "spaced id",
        "names",
        "no id",
    ],
)
def test_each_systems_ids_are_kept(saved, person):
    assert people(saved) == [person]


@pytest.mark.parametrize(
    ("saved", "words"),
    [
        (CLEAN.encode("cp1252"), "roster.csv:2: this is not UTF-8 text; save the file as CSV UTF-8"),
        (b"PK\x03\x04workbook", "is not a workbook"),
        ("", "no row of headings"),
        ("ada,Ada Quill\n", "no row of headings"),
        ("id,name\n", "no students"),
        ("id,name\n1,Ada\n1,Bob\n", "roster.csv:3: `1` is also on line 2"),
        ("name\nAda Quill\nAda Quill\n", "also on line 2"),
        ("name,id\nQuill, Ada,1\n", "roster.csv:2: this row has more cells"),
        ('id,name\n1,"Ada\n2,Bob\n', "roster.csv:2: a quotation mark is never closed"),
        ("id,name\n2.02601E+11,Ada\n", "rounded an id"),
    ],
)
def test_what_cannot_be_read_surely_names_its_cause(saved, words):
    with pytest.raises(GradeError, match=words):
        people(saved)


def test_a_file_past_the_limit_or_missing_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "MAX_TABLE_BYTES", 10)
    (tmp_path / "roster.csv").write_text(CLEAN, encoding="utf-8")
    with pytest.raises(GradeError, match="larger than the limit"):
        read_roster(tmp_path / "roster.csv")
    with pytest.raises(GradeError, match="No such file"):
        read_roster(tmp_path / "other.csv")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize(
    "template",
    [
        'Student;Grade\r\n"Roy; Zoë";{}\r\n"needless";"two\nlines"\r\n\r\n',
        '"Username"\t"Grade"\n"zoë"\t"{}"\n',
        'name,grade\n"Roy, Zoë",{}',
    ],
)
def test_a_table_is_written_back_as_it_was_saved(template, encoding):
    table = parse_table(template.format("").encode(encoding), "sheet.csv")
    assert table.to_bytes() == template.format("").encode(encoding)
    table.rows[1][1] = "8.5"
    assert table.to_bytes() == template.format("8.5").encode(encoding)


@pytest.mark.parametrize("footer", ["Total students: 2,,", "Gesamt 2,,", "Total students: 2,1,1"])
@pytest.mark.parametrize("headings", ["id,name,email", "student,notes,email"])
def test_a_footer_as_wide_as_the_table_is_no_moodle_participant(headings, footer):
    table = CLEAN.replace("id,name,email", headings)
    assert people(f"{table}{footer}\n") == people(table)
