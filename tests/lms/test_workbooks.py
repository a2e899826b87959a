import pytest

from grader.errors import GradeError
from grader.lms.grade_sheets import read_sheet
from grader.lms.people import Person
from grader.lms.roster import people_in
from grader.lms.tables import parse_table
from tests.submissions.samples import zipped

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def xlsx(sheets, last_cell=""):
    def cell(value):
        return (
            f'<c t="inlineStr"><is><t>{value}</t></is></c>'
            if isinstance(value, str)
            else f"<c><v>{value}</v></c>"
        )

    files = {}
    listed = links = ""
    for number, (name, rows) in enumerate(sheets.items(), 1):
        body = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
        body += last_cell and f'<row><c r="{last_cell}"><v>1</v></c></row>'
        files[f"xl/worksheets/{number}.xml"] = f"<worksheet><sheetData>{body}</sheetData></worksheet>"
        listed += f'<sheet name="{name}" sheetId="{number}" r:id="r{number}"/>'
        links += f'<Relationship Id="r{number}" Type="{OFFICE}/worksheet" Target="worksheets/{number}.xml"/>'
    files["xl/workbook.xml"] = f'<workbook xmlns:r="{OFFICE}"><sheets>{listed}</sheets></workbook>'
    files["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    files["_rels/.rels"] = (
        f'<Relationships><Relationship Id="r" Type="{OFFICE}/officeDocument" Target="xl/workbook.xml"/>'
        "</Relationships>"
    )
    return zipped(files)


def ods(sheets):
    def cell(value):
        kind = 'office:value-type="string"' if isinstance(value, str) else f'office:value="{value}"'
        return f"<table:table-cell {kind}><text:p>{value}</text:p></table:table-cell>"

    body = ""
    for name, rows in sheets.items():
        lines = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        body += f'<table:table table:name="{name}">{lines}</table:table>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{body}</office:document-content>",
        }
    )


ROWS = [["id", "name"], ["00123", "Zoë Roy"], [202601234567, "Quill, Ada"]]
MEANT = [Person("00123", "Zoë Roy"), Person("202601234567", "Quill, Ada")]


@pytest.mark.parametrize("saved", [xlsx, ods])
@pytest.mark.parametrize(
    "sheets",
    [{"Class": [["Autumn"], *ROWS, ["Total", 2]], "Sheet2": []}, {"A": ROWS[:2], "B": [ROWS[0], ROWS[2]]}],
    ids=["title and footer", "a sheet for each section"],
)
def test_a_workbook_is_read_as_its_csv_would_be(saved, sheets):
    assert people_in(parse_table(saved(sheets), "class")) == MEANT


@pytest.mark.parametrize("saved", [xlsx, ods])
def test_a_filled_workbook_goes_back_as_csv(saved):
    rows = [
        ["Student", "ID", "Section", "hw1 (5)"],
        ["Points Possible", "", "", 7.5],
        ["Roy, Zoë", 4021, "A"],
    ]
    sheet = read_sheet(parse_table(saved({"Grades": rows}), "grades"), "canvas")
    [row], [column] = sheet.people, sheet.columns
    sheet.table.rows[row][column.index] = "6.5"
    assert sheet.table.is_workbook
    assert sheet.table.to_bytes().decode("utf-8-sig").splitlines() == [
        "Student,ID,Section,hw1 (5)",
        "Points Possible,,,7.5",
        '"Roy, Zoë",4021,A,6.5',
    ]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (xlsx({"Class": ROWS, "Staff": [["name"], ["Cy"]]}), "the sheets `Class` and `Staff`"),
        (xlsx({"Class": [ROWS[0], [20260123456789012, "Ada"]]}), "class:2: a spreadsheet has rounded an id"),
        (xlsx({"Class": ROWS})[:-30], "is damaged"),
        (zipped({"ada/scaling.py": b""}), "not a workbook"),
        (xlsx({"Class": []}), "no row of headings"),
        (xlsx({"Class": ROWS}, last_cell="C1000000"), "limit of 2,000,000 cells"),
        (xlsx({"Class": ROWS}, last_cell="XFD1048576"), "limit of 2,000,000 cells"),
    ],
    ids=["two tables", "long id", "cut short", "a download", "empty", "many cells", "billions of cells"],
)
def test_what_cannot_be_read_surely_names_its_cause(content, words):
    with pytest.raises(GradeError, match=words):
        people_in(parse_table(content, "class"))
