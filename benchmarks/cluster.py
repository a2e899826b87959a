"""`grade run --cluster` across network namespaces that share no folder, beside a local run. It needs root.

    python benchmarks/cluster.py [--students 100] [--workload sklearn]

The instructor, the scheduler and two workers each get a namespace, and each worker one core. In a last run, one
worker's cable is pulled midway, so that it falls silent with work in hand. The exit status is 1 if any score
differs from the local run's. The namespaces touch none of the machine's own networks, and are removed afterwards.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

import measuring
import psutil
from measuring import GRADE, Command, Scores, positive, run
from workload import Workload
from workloads import WORKLOADS

HOSTS = {"scheduler": "192.0.2.1", "instructor": "192.0.2.2", "worker1": "192.0.2.3", "worker2": "192.0.2.4"}
WORKERS = ("worker1", "worker2")
ADDRESS = f"tcp://{HOSTS['scheduler']}:8786"
DASK = str(Path(GRADE).with_name("dask"))
NO_DASHBOARD = ("--no-dashboard", "--dashboard-address", "127.0.0.1:0")
FEW = 4
"""A class whose run is nearly all start-up."""
EMPTY = 300

_AWAIT_WORKERS = (
    f"import distributed; distributed.Client({ADDRESS!r}, timeout=60).wait_for_workers(2, timeout=60)"
)
_WITH_EMPTY_FOLDER = 'mount -t tmpfs empty "$0" && cd "$0" && export TMPDIR="$0" && exec "$@"'


class Network:
    """Four hosts on one switch. All but the instructor see an empty folder in place of `scratch`."""

    def __init__(self, cleanup: ExitStack, scratch: Path) -> None:
        self._cleanup = cleanup
        self._scratch = scratch
        self.started: list[psutil.Popen] = []
        for host in ("switch", *HOSTS):
            run(["ip", "netns", "add", _namespace(host)])
            cleanup.callback(run, ["ip", "netns", "delete", _namespace(host)])
        _ip("switch", "link add switch up type bridge")
        for host, address in HOSTS.items():
            _ip("switch", f"link add {host} type veth peer name eth0 netns {_namespace(host)}")
            _ip("switch", f"link set {host} master switch up")
            for step in (f"address add {address}/24 dev eth0", "link set eth0 up", "link set lo up"):
                _ip(host, step)

    def start(self, host: str, command: Command) -> None:
        hidden = ["sh", "-c", _WITH_EMPTY_FOLDER, self._scratch]
        process = psutil.Popen(
            [*on(host), *hidden, *command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        self.started.append(process)
        self._cleanup.callback(_end, process)

    def unplug(self, host: str) -> None:
        _ip("switch", f"link set {host} down")

    def cpu_seconds(self) -> float:
        """Of Dask's own processes, without the grading processes that its workers start."""
        processes = [each for process in self.started for each in (process, *process.children())]
        return sum(sum(each.cpu_times()[:2]) for each in processes)


def _namespace(host: str) -> str:
    return f"mlgrade-{os.getpid()}-{host}"


def _ip(host: str, words: str) -> None:
    run(["ip", "-netns", _namespace(host), *words.split()])


def on(host: str) -> list[str]:
    return ["ip", "netns", "exec", _namespace(host)]


def _end(process: psutil.Popen) -> None:
    for each in [process, *process.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            each.kill()
    process.wait()


@dataclass(frozen=True)
class Outcome:
    seconds: float
    cpu_seconds: float
    """Of all but the grading itself: the command, and Dask."""
    scores: Scores
    said: str


@dataclass(frozen=True)
class Bench:
    scratch: Path
    workload: Workload
    network: Network

    def grade(
        self, sources: Mapping[str, str], on_cluster: bool, midway: Callable[[], None] | None = None
    ) -> Outcome:
        size = len(sources)
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        course = self.workload.write_course(folder / "course")
        work = self.workload.write_class(folder / "class", sources)
        where = ["--cluster", ADDRESS] if on_cluster else ["--jobs", str(len(WORKERS))]
        command = [*on("instructor"), GRADE, "--course", course, "run", work, "--format", "json", *where]
        start, dask_before = time.perf_counter(), self.network.cpu_seconds()
        said = ""
        with (folder / "report").open("w") as report:
            process = psutil.Popen(command, stdout=report, stderr=subprocess.PIPE, encoding="utf-8")
            for line in process.stderr:
                if not line.startswith("Graded "):
                    said += f"  at {time.perf_counter() - start:.1f} s: {line}"
                elif midway and 2 * int(line.split()[1].replace(",", "")) >= size:
                    midway()
                    said += f"  at {time.perf_counter() - start:.1f} s: it is unplugged.\n"
                    midway = None
        cpu = sum(process.cpu_times()[:2]) + on_cluster * (self.network.cpu_seconds() - dask_before)
        if process.wait():
            sys.exit(f"`grade run` failed:\n{said}")
        reports = json.loads((folder / "report").read_bytes())["reports"]
        scores = {each["student"]: each["score"] for each in reports}
        if len(scores) != size or None in scores.values():
            sys.exit(f"Some submissions got no score:\n{said}")
        return Outcome(time.perf_counter() - start, cpu, scores, said)

    def measure(self, title: str, size: int, on_cluster: bool) -> Outcome:
        """Empty files take no grading, so they show what it costs to move a submission about."""
        few = self.grade(self.workload.submissions(FEW), on_cluster)
        many = self.grade(self.workload.submissions(size), on_cluster)
        few_empty, empty = (
            self.grade({f"student{number}": "" for number in range(count)}, on_cluster)
            for count in (FEW, EMPTY)
        )
        print(
            f"{title}: {few.seconds:.1f} s for {FEW} and {many.seconds:.1f} s for {size}\n"
            f"  each further submission: {_each(few, many)}\n  each further empty file: {_each(few_empty, empty)}",
            flush=True,
        )
        return many


def _each(few: Outcome, many: Outcome) -> str:
    share = 1000 / (len(many.scores) - len(few.scores))
    return (
        f"{share * (many.seconds - few.seconds):.1f} ms, with "
        f"{share * (many.cpu_seconds - few.cpu_seconds):.1f} ms of CPU time outside grading"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--students", type=positive, default=100)
    parser.add_argument("--workload", choices=WORKLOADS, default="sklearn")
    options = parser.parse_args()
    if options.students < 5 * FEW:
        parser.error(f"it needs at least {5 * FEW} students")
    with measuring.scratch_folder() as scratch, ExitStack() as cleanup:
        network = Network(cleanup, scratch)
        bench = Bench(scratch, WORKLOADS[options.workload], network)
        local = bench.measure("Local", options.students, on_cluster=False)
        network.start("scheduler", [DASK, "scheduler", "--host", HOSTS["scheduler"], *NO_DASHBOARD])
        for host, core in zip(WORKERS, sorted(os.sched_getaffinity(0)) * 2, strict=False):
            network.start(
                host, ["taskset", "-c", str(core), DASK, "worker", ADDRESS, "--nthreads", "1", *NO_DASHBOARD]
            )
        run([*on("instructor"), sys.executable, "-c", _AWAIT_WORKERS])
        whole = bench.measure("Cluster", options.students, on_cluster=True)
        broken = bench.grade(
            bench.workload.submissions(options.students), True, lambda: network.unplug(WORKERS[-1])
        )
        print(f"With a worker unplugged midway: {broken.seconds:.1f} s\n{broken.said}", end="")
        if "has gone" not in broken.said:
            sys.exit("The lost worker was not named.")
        if not local.scores == whole.scores == broken.scores:
            sys.exit("Scores differ from the local run's.")
        print(f"All {options.students} scores are equal in the three runs.")


if __name__ == "__main__":
    main()
