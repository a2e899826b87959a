"""How long one waits: for `grade --help`, `grade check`, `--watch`, `check()` in a notebook, and `grade verify`.

python benchmarks/startup.py [--repeats 15]
"""

from __future__ import annotations

import random
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import measuring
from jupyter_client.manager import start_new_kernel
from measuring import GRADE, PYTEST, run, seconds, summary
from sample_class import BUNDLED, EXERCISE, write_files

from grader.course.locating import bundled_root

CHECK = (GRADE, "check", "--only", EXERCISE)
# A workspace's own pytest settings load our plugin, whose time would flatter us.
PLAIN_SETTINGS = {
    "pytest.ini": "[pytest]\nmarkers = part\n",
    "conftest.py": f"import pytest\nimport {EXERCISE}\n\n@pytest.fixture\ndef student():\n    return {EXERCISE}\n",
}


def in_turn(repeats: int, *timers: Callable[[], float]) -> list[list[float]]:
    """Each one's times. They take turns, so that a busy moment hurts all alike; the first round is dropped."""
    rounds = [[timer() for timer in timers] for _ in range(repeats + 1)]
    return [list(times) for times in zip(*rounds[1:], strict=True)]


def answers_to_saves(workspace: Path, path: Path, source: str, repeats: int) -> list[float]:
    """From writing the file to the end of the new report."""
    with subprocess.Popen(
        [*CHECK, "--watch"], cwd=workspace, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    ) as watch:

        def await_report() -> None:
            if not any("Watching for saves" in line for line in watch.stdout or ()):
                sys.exit("`grade check --watch` ended early.")

        try:
            await_report()
            times, rng = [], random.Random(1)
            for number in range(repeats):
                time.sleep(rng.uniform(0.2, 0.3))  # Saves do not keep step with the polling.
                # Moved into place, so that the answer is never to a half-written file.
                draft = workspace.with_name("draft")
                draft.write_text(f"{source}\nSAVE = {number}\n", encoding="utf-8")
                start = time.perf_counter()
                draft.replace(path)
                await_report()
                times.append(time.perf_counter() - start)
            return times
        finally:
            watch.send_signal(signal.SIGINT)


def checks_in_a_notebook(folder: Path, source: str, repeats: int) -> list[float]:
    """For each `check()` in one kernel, the time until its verdicts show. The first also loads the grader."""
    manager, client = start_new_kernel(cwd=str(folder), stderr=subprocess.DEVNULL)

    def run_cell(cell: str) -> list[float]:
        start = time.perf_counter()
        shown: list[float] = []

        def note(message: dict[str, object]) -> None:
            if message["msg_type"] == "display_data":
                shown.append(time.perf_counter() - start)

        reply = client.execute_interactive(cell, output_hook=note, timeout=60)["content"]
        if reply["status"] != "ok":
            sys.exit(f"A cell failed: {reply['evalue']}")
        return shown

    try:
        run_cell(source)
        return [run_cell("from grader import check\ncheck()")[0] for _ in range(repeats + 1)]
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def row(name: str, times: list[float], **against: list[float]) -> None:
    ratios = (f"{median(times) / median(other):.2f} times {label}" for label, other in against.items())
    print(f"  {name:<28}{summary(times)}{', '.join(ratios)}".rstrip(), flush=True)


def main() -> None:
    repeats = measuring.parser(__doc__, repeats=15).parse_args().repeats
    right = BUNDLED.reference.read_text(encoding="utf-8")
    with measuring.scratch_folder() as scratch:
        print(f"Median (range) of {repeats}")
        bare, helping = in_turn(
            repeats, partial(seconds, [sys.executable, "-c", "pass"]), partial(seconds, [GRADE, "--help"])
        )
        row("python -c pass", bare)
        row("grade --help", helping, Python=bare)

        workspace, plain = scratch / "workspace", write_files(scratch / "plain", PLAIN_SETTINGS)
        run([GRADE, "--course", bundled_root(), "start", workspace])
        shutil.copy(BUNDLED.public_suite, plain)
        work = workspace / "exercises" / EXERCISE / f"{EXERCISE}.py"
        for title, source, status in [
            ("Right work", right, 0),
            ("Work with a mistake", right.replace("(2 * m)", "m"), 1),
        ]:
            for path in (work, plain / work.name):
                path.write_text(source, encoding="utf-8")
            print(f"{title}, on the public checks of {EXERCISE}")
            theirs, ours = in_turn(
                repeats,
                partial(seconds, PYTEST, plain, [status]),
                partial(seconds, CHECK, workspace, [status]),
            )
            row("plain pytest", theirs)
            row("grade check", ours, pytest=theirs)
            row(
                "--watch, after a save",
                answers_to_saves(workspace, work, source, repeats),
                pytest=theirs,
                check=ours,
            )
            first, *later = checks_in_a_notebook(work.parent, source, repeats)
            row("first check() in a kernel", [first], pytest=theirs)
            row("later check()", later, pytest=theirs)

        print("The bundled course")
        verify = (GRADE, "--course", bundled_root(), "verify")
        row("grade verify --force", [seconds([*verify, "--force"])])
        row("grade verify, again", [seconds(verify)])


if __name__ == "__main__":
    main()
