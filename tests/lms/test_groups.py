import pytest

from grader.errors import GradeError
from grader.lms.downloads import read_class
from grader.lms.groups import credit_members, read_groups
from tests.submissions.samples import OTHER_WORK, WORK
from tests.support import write_files

CANVAS = """\
name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id
"Quill, Ada",4021,S1,aquill,A,Team 1.1,7,
"Stone, Bob",4022,S2,bstone,A,Team 1.1,7,
"Young, Cy",4023,S3,cyoung,A,Team 11,8,
"Zhu, Dee",4024,S4,dzhu,A,,,
"""
WORKSHEET = """\
Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade
Participant 812,Ada Quill,ada@example.edu,Submitted,Red_team,,7
Participant 813,Bob Stone,bob@example.edu,Submitted,Red_team,,7
Participant 814,Cy Young,cy@example.edu,No submission,Blue,,7
"""


@pytest.fixture
def credited(tmp_path, course):
    def read(files, sheet):
        write_files(tmp_path, {"groups.csv": sheet})
        download = read_class(write_files(tmp_path / "class", files), course)
        return credit_members(download, read_groups(tmp_path / "groups.csv"))

    return read


def test_a_canvas_groups_work_and_late_mark_go_to_each_member(credited):
    files = {
        "team11_LATE_4022_1_scaling.py": WORK,
        "team11_4023_2_scaling.py": OTHER_WORK,
        "zhudee_4024_3_scaling.py": WORK,
    }
    found = credited(files, CANVAS)
    assert [
        (each.load().student, each.marked_late, each.load().files["scaling.py"]) for each in found.entries
    ] == [
        ("4021", True, WORK),
        ("4022", True, WORK),
        ("4023", False, OTHER_WORK),
        ("4024", False, WORK),
    ]
    assert found.entries[0].ids == {"canvas_id": "4021", "username": "aquill", "sid": "S1"}
    assert "`zhudee`" in found.notes[-1]


@pytest.mark.parametrize(
    "folders",
    [["Red team_814"], ["Red team-Ada Quill_812", "Red team-Bob Stone_813"]],
    ids=["4.x, numbered like someone else", "3.x"],
)
def test_a_moodle_groups_members_get_the_worksheets_names_and_numbers(credited, folders):
    found = credited({f"{folder}_assignsubmission_file/scaling.py": WORK for folder in folders}, WORKSHEET)
    assert [(each.name, each.ids["moodle_participant"]) for each in found.entries] == [
        ("Ada Quill", "812"),
        ("Bob Stone", "813"),
    ]


def test_a_plain_folder_may_be_a_groups(credited):
    found = credited({"red/scaling.py": WORK}, "student,team\nada,Red\nbob,Red\n")
    assert [each.student for each in found.entries] == ["ada", "bob"]


@pytest.mark.parametrize(
    ("sheet", "words"), [("student\nada\n", "head that column `Group`"), (WORKSHEET, "`Red_team` and `Blue`")]
)
def test_the_wrong_sheet_says_what_is_needed(credited, sheet, words):
    with pytest.raises(GradeError, match=words):
        credited({"green/scaling.py": WORK}, sheet)
