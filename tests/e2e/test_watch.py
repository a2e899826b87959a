"""`grade check --watch`, with saves made as editors make them."""

import json
import os
import queue
import signal
import subprocess
import sys
import threading
import time
import zipfile
from contextlib import contextmanager

import pytest

from tests.support import SCALING, small_course, write_files

WRONG = SCALING.replace(".std(", ".var(")


@contextmanager
def watching(course, path):
    """Yields a function that waits for a report with the given score."""
    command = [sys.executable, "-m", "grader", "--course", course, "check", path, "--watch"]
    options = ["--only", "scaling", "--format", "json"]
    lines = queue.SimpleQueue()

    def await_score(score):
        while json.loads(lines.get(timeout=60))["reports"][0]["items"][0]["score"] != score:
            pass

    with subprocess.Popen([*command, *options], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as watcher:
        threading.Thread(target=lambda: [lines.put(line) for line in watcher.stdout], daemon=True).start()
        try:
            yield await_score
        finally:
            watcher.send_signal(signal.SIGINT)
        assert b"Traceback" not in watcher.stderr.read()
        assert watcher.wait() == 0


@pytest.mark.parametrize("named", [".", "week1/scaling.py"])
def test_every_way_of_saving_is_answered(course, tmp_path, named):
    folder = write_files(tmp_path / "work", {"week1/scaling.py": WRONG})
    file = folder / "week1/scaling.py"
    with watching(course.root, folder / named) as await_score:
        await_score(1)
        file.write_text(SCALING)
        await_score(4)
        os.replace(write_files(tmp_path, {"draft": WRONG}) / "draft", file)
        await_score(1)
        time.sleep(0.5)  # So that this one comes after the watch has begun.
        file.write_text(SCALING)
        await_score(4)


def test_a_file_that_comes_and_goes_is_answered(course, tmp_path):
    with watching(course.root, tmp_path) as await_score:
        await_score(0)
        write_files(tmp_path, {"scaling.py": SCALING})
        await_score(4)
        (tmp_path / "scaling.py").unlink()
        await_score(0)


def test_a_zip_written_again_is_answered(course, tmp_path):
    def write_zip(source):
        with zipfile.ZipFile(tmp_path / "work.zip", "w") as archive:
            archive.writestr("week1/scaling.py", source)

    write_zip(WRONG)
    with watching(course.root, tmp_path / "work.zip") as await_score:
        await_score(1)
        time.sleep(0.5)
        write_zip(SCALING)
        await_score(4)


def test_a_save_made_while_grading_is_answered(tmp_path):
    work = write_files(tmp_path / "work", {"scaling.py": WRONG})
    # The suite is loaded after the work has been read, and before its report is printed.
    saver = f"import pathlib\npathlib.Path({str(work / 'scaling.py')!r}).write_text({SCALING!r})\n"
    with watching(small_course(tmp_path / "course", {"solutions/conftest.py": saver}), work) as await_score:
        await_score(1)
        await_score(4)
