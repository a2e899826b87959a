import struct
import zipfile
import zlib
from datetime import datetime

import pytest

from grader.errors import GradeError
from grader.lms.downloads import read_class
from grader.submissions import nodes
from grader.submissions.work import find_code, find_sheet
from tests.submissions.samples import OTHER_WORK, SHEET, STUB, WORK, claiming, notebook, zip_link, zipped
from tests.support import SCALING, write_files


@pytest.fixture(params=["folder", "zip", "wrapped zip"])
def download(request, tmp_path, course):
    """Reads these files as a class, in each of the forms in which staff may have them."""

    def read(files):
        if request.param == "folder":
            return read_class(write_files(tmp_path / "class", files), course)
        prefix = "week 1/" if request.param == "wrapped zip" else ""
        archive = zipped({"__MACOSX/._x": b"", **{prefix + name: content for name, content in files.items()}})
        found = read_class(write_files(tmp_path, {"class.zip": archive}) / "class.zip", course)
        found.unplaced[:] = [name.removeprefix(prefix) for name in found.unplaced]
        return found

    return read


def sources(download):
    codes = {entry.student: find_code(entry.load().files, "scaling", STUB) for entry in download.entries}
    return {student: code and code.source.strip().encode() + b"\n" for student, code in codes.items()}


def moment(text):
    return datetime.fromisoformat(text).timestamp()


def test_folders_zips_and_single_files_are_named_after_their_students(download):
    found = download(
        {
            "O'Brien hw 1/src/scaling.py": WORK,
            "bob.zip": zipped({"hw/scaling.py": OTHER_WORK}),
            "ada.lovelace.py": WORK,
            "ada.lovelace.answers.yaml": SHEET,
            "cy.ipynb": notebook(SCALING),
            "dee_scaling.py": WORK,
            "eve/.git/HEAD": b"",
            "README.md": b"",
            "conftest.py": b"",
            "scaling.py": STUB.encode(),
            ".DS_Store": b"",
        }
    )
    assert (found.layout, found.unplaced) == ("plain", ["README.md", "conftest.py", "scaling.py"])
    right = dict.fromkeys(["O'Brien hw 1", "ada.lovelace", "cy", "dee"], WORK)
    assert sources(found) == {**right, "bob": OTHER_WORK, "eve": None}
    assert find_sheet(found.entries[1].load().files, "basics")[1] == SHEET
    assert {(entry.received, entry.marked_late) for entry in found.entries} == {(None, None)}


@pytest.mark.parametrize("path", ["scaling.py", "exercises/scaling/scaling.py", "hw1/scaling.py"])
def test_a_class_of_one_is_not_taken_for_a_wrapping_folder(download, path):
    assert sources(download({f"ada/{path}": WORK})) == {"ada": WORK}


@pytest.mark.parametrize("name", ["{}_2026_10_hw", "ml_2026_10_{}"])
def test_numbers_in_plain_names_are_not_taken_for_canvas_ids(download, name):
    work = {name.format("ada"): WORK, name.format("bob"): OTHER_WORK}
    assert sources(download({f"{student}.py": content for student, content in work.items()})) == work


def test_canvas(download):
    found = download(
        {
            "quillada_LATE_4021_99817_scaling-2.py": WORK,
            "quillada_LATE_4021_99818_basics-1.answers.yaml": SHEET,
            "quillada_4022_99819_1_hw.zip": zipped({"scaling.py": OTHER_WORK}),
            "o_néill_zoë_4023_text.html": b"<p>I was ill</p>",
            "LATE_anon_x7Kp2_99820_scaling.py": WORK,
            "notes.txt": b"",
        }
    )
    assert (found.layout, found.unplaced) == ("canvas", ["notes.txt"])
    assert sources(found) == {"4021": WORK, "4022": OTHER_WORK, "4023": None, "anon_x7Kp2": WORK}
    assert [(entry.name, entry.ids, entry.marked_late, entry.received) for entry in found.entries] == [
        ("quillada", {"canvas_id": "4021"}, True, None),
        ("quillada", {"canvas_id": "4022"}, False, None),
        ("o_néill_zoë", {"canvas_id": "4023"}, False, None),
        ("", {}, True, None),
    ]
    assert find_sheet(found.entries[0].load().files, "basics")[1] == SHEET


@pytest.mark.parametrize("name", ["สมศักดิ์ใจดี", "शर्माप्रिया", "علی\u200cرضا"], ids=["Thai", "Hindi", "Persian"])
def test_a_canvas_name_may_have_combining_marks(download, name):
    found = download({f"{name}_LATE_4021_99817_scaling.py": WORK})
    assert [(each.student, each.name, each.marked_late) for each in found.entries] == [("4021", name, True)]


@pytest.mark.parametrize("mode", ["_/sub/", "/sub/", "_"], ids=["3.x", "4.x", "flat"])
def test_moodle(download, mode):
    found = download(
        {
            f"Ada Quill_812_assignsubmission_file{mode}scaling.py": WORK,
            f"Ada Quill_812_assignsubmission_onlinetext{mode}onlinetext.html": b"",
            f"Ada Quill_813_assignsubmission_file{mode}hw.zip": zipped({"scaling.py": OTHER_WORK}),
        }
    )
    assert (found.layout, found.unplaced) == ("moodle", [])
    assert sources(found) == {"Ada Quill_812": WORK, "Ada Quill_813": OTHER_WORK}
    assert (found.entries[1].name, found.entries[1].ids) == ("Ada Quill", {"moodle_participant": "813"})


@pytest.mark.parametrize("with_receipts", [True, False])
@pytest.mark.parametrize(
    ("title", "usernames"),
    [
        ("Lab 1", ["aquill", "b_stone"]),
        ("Lab_1_final", ["aquill", "astone"]),
        ("Lab 1_final", ["aquill", "b_stone"]),
        ("Lab 1", ["s_1042", "s_1043"]),
        ("Lab 1", ["a_quill"]),
        ("HW_1", ["a_quill"]),
        ("Lab_1", ["aquill"]),
    ],
)
def test_blackboard_keeps_the_bare_username(download, with_receipts, title, usernames):
    files = {}
    for username in usernames:
        prefix = f"{title}_{username}_attempt_2026-10-31-19-58-07"
        files[f"{prefix}_scaling.py"] = WORK
        if with_receipts:
            files[f"{prefix}.txt"] = (
                f"Name: Ada (Addy) Quill ({username})\r\nAssignment: {title}\r\n".encode()
            )
    found = download(files)
    assert (found.layout, found.unplaced) == ("blackboard", [])
    assert sources(found) == dict.fromkeys(usernames, WORK)
    first = found.entries[0]
    assert (first.ids, first.name) == (
        {"username": usernames[0]},
        "Ada (Addy) Quill" if with_receipts else "",
    )
    assert first.received.timestamp() == moment("2026-10-31T19:58:07-04:00")


@pytest.mark.parametrize(("zone", "offset"), [("EDT", "-04:00"), ("EST", "-05:00"), ("PDT", "-07:00")])
def test_a_blackboard_receipt_gives_the_zone_and_the_original_name(download, zone, offset):
    prefix = "Lab 1_aquill_attempt_2026-11-01-01-30-00"
    receipt = (
        f"Name: Ada Quill (aquill)\nAssignment: Lab 1\n"
        f"Date Submitted: Sunday, November 1, 2026 1:30:00 AM {zone}\n"
        "Comments:\nName: Bob (bstone)\n\nFiles:\n"
        f"\tOriginal filename: scaling (1).py\n\tFilename: {prefix}_scaling2028129.py\n"
    )
    [entry] = download({f"{prefix}.txt": receipt.encode(), f"{prefix}_scaling2028129.py": WORK}).entries
    assert entry.received.timestamp() == moment(f"2026-11-01T01:30:00{offset}")
    assert (entry.student, entry.load().files) == ("aquill", {"scaling (1).py": WORK})


@pytest.mark.parametrize("joint", ["/", " - "], ids=["folders", "flat"])
def test_brightspace(download, joint):
    found = download(
        {
            f"7001-552 - Ada Quill - Sep 4, 2026 1205 AM{joint}scaling.py": OTHER_WORK,
            f"7001-552 - Ada Quill - Sep 4, 2026 926 PM{joint}scaling - Copy.py": WORK,
            f"7001-552 - Ada Quill - Sep 4, 2026 926 PM{joint}basics.answers.yaml": SHEET,
            f"7002-552 - Ada Quill - Sep 4, 2026 12_26 PM{joint}scaling.py": WORK,
            f"7003-552 - Jo Lee-Park - 4 September 2026 21:26{joint}scaling.py": WORK,
            f"7004-552 - Zoë Roy - 4 août 2026 21 h 26{joint}scaling.py": WORK,
            f"7005-552 - Aino Aho - 4 elokuuta 2026 21.26{joint}scaling.py": WORK,
            "index.html": b"",
        }
    )
    assert (found.layout, found.unplaced) == ("brightspace", ["index.html"])
    assert [(entry.student, entry.received and entry.received.isoformat()) for entry in found.entries] == [
        ("7001", "2026-09-04T00:05:00-04:00"),
        ("7001", "2026-09-04T21:26:00-04:00"),
        ("7002", "2026-09-04T12:26:00-04:00"),
        ("7003", "2026-09-04T21:26:00-04:00"),
        ("7004", "2026-08-04T21:26:00-04:00"),
        ("7005", None),
    ]
    assert found.entries[1].load().files == {"basics.answers.yaml": SHEET, "scaling - Copy.py": WORK}
    assert "4 elokuuta 2026" in found.entries[5].load().notes[0]


def test_brightspace_students_stay_apart_if_the_numbers_are_the_other_way_round(download):
    names = ["552-7001 - Ada Quill", "552-7002 - Ada Quill"]
    found = download({f"{name} - Sep 4, 2026 926 PM/scaling.py": WORK for name in names})
    assert [entry.student for entry in found.entries] == ["7001", "7002"]


def test_gradescope(download):
    metadata = b"""---
submission_11:
  :submitters:
  - {":name": Ada Quill, ":sid": 00123, ":email": ada@example.edu}
  - :name: !binary Wm/DqyBSb3k=
    :sid: 77
  :created_at: 2026-03-02 17:34:00.000000000 Z
  :results: {score: 1}
submission_12:
  :submitters: []
  :created_at: 2026-03-02 17:34:00.000000000 -08:00
submission_13:
  :submitters:
  - :email: cy@example.edu
"""
    files = {f"submission_{number}/scaling.py": WORK for number in (11, 12, 14)}
    files["submission_metadata.yml"] = metadata
    found = download({f"assignment_5_export/{name}": content for name, content in files.items()})
    assert (found.layout, found.unplaced) == ("gradescope", ["assignment_5_export/submission_14/"])
    assert sources(found) == {
        "77": WORK,
        "ada@example.edu": WORK,
        "cy@example.edu": None,
        "submission_12": WORK,
    }
    zoe, ada, cy, unknown = found.entries
    assert (zoe.name, ada.ids) == ("Zoë Roy", {"email": "ada@example.edu", "sid": "00123"})
    assert ada.received.timestamp() == moment("2026-03-02T17:34:00+00:00")
    assert unknown.received.timestamp() == moment("2026-03-02T17:34:00-08:00")
    assert "00123" in ada.load().aliases and "lacks that folder" in cy.load().refusal


def test_one_students_bad_archive_costs_nobody_else(tmp_path, course):
    members = [
        ("ada/scaling.py", WORK),
        ("bob/../ada/scaling.py", OTHER_WORK),
        ("cy/zeros.bin", b"0"),
        ("dee.zip", zipped({"../scaling.py": WORK})),
        ("eve.zip", b"not a zip"),
        (zip_link("fay"), b"ada"),
        ("../outside.py", b""),
    ]
    write_files(tmp_path, {"class.zip": claiming(zipped(members), "cy/zeros.bin", 4_000_000_000)})
    found = read_class(tmp_path / "class.zip", course)
    refused = [entry.student for entry in found.entries if entry.load().refusal]
    assert (refused, sources(found)["ada"]) == (["bob", "cy", "dee", "eve", "fay"], WORK)
    assert found.unplaced == ["../outside.py"]
    assert [path.name for path in tmp_path.iterdir()] == ["class.zip"]


@pytest.mark.parametrize(
    ("name", "code_page", "adds_unicode"),
    [("søren", "cp850", False), ("zoë", "cp437", False), ("søren", "utf-8", False), ("李明", "gbk", True)],
)
def test_names_in_a_windows_zip(tmp_path, course, name, code_page, adds_unicode):
    stored = f"{name}/scaling.py".encode(code_page)
    member = zipfile.ZipInfo("x" * len(stored))
    if adds_unicode:
        field = b"\x01" + struct.pack("<I", zlib.crc32(stored)) + f"{name}/scaling.py".encode()
        member.extra = struct.pack("<HH", 0x7075, len(field)) + field
    archive = zipped({member: WORK, "ada/scaling.py": WORK}).replace(b"x" * len(stored), stored)
    found = read_class(write_files(tmp_path, {"class.zip": archive}) / "class.zip", course)
    assert sources(found) == {"ada": WORK, name: WORK}
    assert bool(found.notes) == code_page.startswith("cp")


@pytest.mark.parametrize(
    "files",
    [
        {"Mon/ada/scaling.py": WORK, "Mon/bob/src/scaling.py": WORK, "Tue/cy/scaling.py": WORK}
        | {"Tue/dee.zip": zipped({"scaling.py": WORK})},
        {"Section A/ada.py": WORK, "Section A/bob.py": WORK, "section-2/cy.py": WORK, "dee/scaling.py": WORK},
        {
            "Mon.zip": zipped({"Mon/ada/scaling.py": WORK, "Mon/bob/scaling.py": WORK}),
            "Tue.zip": zipped({"cy_scaling.py": WORK, "dee_scaling.py": WORK}),
        },
    ],
    ids=["folders", "by name", "zips"],
)
def test_sections_are_not_students(download, files):
    found = download(files)
    assert sources(found) == dict.fromkeys(["ada", "bob", "cy", "dee"], WORK)
    assert "sections" in found.notes[0]


def test_a_section_of_one_and_namesakes_in_two_sections(download):
    students = ["Lab A/ada", "Lab A/bob", "Lab B/ada", "Lab B/cy", "Lab C/dee"]
    found = download({**{f"{each}/scaling.py": WORK for each in students}, "Lab A/list.txt": b""})
    assert list(sources(found)) == ["ada (Lab A)", "ada (Lab B)", "bob", "cy", "dee"]
    assert found.unplaced == ["Lab A/list.txt"]


def test_each_section_may_be_an_lms_download(download):
    found = download(
        {
            "Mon.zip": zipped({"quillada_LATE_4021_99817_scaling.py": WORK}),
            "Tue/stonebob_4022_99818_scaling.py": OTHER_WORK,
        }
    )
    assert (found.layout, sources(found)) == ("canvas", {"4021": WORK, "4022": OTHER_WORK})


@pytest.mark.parametrize(
    "paths",
    [
        ["ada/v1/", "ada/v2/", "bob/v1/", "bob/v2/"],
        ["ada/old/", "ada/new/", "bob/hw/"],
        ["ada/ada_v1/", "ada/ada_v2/", "bob/bob_v1/", "bob/bob_v2/"],
        ["ada/stonebob_4022_1_", "bob/"],
    ],
)
def test_a_students_own_folders_are_not_a_section(download, paths):
    assert list(sources(download({f"{path}scaling.py": WORK for path in paths}))) == ["ada", "bob"]


def test_an_entry_that_is_a_link_is_refused(tmp_path, course):
    write_files(tmp_path, {"ada/scaling.py": WORK})
    (tmp_path / "bob").symlink_to("ada")
    (tmp_path / "cy.py").symlink_to(course.exercise("scaling").reference)
    _, *linked = [entry.load() for entry in read_class(tmp_path, course).entries]
    assert [(each.student, each.files, "is a link" in each.refusal) for each in linked] == [
        ("bob", {}, True),
        ("cy", {}, True),
    ]


def test_listing_a_class_reads_nobodys_work(download, monkeypatch):
    monkeypatch.setattr(nodes.Node, "read", lambda node: pytest.fail(f"{node.name} was read"))
    assert len(download({f"student{number}/scaling.py": WORK for number in range(50)}).entries) == 50


@pytest.mark.parametrize(
    ("files", "path", "words"),
    [
        ({}, "nowhere", "No such file"),
        ({"class.zip": zipped({"ada.py": WORK})[:-10]}, "class.zip", "download it again"),
        ({"ada.py": WORK}, "ada.py", "not a folder or a zip"),
        ({"ada/scaling.py": WORK}, "ada", "one student's work"),
        ({"ada/course.yaml": b"", "ada/exercises/scaling/scaling.py": WORK}, "ada", "one student's work"),
        ({"gs/submission_metadata.yml": b"a: [b"}, "gs", "export the submissions again"),
    ],
)
def test_what_is_not_a_class_gets_one_sentence(tmp_path, course, files, path, words):
    with pytest.raises(GradeError, match=words):
        read_class(write_files(tmp_path, files) / path, course)
