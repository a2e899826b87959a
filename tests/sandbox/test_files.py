"""What files code in a sandbox sees, in every isolation mode."""

import os
from pathlib import Path

import pytest

from grader.sandbox import policy
from grader.sandbox.host import loading, scratch
from grader.sandbox.host.launchers import ExerciseLauncher, share
from tests.sandbox.sandboxed import CONFINED, launcher_in, outline_of, problems, request_for
from tests.support import write_files

PUBLIC = {
    "data/words.txt": "wren lark",
    "given.py": "RATE = 0.5",
    **{f"data/many/{number}.txt": str(number) for number in range(scratch.MAX_LINKED_ENTRIES + 5)},
}
every_mode = pytest.mark.parametrize("launcher", [*CONFINED, "unconfined"], indirect=True)
confined = pytest.mark.parametrize("launcher", CONFINED, indirect=True)
landlock = pytest.mark.parametrize("launcher", ["landlock"], indirect=True)


@pytest.fixture(scope="module")
def launcher(request, tmp_path_factory):
    folder = write_files(tmp_path_factory.mktemp("public"), PUBLIC)
    before = os.umask(0o077)  # Staff often work so, and the separate user must still read.
    with launcher_in(request.param) as server:
        yield ExerciseLauncher(server, share({name: folder / name for name in PUBLIC}, server.folder), False)
    os.umask(before)


@every_mode
def test_public_files_lie_as_in_a_workspace(launcher):
    source = """
        import os, pathlib, given
        assert open("data/words.txt").read() == "wren lark"
        assert (pathlib.Path(__file__).resolve().parent / "data/many/7.txt").read_text() == "7"
        assert given.RATE == 0.5 and sorted(os.listdir("data")) == ["many", "words.txt"]
        """
    assert problems(launcher, source) == []


@every_mode
def test_own_packages_and_data(launcher):
    files = {
        "utils/__init__.py": "from .costs import mse",
        "utils/costs.py": """
            from pathlib import Path
            open("my laptop/demo.csv")
            WEIGHT = int((Path(__file__).parent / "weight.txt").read_text())
            def mse(): return WEIGHT
            """,
        "utils/weight.txt": "4",
        "no_init/tool.py": "TABLE = []\nTABLE.append(5)",
        "lib/extra.py": "X = 6",
    }
    source = """
        import sys
        from utils import mse
        from no_init.tool import TABLE
        sys.path.append("lib")
        import extra
        assert (mse(), TABLE, extra.X) == (4, [5], 6)
        """
    assert problems(launcher, source, files) == []


@every_mode
def test_the_courses_copy_wins(launcher):
    files = {
        "data/words.txt": "mine",
        "data/many/3.txt": "mine",
        "data/many/new.txt": "new",
        "given.py/x": "",
    }
    source = """
        import given
        assert [open(f"data/{name}.txt").read() for name in ("words", "many/3", "many/new")] == ["wren lark", "3", "new"]
        """
    assert problems(launcher, source, files) == []


@confined
def test_nobody_changes_what_the_next_sees(launcher):
    source = """
        import os
        open("data/words.txt", "w").write("changed")
        open("data/many/new.txt", "w")
        os.remove("data/many/1.txt")
        os.remove("data/words.txt")
        open("note.txt", "w").write("for the next")
        """
    assert [each.partition(":")[0] for each in problems(launcher, source)][:3] == [
        "line 3",
        "line 4",
        "line 5",
    ]
    source = """
        import os
        assert open("data/words.txt").read() == "wren lark" and os.path.exists("data/many/1.txt")
        assert sorted(os.listdir()) == ["data", "given.py"]
        """
    assert problems(launcher, source) == []


@confined
def test_public_files_are_linked_and_not_copied(launcher):
    channel, _ = loading.load(request_for(""), launcher, policy.Budget())
    assert scratch.regular_files(channel.process.scratch, "") == {}
    assert Path(channel.process.scratch, "data/words.txt").read_text() == "wren lark"
    channel.close()


@confined
def test_only_its_own_sandbox_finds_what_the_grader_writes(launcher):
    first, _ = loading.load(request_for(""), launcher, policy.Budget())
    root = first.process.scratch
    assert scratch.write(root, "tmp/deep/input.txt", b"hidden")
    source = f"""
        import os
        os.listdir({os.path.dirname(root)!r})
        open("/proc/{first.process.pid}/cwd/tmp/deep/input.txt")
        open("/proc/{first.process.pid}/maps")
        """
    assert [each.split(": ")[1] for each in problems(launcher, source)] == ["PermissionError"] * 3
    first.close()
    own = "import os; assert open(os.path.abspath('tmp/deep/input.txt')).read() == 'hidden'"
    assert problems(launcher, own, {"tmp/deep/input.txt": "hidden"}) == []


@landlock
def test_another_exercises_files_stay_closed(launcher):
    other = ExerciseLauncher(launcher.launcher, "", False)
    assert "PermissionError" in problems(other, f"open({launcher.shared + '/given.py'!r})")[0]


@landlock
def test_the_grader_follows_no_link_that_code_has_moved(launcher):
    source = "import os; os.rename('data', 'tmp')"
    channel, outline = loading.load(request_for(source), launcher, policy.Budget())
    root = channel.process.scratch
    assert outline.skipped_lines == []
    assert not scratch.write(root, "tmp/words.txt", b"changed")
    assert not scratch.write(root, "tmp/many/1.txt", b"changed")
    scratch.remove(root, "tmp/many/2.txt")
    assert scratch.read(root, "tmp/words.txt") is None
    assert (scratch.regular_files(root, "tmp"), scratch.folders(root, "")) == ({}, {"tmp"})
    channel.close()
    assert all(Path(launcher.shared, name).read_text() == text for name, text in PUBLIC.items())


@landlock
def test_files_handed_in_do_not_count_against_the_limit(launcher):
    files = {f"mine/{number}": "" for number in range(policy.MAX_SCRATCH_ENTRIES + 1)}
    assert problems(launcher, "import time; time.sleep(0.06)", files) == []


@landlock
def test_a_ban_reaches_into_packages(launcher):
    files = {
        "utils/__init__.py": "from .fit import solve",
        "utils/fit.py": "import numpy as np\ndef solve(A): return np.linalg.inv(A)",
    }
    request = request_for("import utils\ndef f(A): return utils.solve(A)", files, wants_usage=["f"])
    outline_of(launcher, request)
    assert "numpy.linalg.inv" in request.usage["f"]
