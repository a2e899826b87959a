"""A term for each LMS, through the real sandbox: download, run, extension, override, fix, regrade, export."""

import zipfile
from dataclasses import dataclass
from datetime import datetime

import pytest

from tests.support import SCALING, SMALL_COURSE, write_files
from tests.term.sample_term import rows

ANSWERS = "rent: a\nhalf: 0.5\nconvex: yes\n"
SUITE = "solutions/scaling/test_hidden.py"
# It lets the wrong scale through, which is the fault that gets fixed.
LAX_SUITE = SMALL_COURSE[SUITE].replace(
    "student.standardize(X), reference.standardize(X)",
    "np.sign(student.standardize(X)), np.sign(reference.standardize(X))",
)


@dataclass
class Pupil:
    first: str
    last: str
    login: str
    number: int
    code: str = ""
    time: str = "2026-10-31 12:00"

    @property
    def name(self):
        return f"{self.first} {self.last}"

    @property
    def at(self):
        return datetime.fromisoformat(self.time)


CLASS = [
    Pupil("Ada", "Quill", "aquill", 1, SCALING),
    Pupil("Bo", "Reed", "breed", 2, SCALING, "2026-11-02 19:30"),
    Pupil("Zoë", "Park", "zpark", 3, SCALING.replace(".std(", ".var(")),
    Pupil("Cy", "Lund", "clund", 4, SCALING.replace(".std(", ".var(")),
    Pupil("Di", "Moss", "dmoss", 5),
]
PREFIXES = {
    "canvas": lambda p: f"{(p.last + p.first).lower()}{'_LATE' * (p.at.month > 10)}_402{p.number}_",
    "moodle": lambda p: f"{p.name}_81{p.number}_assignsubmission_file/",
    "blackboard": lambda p: f"hw1_{p.login}_attempt_{p.at:%Y-%m-%d-%H-%M-%S}_",
    "brightspace": lambda p: f"700{p.number}-552 - {p.name} - {p.at:%b %d, %Y %I%M} PM/",
    "gradescope": lambda p: f"assignment_7_export/submission_{p.number}/",
}
# The headings, and each student's row with {} for the grade.
SHEETS = {
    "canvas": (
        "Student,ID,SIS User ID,SIS Login ID,Section,hw1 (5531)\n    Points Possible,,,,,7.00",
        lambda p: f'"{p.last}, {p.first}",402{p.number},00{p.number},{p.login},A,{{}}',
    ),
    "moodle": (
        "\ufeffIdentifier,Full name,Email address,Grade,Maximum Grade,Last modified (grade)",
        lambda p: f"Participant 81{p.number},{p.name},{p.login}@example.edu,{{}},7.00,-",
    ),
    "blackboard": (
        '"Last Name","First Name","Username","hw1 [Total Pts: 7 Score] |48213"',
        lambda p: f'"{p.last}","{p.first}","{p.login}","{{}}"',
    ),
    "brightspace": (
        "OrgDefinedId,Username,hw1 Points Grade <Numeric MaxPoints:7>,End-of-Line Indicator",
        lambda p: f"#00{p.number},#{p.login},{{}},#",
    ),
}


def download(path, lms):
    metadata = ""
    with zipfile.ZipFile(path, "w") as archive:
        for p in (each for each in CLASS if each.code):
            for upload, (name, text) in enumerate(
                {"scaling.py": p.code, "basics.answers.yaml": ANSWERS}.items()
            ):
                file_id = f"99{upload}{p.number}_" if lms == "canvas" else ""
                archive.writestr(f"{PREFIXES[lms](p)}{file_id}{name}", text)
            metadata += (
                f"submission_{p.number}:\n  :submitters:\n  - :name: {p.name}\n    :sid: '00{p.number}'\n"
            )
            metadata += f"  :created_at: {p.time}:00.000000000 {'-05:00' if p.at.month > 10 else '-04:00'}\n"
        if lms == "gradescope":
            archive.writestr("assignment_7_export/submission_metadata.yml", metadata)
    return path


def sheet(lms, grades):
    headings, row = SHEETS[lms]
    return "".join(f"{line}\n" for line in [headings, *(row(p).format(grades[p.login]) for p in CLASS)])


@pytest.mark.parametrize("lms", PREFIXES)
def test_a_term(term, tmp_path, lms):
    def grades():
        return {student: score for student, (score,) in term.exported().items()}

    write_files(term.root, {SUITE: LAX_SUITE})
    people = "".join(f"{p.name},{p.login},00{p.number},{p.login}@example.edu\n" for p in CLASS)
    term.command("roster", term.file("roster.csv", f"name,username,sid,email\n{people}"))
    finished = term.command("run", download(tmp_path / "class.zip", lms), "--assignment", "hw1", "--jobs", 1)
    assert "dmoss" in finished.stdout

    if lms in ("canvas", "moodle"):
        assert ("marked LATE" if lms == "canvas" else "no time of receipt") in finished.stderr
        assert grades()["breed"] == ("" if lms == "canvas" else "7")
        term.command("override", "breed", "hw1", "--received", CLASS[1].time, "--reason", "from the LMS")
    assert grades() == {"aquill": "7", "breed": "5.6", "zpark": "7", "clund": "7", "dmoss": "0"}

    term.command("extend", "Bo Reed", "hw1", "--days", 1)
    term.command("override", "clund", "hw1", 6.5, "--reason", "appeal")
    before = grades()
    names = {p.login: p.name for p in CLASS}
    write_files(term.root, {SUITE: SMALL_COURSE[SUITE]})
    preview = term.command("regrade", "--dry-run", "--jobs", 1).stdout
    assert grades() == before
    changes = term.command(*preview.splitlines()[-1].partition(": grade ")[2].split()).stdout
    assert changes.splitlines()[:-1] == preview.splitlines()[:-2]
    assert [" ".join(line.split()) for line in changes.splitlines()[1:-1]] == [
        f"clund ({names['clund']}) hw1 6.5 6.5 scaling 4 to 1; override kept",
        f"zpark ({names['zpark']}) hw1 7 4 LOWER; scaling 4 to 1",
    ]
    assert "Nothing to regrade" in term.command("regrade").stdout

    final = {"aquill": "7", "breed": "6.3", "zpark": "4", "clund": "6.5", "dmoss": "0"}
    assert dict(rows(term.command("export", "--format", "csv").stdout)[1:]) == final
    if lms in SHEETS:
        blank = term.file("sheet.csv", sheet(lms, dict.fromkeys(final, "")))
        cells = {**final, "dmoss": "0.000001"} if lms == "moodle" else final
        assert term.command("export", "--format", lms, "--sheet", blank).stdout == sheet(lms, cells)

    term.command("export", "--format", "feedback", "-o", tmp_path / "feedback")
    name = "Zoë Park_813_assignsubmission_file_feedback.txt" if lms == "moodle" else "zpark.txt"
    feedback = " ".join((tmp_path / "feedback" / name).read_text(encoding="utf-8").split())
    assert "hw1: 4 of 7" in feedback and "not the variance" in feedback
    assert len(list((tmp_path / "feedback").iterdir())) == 4
    assert "extended by 1 day" in term.command("report", "--student", "breed").stdout
