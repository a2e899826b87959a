import json

import pytest

from grader.course.course import Course
from grader.submissions import handouts, reading
from grader.submissions.mentions import mentions_in
from grader.submissions.packing import work_files
from grader.submissions.work import files_for, find_code
from tests.submissions.samples import SHEET, STUB, WORK
from tests.support import SMALL_COURSE, write_files

ITEMS = ["scaling", "other", "basics"]


def helpers(code, beside):
    """The helpers' paths, which must be the same when only `files_for` has been kept."""
    files = {f"hw/{name}": content for name, content in {"scaling.py": code + WORK, **beside}.items()}
    found = find_code(files, "scaling", STUB, ITEMS)
    assert find_code(files_for(files, "scaling", "exercise", ITEMS), "scaling", STUB, ITEMS) == found
    return set(found.helpers)


@pytest.mark.parametrize(
    "code",
    [
        b"from utils.costs import mse\n",
        b"import os, utils.costs as costs\n",
        b"from utils import (\n    costs,\n)\n",
        b"if True: import utils\n",
        b"costs = importlib.import_module('utils.' + name)\n",
        b"sys.path.append('./utils')\n",
    ],
)
@pytest.mark.parametrize("marker", [{"utils/__init__.py": b""}, {}], ids=["package", "namespace"])
def test_a_package_goes_whole_with_what_it_imports(code, marker):
    package = {**marker, "utils/costs.py": b"import top", "utils/deep/weights.npy": b"1", "top.py": b""}
    assert helpers(code, {**package, "scratch/old.py": b"", "utils/__pycache__/x.pyc": b""}) == set(package)


@pytest.mark.parametrize(
    "code",
    [
        b"X = open(os.path.join(HERE, 'da' + 'ta', f'{name}.csv'))\n",
        b"def load_it(where):\n    return np.genfromtxt(where)\n",
        b"paths = here.rglob('*')\n",
    ],
)
def test_code_that_reads_files_gets_all_the_data(code):
    data = {"data/x.csv": b"1", "test_set.csv": b"2", "fold-1.npy": b"3"}
    assert helpers(code, data) == set(data)
    assert helpers(b"", data) == set()


def test_another_items_work_goes_only_if_it_is_imported():
    theirs = {"other.py": b"x = 1", "basics.answers.yaml": SHEET, "other/data.csv": b"", "data/other.py": b""}
    assert helpers(b"# Copied from other\nopen('data/x')\n", {**theirs, "data/x": b""}) == {"data/x"}
    assert "other.py" in helpers(b"from other import x\n", theirs)


def test_a_module_in_a_package_may_share_the_exercises_name():
    assert helpers(b"from mine.scaling import f\n", {"mine/scaling.py": b"f = 1"}) == {"mine/scaling.py"}


def test_what_no_disk_could_hold_is_left_out():
    assert helpers(b"open(x)\n", {"a": b"", "a/b": b"", "c" * 300: b"", "d\0": b""}) == {"a/b"}


def test_a_workspace_hands_in_the_students_own_files_and_no_handouts(tmp_path):
    names = ("README.md", "recording.bin", "probes.py", "test_public.py", "figures/a.png", "data/a.csv")
    handed_out = dict.fromkeys(names, b"handout")
    own = {"scaling.py": b"import utils\nopen('figures/a.png')\n", "utils/f.py": b"", "data/mine.csv": b""}
    folder = "exercises/scaling/"
    manifest = {folder + name: handouts.handout_digest(content) for name, content in handed_out.items()}
    write_files(
        tmp_path / folder, {**handed_out, **own, "exercise.yaml": SMALL_COURSE[f"{folder}exercise.yaml"]}
    )
    write_files(tmp_path, {"course.yaml": "title: x\nworkspace: {}", handouts.MANIFEST: json.dumps(manifest)})
    packed = work_files(Course(tmp_path), reading.read_submission(tmp_path), ["scaling"])
    assert set(packed) == {folder + name for name in own}


def test_handouts_do_not_take_the_room_of_the_students_data(monkeypatch):
    monkeypatch.setattr(reading, "MAX_DATA_BYTES", 10)
    files = {"scaling.py": WORK, "exercise.yaml": b"", "recording.bin": b"0" * 9, "data/mine.csv": b"1,2"}
    assert "data/mine.csv" in reading.from_upload("ada", files).files


def test_what_an_import_mentions_does_not_grow_with_the_square_of_its_length():
    source = f"from {'a.' * 2000}a import {','.join(f'b{number}' for number in range(2000))}"
    assert sum(map(len, mentions_in(source).modules)) < len(source)
