"""Whole submissions that rely on files, packages or top-level work, or that meet a troubled machine."""

import os
import signal
from types import SimpleNamespace

import pytest

from grader.course.course import Course
from grader.errors import GradeError
from grader.grading.engine import Engine
from grader.sandbox.host import health
from grader.sandbox.host.isolation import Sandboxes
from grader.sandbox.host.launchers import ExerciseLauncher
from grader.submission import Submission
from tests.support import write_files

pytestmark = pytest.mark.slow

COUNT = "def count(word):\n    return open('data/words.txt').read().split().count(word)\n"
RIGHT = f"{COUNT}best_k = 7\n"
COURSE = {
    "course.yaml": "title: ML\nseed: 81723\n",
    "exercises/birds/exercise.yaml": "title: Birds\nlimits: {cpu_seconds: 0.3}\nparts: {count: {}, best_k: {}}\n",
    "exercises/birds/birds.py": "best_k = None\n\n\ndef count(word):\n    raise NotImplementedError\n",
    "exercises/birds/data/words.txt": "wren lark wren",
    "solutions/birds/birds.py": f"from choices import K\n{COUNT}best_k = K\n",
    "solutions/birds/choices.py": "K = 7",
    "solutions/birds/test_hidden.py": """\
        import pytest

        @pytest.mark.part("count")
        def test_count(student):
            assert student.count("wren") == 2

        @pytest.mark.part("best_k")
        def test_best(student):
            assert student.best_k == 7
        """,
}


@pytest.fixture
def engine(tmp_path):
    with Sandboxes([write_files(tmp_path, COURSE)]) as sandboxes:
        yield Engine(Course(tmp_path), sandboxes)


def graded(engine, source, files=None, passed_over=()):
    contents = {name: text.encode() for name, text in {"birds.py": source, **(files or {})}.items()}
    return engine.grade(Submission("ada", contents, passed_over=passed_over), ["birds"])[0].staff


def test_data_packages_and_variables(engine):
    files = {"utils/__init__.py": "", "utils/words.py": COUNT, "data/words.txt": "an old copy"}
    assert graded(engine, "from utils.words import count\nbest_k = 7", files).score == 2
    assert [part.verdict for part in graded(engine, f"best_k = None\n{COUNT}").parts] == ["passed", "missing"]
    assert graded(engine, f"{COUNT}best_k = 99").score == 1


def test_a_training_cell_runs_and_a_stray_loop_does_not(engine):
    training = "import time\nfound = []\nwhile time.process_time() < 0.8: found[:] = [7]\nbest_k = found[0]\n"
    assert graded(engine, f"while True: pass\n{COUNT}{training}").score == 2


def test_staff_learn_which_absent_package_cost_marks(engine):
    source = f"import not_here, not_needed\n{COUNT}best_k = not_here.search()"
    assert [part.absent_packages for part in graded(engine, source).parts] == [[], ["not_here"]]


def test_grading_does_not_start_without_a_listed_package(engine, tmp_path):
    write_files(tmp_path, {"course.yaml": COURSE["course.yaml"] + "packages: [not-here]"})
    with pytest.raises(GradeError, match="not-here"):
        graded(Engine(Course(tmp_path), engine.sandboxes), RIGHT)


def test_data_that_was_not_read_withholds_only_if_it_was_needed(engine):
    demo = f"table = open('big.csv').read()\n{COUNT}"
    assert graded(engine, f"{demo}best_k = len(table)", passed_over=("big.csv",)).score is None
    assert graded(engine, f"{demo}best_k = 8", passed_over=("big.csv",)).score == 1


def test_a_failed_check_on_a_full_disk_is_withheld(engine, monkeypatch):
    monkeypatch.setattr(health, "_statvfs", lambda _: SimpleNamespace(f_blocks=9, f_bavail=0, f_frsize=4096))
    result = graded(engine, "best_k = 7\ndef count(word):\n    raise OSError(28, 'No space left on device')")
    assert (result.score, {part.verdict for part in result.parts}) == (None, {"grader_fault"})


def test_a_fault_that_passes_is_retried(engine, monkeypatch, tmp_path):
    engine.loaded("birds")
    start = ExerciseLauncher.start

    def killed_once(launcher, memory_bytes):
        process = start(launcher, memory_bytes)
        if not (tmp_path / "killed").exists():
            (tmp_path / "killed").touch()
            os.kill(process.pid, signal.SIGKILL)
        return process

    monkeypatch.setattr(ExerciseLauncher, "start", killed_once)
    assert graded(engine, RIGHT).score == 2
    assert (tmp_path / "killed").exists()
