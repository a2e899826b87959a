import os
import random
import tracemalloc
import zipfile

import pytest

from grader.errors import GradeError
from grader.submissions import reading
from grader.submissions.reading import MIB, from_upload, read_submission
from tests.submissions.samples import OTHER_WORK, SHEET, WORK, claiming, zip_link, zipped
from tests.support import write_files


def upload(archive):
    return from_upload("ada", {"hw.zip": archive})


def sparse(path, size):
    with open(path, "wb") as stream:
        stream.truncate(size)


def test_a_folder_a_zip_and_a_file_read_alike(tmp_path):
    write_files(tmp_path, {"ada/scaling.py": WORK, "ada.zip": zipped({"scaling.py": WORK})})
    for path in ("ada", "ada.zip", "ada/scaling.py"):
        assert read_submission(tmp_path / path).files == {"scaling.py": WORK}
    unnamed, named = read_submission(tmp_path / "ada.zip"), read_submission(tmp_path / "ada.zip", "aq")
    assert (unnamed.student, unnamed.identified, named.student, named.identified) == (
        "ada",
        False,
        "aq",
        True,
    )


def test_a_missing_path_is_one_sentence(tmp_path):
    with pytest.raises(GradeError, match="nowhere: No such file"):
        read_submission(tmp_path / "nowhere")


def test_zips_inside_zips_are_opened_up_to_the_limit():
    archive = zipped({"b.zip": zipped({"c.ZIP": zipped({"hw\\scaling.py": WORK})})})
    assert upload(archive).files == {"hw.zip/b.zip/c.ZIP/hw/scaling.py": WORK}
    assert "limit of 3 zips" in upload(zipped({"a.zip": archive})).refusal


def test_tools_folders_and_big_files_are_passed_over(tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "MAX_WORK_FILES", 2)
    clutter = [".git", "__MACOSX", ".ipynb_checkpoints", "node_modules", "myenv/lib", "conda/lib"]
    files = {f"{folder}/{name}.py": b"" for folder in clutter for name in "abc"}
    files |= {"myenv/pyvenv.cfg": b"", "conda/conda-meta/history": b"", ".env": b"TOKEN=1"}
    write_files(tmp_path, {**files, "scaling.py": WORK, "small.csv": b"1"})
    sparse(tmp_path / "lecture.mp4", 4096 * MIB)
    sparse(tmp_path / "data.zip", 4096 * MIB)
    submission = read_submission(tmp_path)
    assert submission.files == {"scaling.py": WORK, "small.csv": b"1"}
    assert "lecture.mp4" in " ".join(submission.notes)


def test_work_in_a_folder_that_is_also_an_environment_is_kept():
    files = {"hw/pyvenv.cfg": b"", "hw/bin/activate_this.py": b"", "hw/src/scaling.py": WORK}
    assert from_upload("ada", files).files == {"hw/src/scaling.py": WORK}


def test_a_data_set_of_many_files_leaves_room_for_what_is_beside_the_code():
    images = {f"a/{number}.png": b"x" for number in range(3000)}
    submission = upload(zipped({**images, "z/deep/scaling.py": WORK, "z/deep/data.csv": b"1"}))
    assert {"hw.zip/z/deep/scaling.py", "hw.zip/z/deep/data.csv"} <= submission.files.keys()
    assert len(submission.files) == 1 + reading.MAX_DATA_FILES


def test_an_earlier_hand_in_lying_in_a_workspace_is_ignored(tmp_path):
    files = {"course.yaml": b"", "exercises/scaling/scaling.py": WORK}
    write_files(tmp_path, {**files, "hw1.zip": zipped({"scaling.py": OTHER_WORK})})
    assert read_submission(tmp_path).files == files


@pytest.mark.parametrize("name", ["../x.py", "a/../../x.txt", "..\\x.py", "/tmp/x.py", "C:\\x.py"])
def test_a_path_that_leads_out_is_refused(name):
    for submission in (upload(zipped({"scaling.py": WORK, name: b""})), from_upload("ada", {name: b""})):
        assert "leads out" in submission.refusal and not submission.files


@pytest.mark.parametrize("name", ["scaling.py", "zeros.bin", "inner.zip"])
def test_a_zip_that_unpacks_to_gigabytes_is_refused(name):
    bomb = claiming(zipped({"utils.py": WORK, name: b"0"}), name, 3000 * MIB)
    assert "unpacks to more than the limit of 256 MiB" in upload(bomb).refusal


def test_a_zip_that_understates_a_size_is_not_inflated():
    archive = claiming(zipped({"scaling.py": bytes(32 * MIB)}), "scaling.py", 100)
    tracemalloc.start()
    refusal = upload(archive).refusal
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "damaged" in refusal and peak < 4 * MIB


@pytest.mark.parametrize(
    ("limit", "value", "files", "words"),
    [
        (
            "MAX_SOURCE_BYTES",
            MIB,
            {"scaling.py": bytes(MIB + 1)},
            "scaling.py is larger than the limit of 1 MiB",
        ),
        ("MAX_NOTEBOOK_BYTES", MIB, {"scaling.ipynb": bytes(MIB + 1)}, "clear its outputs"),
        ("MAX_WORK_BYTES", MIB, {"a.py": bytes(MIB), "b.py": b"1"}, "code is larger than the limit"),
        ("MAX_WORK_FILES", 1, {"a.py": b"", "b.py": b""}, "limit of 1 files of code"),
        ("MAX_NAMES", 5, {f"{number}.png": b"" for number in range(6)}, "limit of 5 files and folders"),
        ("MAX_FOLDER_DEPTH", 32, {"a/" * 20_000 + "x.py": b""}, "nest deeper"),
        ("MAX_INNER_ZIP_BYTES", 10, {"in.zip": zipped({"scaling.py": WORK})}, "in.zip is larger"),
        ("MAX_ZIP_INDEX_BYTES", 1000, {f"{number}.py": b"" for number in range(50)}, "list of files longer"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isupper() else "",
)
def test_each_limit_is_refused_in_one_sentence(monkeypatch, limit, value, files, words):
    monkeypatch.setattr(reading, limit, value)
    submission = upload(zipped(files))
    assert words in submission.refusal and not submission.files


def test_an_archive_that_cannot_be_opened_is_never_a_silent_zero():
    whole = zipped({"scaling.py": WORK})
    record = whole.index(b"PK\x01\x02")
    locked = whole[: record + 8] + b"\x01" + whole[record + 9 :]
    assert "cut short" in from_upload("ada", {"hw.zip": whole[:-30], "basics.answers.yaml": SHEET}).refusal
    assert "password" in upload(locked).refusal
    assert "deflate" in upload(zipped({"scaling.py": WORK}, zipfile.ZIP_BZIP2)).refusal
    assert "use a zip" in from_upload("ada", {"hw.tar.gz": b"x"}).refusal
    assert "only report.pdf" in from_upload("ada", {"report.pdf": b"x"}).notes[0]


def test_no_damage_to_a_zip_raises_or_changes_the_work():
    whole, generator = zipped({"a/scaling.py": WORK, "in.zip": zipped({"b.py": WORK})}), random.Random(1)
    for _ in range(600):
        damaged = bytearray(whole)
        for _ in range(generator.randint(1, 4)):
            damaged[generator.randrange(len(whole))] = generator.randrange(256)
        assert set(upload(bytes(damaged)).files.values()) <= {WORK}


def test_links_and_pipes_are_never_read(tmp_path):
    write_files(tmp_path, {"solutions/scaling.py": OTHER_WORK, "ada/basics.answers.yaml": SHEET})
    (tmp_path / "ada/scaling.py").symlink_to(tmp_path / "solutions/scaling.py")
    (tmp_path / "ada/more").symlink_to(tmp_path / "solutions")
    os.mkfifo(tmp_path / "ada/utils.py")
    submission = read_submission(tmp_path / "ada")
    assert submission.files == {"basics.answers.yaml": SHEET}
    assert submission.notes == ("Links and special files are never read: more, scaling.py and utils.py.",)
    assert "not an ordinary file" in read_submission(tmp_path / "ada/utils.py").refusal
    assert upload(zipped([(zip_link("scaling.py"), str(tmp_path / "solutions/scaling.py"))])).files == {}


def test_names_in_any_encoding_become_text(tmp_path):
    os.mkdir(os.fsencode(tmp_path) + b"/Zo\xeb")
    write_files(tmp_path, {os.fsdecode(b"Zo\xeb/scaling.py"): WORK})
    assert read_submission(tmp_path).files == {"Zo\\xeb/scaling.py": WORK}
    from_a_mac = zipped({"Zoe__/scaling.py": WORK}).replace(b"Zoe__", "Zoe\u0308".encode())
    assert upload(from_a_mac).files == {"hw.zip/Zoë/scaling.py": WORK}


def test_one_name_twice_in_a_zip_keeps_both():
    files = upload(zipped([("scaling.py", WORK), ("./scaling.py", OTHER_WORK)])).files
    assert files == {"hw.zip/scaling.py": WORK, "hw.zip/scaling (2).py": OTHER_WORK}
