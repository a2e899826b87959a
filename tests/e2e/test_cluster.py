"""A real Dask scheduler and real workers, on loopback."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import distributed
import psutil
import pytest

from grader.course.course import Course
from grader.errors import GradeError, GraderFault
from grader.grading.workers import cluster, cluster_connection
from grader.grading.workers.cluster import ClusterPool
from grader.grading.workers.pool import WorkerPool
from grader.submission import Submission
from tests.support import ROOT, SCALING, SMALL_COURSE, grade, reports, small_course, write_files

SCHEDULER = """
import asyncio, distributed
async def main():
    async with distributed.Scheduler(host="127.0.0.1", dashboard=False, dashboard_address="127.0.0.1:0") as node:
        print(node.address, flush=True)
        await node.finished()
asyncio.run(main())
"""
WORKER = """
import asyncio, distributed, sys
async def main():
    async with distributed.Worker(
        sys.argv[1], host="127.0.0.1", nthreads=1, local_directory=sys.argv[2],
        dashboard=False, dashboard_address="127.0.0.1:0",
    ) as node:
        print(node.address, flush=True)
        await node.finished()
asyncio.run(main())
"""
# Loaded by the worker and by the grading processes that it starts.
WITHOUT_ISOLATION = (
    "import grader.sandbox.host.isolation as isolation\nisolation.file_guard = lambda: 'none'\n"
)
OTHER_VERSION = "import grader\ngrader.__version__ = '0.0.0'\n"
WITHOUT_MLGRADE = "import sys\nsys.modules['grader'] = None\n"

SOURCES = [
    SCALING,
    SCALING.replace(".std(", ".var("),
    SCALING.replace("mean(axis=0)", "sum(axis=0)"),
    "def (",
]


class Cluster:
    def __init__(self, folder):
        self.folder, self.processes = folder, []
        self.scheduler = self.start(SCHEDULER)
        self.address = self.address_of(self.scheduler)

    def start(self, script, *arguments, start_up=""):
        home = write_files(self.folder / f"node{len(self.processes)}", {"sitecustomize.py": start_up})
        settings = {"PYTHONPATH": f"{home}{os.pathsep}{ROOT}", "DASK_TEMPORARY_DIRECTORY": str(home)}
        process = subprocess.Popen(
            [sys.executable, "-c", script, *arguments, str(home)],
            cwd=home,
            env={**os.environ, **settings},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
        )
        self.processes.append(process)
        return process

    @staticmethod
    def address_of(process):
        address = process.stdout.readline().strip()
        assert address.startswith("tcp://127.0.0.1:")
        return address

    def add_workers(self, *start_ups):
        """Each worker's process, by its address."""
        started = [self.start(WORKER, self.address, start_up=each) for each in start_ups]
        return {self.address_of(process): process for process in started}

    def client(self):
        return distributed.Client(self.address, set_as_default=False)

    def courses_held(self):
        return [*self.folder.glob("node*/*/*/mlgrade-course-*")]


@contextmanager
def running_cluster(folder):
    started = Cluster(folder)
    try:
        yield started
    finally:
        for process in started.processes:
            process.kill()
            process.communicate()


@pytest.fixture
def empty(tmp_path):
    with running_cluster(tmp_path) as started:
        yield started


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with running_cluster(tmp_path_factory.mktemp("cluster")) as started:
        started.workers = started.add_workers("", "")
        yield started


@pytest.fixture
def course(tmp_path):
    return Course(small_course(tmp_path / "course"))


def tasks(count):
    files = ({"scaling.py": f"{SOURCES[n % len(SOURCES)]}\n# {n}\n".encode()} for n in range(count))
    return [(Submission(f"s{n}", each), ["scaling", "basics"]) for n, each in enumerate(files)]


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


def test_reports_equal_a_local_runs_and_nothing_is_left_on_the_workers(shared, tmp_path):
    work = {f"s{n}/scaling.py": source for n, source in enumerate(SOURCES)}
    folder = write_files(tmp_path / "class", {**work, "s0/basics.answers.yaml": "rent: a\nhalf: 0.5\n"})
    local, remote = (
        grade("--course", small_course(tmp_path / name), "run", folder, "--format", "json", *options)
        for name, options in [("local", []), ("remote", ["--cluster", shared.address])]
    )
    assert (remote.returncode, remote.stdout) == (0, local.stdout), remote.stderr
    assert [report["score"] for report in reports(remote).values()] == [6, 1, 3, 0]
    assert shared.courses_held() == []
    assert not any(psutil.Process(each.pid).children() for each in shared.workers.values())


def test_a_killed_command_leaves_no_course_on_the_workers(shared, course):
    script = (
        "import pathlib, sys\nfrom grader.course.course import Course\n"
        "from grader.grading.workers.cluster import ClusterPool\n"
        "pool = ClusterPool(Course(pathlib.Path(sys.argv[1])), sys.argv[2])\n"
        "print(pool.jobs, flush=True)\nimport time; time.sleep(600)"
    )
    command = shared.start(script, str(course.root), shared.address)
    assert command.stdout.readline() == "2\n"
    assert [folder.stat().st_mode & 0o777 for folder in shared.courses_held()] == [0o700, 0o700]
    command.kill()
    assert eventually(lambda: not shared.courses_held())


def test_killed_workers_lose_and_duplicate_nothing(empty, course, capsys):
    workers, finished = empty.add_workers("", ""), []
    first, second = workers
    with ClusterPool(course, empty.address) as pool, empty.client() as onlooker:
        for result in pool.grade_all(tasks(40)):
            finished.append(result)
            if len(finished) == 5:
                in_hand = onlooker.processing()
                workers[max(workers, key=lambda each: len(in_hand[each]))].kill()
            if len(finished) == 25:  # The last one goes too, and a newcomer finishes the class.
                for process in workers.values():
                    process.kill()
                empty.add_workers("")
    with WorkerPool(course, 1) as local:
        assert sorted(finished) == sorted(local.grade_all(tasks(40)))
    assert len(finished) == 40
    told = capsys.readouterr().err
    assert f"{first} has gone" in told and f"{second} has gone" in told


def test_unfit_workers_grade_nothing_and_are_named(empty, course, capsys):
    unconfined, outdated, bare = empty.add_workers(WITHOUT_ISOLATION, OTHER_VERSION, WITHOUT_MLGRADE)
    with pytest.raises(GraderFault, match="None of the workers"):
        ClusterPool(course, empty.address)
    told = capsys.readouterr().err
    assert f"{unconfined} grades nothing: This machine cannot isolate" in told
    assert f"{outdated} grades nothing: it has mlgrade 0.0.0; install" in told
    assert f"{bare} grades nothing: it cannot run mlgrade" in told
    assert empty.courses_held() == []

    empty.add_workers("")
    with ClusterPool(course, empty.address) as pool:
        assert pool.jobs == 1
        assert {index: each[0].staff.score for index, each in pool.grade_all(tasks(3))} == {0: 4, 1: 1, 2: 3}


def test_no_workers_from_the_start_or_midway_and_a_lost_scheduler(empty, course, monkeypatch, capfd, caplog):
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(cluster_connection, "CONNECT_SECONDS", 3)
    with pytest.raises(GraderFault, match="has no workers; start some"):
        ClusterPool(course, empty.address)
    (worker,) = empty.add_workers("").values()
    with ClusterPool(course, empty.address) as pool:
        results = pool.grade_all(tasks(40))
        next(results)
        worker.kill()
        with pytest.raises(GraderFault, match="has no workers; start some"):
            list(results)
        empty.scheduler.kill()
        with pytest.raises(GraderFault, match="scheduler at .* has gone"):
            list(pool.grade_all(tasks(1)))
    assert "Traceback" not in capfd.readouterr().err + caplog.text


def test_unreachable_scheduler(course, monkeypatch):
    monkeypatch.setattr(cluster_connection, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for address in (f"127.0.0.1:{deaf.getsockname()[1]}", "tcp://127.0.0.1:port", "http://127.0.0.1"):
            with pytest.raises(GradeError, match="No Dask scheduler can be reached at"):
                ClusterPool(course, address)


def test_missing_tls_settings_get_one_sentence(course, tmp_path):
    folder = write_files(tmp_path / "class", {"ada/scaling.py": SCALING, "bo/scaling.py": SCALING})
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tls://127.0.0.1:{deaf.getsockname()[1]}"
        refused = grade("--course", course.root, "run", folder, "--cluster", address)
    (line,) = refused.stderr.splitlines()
    assert refused.returncode == 2 and address in line and "TLS settings" in line


def test_missing_extra(course, tmp_path):
    folder = write_files(tmp_path / "class", {"ada/scaling.py": SCALING, "bo/scaling.py": SCALING})
    site = write_files(
        tmp_path / "site", {"sitecustomize.py": "import sys\nsys.modules['distributed'] = None\n"}
    )
    path = {"PYTHONPATH": f"{site}{os.pathsep}{ROOT}"}
    refused = grade("--course", course.root, "run", folder, "--cluster", "unused", env=path)
    (line,) = refused.stderr.splitlines()
    assert refused.returncode == 2 and "mlgrade[cluster]" in line


def test_only_the_courses_own_files_travel(shared, tmp_path):
    needed = ["exercises/scaling/data/points.csv", "solutions/conftest.py", "data/houses.csv"]
    others = ["gradebook.sqlite", "grades.csv", "class/ada/scaling.py", "solutions/scaling/.venv/pyvenv.cfg"]
    root = small_course(tmp_path, dict.fromkeys(needed + others, ""))
    with ClusterPool(Course(root), shared.address):
        copy, _ = shared.courses_held()
        names = {path.relative_to(copy).as_posix() for path in copy.rglob("*") if path.is_file()}
    assert {name for name in names if "__pycache__" not in name} == {*SMALL_COURSE, *needed}


def test_unfit_workers_that_join_midway_are_named_and_left_running(empty, course, capsys):
    (fit,) = empty.add_workers("")
    with ClusterPool(course, empty.address) as pool:
        results = pool.grade_all(tasks(8))
        finished = [next(results)]
        unfit = empty.add_workers(WITHOUT_ISOLATION, WITHOUT_MLGRADE)
        finished.extend(results)
        assert list(pool.workers) == [fit] and len(empty.courses_held()) == 1
    assert {index: each[0].staff.score for index, each in finished} == dict(enumerate([4, 1, 3, 0] * 2))
    told = capsys.readouterr().err
    for address, process in unfit.items():
        assert told.count(f"{address} grades nothing") == 1 and process.poll() is None


def test_a_worker_that_lost_the_course_gets_it_again_and_a_broken_one_is_dropped(shared, course, capsys):
    def remove_plugins(dask_worker):
        for name in [name for name in dask_worker.plugins if name.startswith("Client-")]:
            dask_worker.plugins.pop(name)._cleanup.close()

    def stop_pools(dask_worker):
        for name, plugin in dask_worker.plugins.items():
            if name.startswith("Client-"):
                plugin.pool.close()

    forgetful, broken = shared.workers
    with ClusterPool(course, shared.address) as pool, shared.client() as onlooker:
        onlooker.run(remove_plugins, workers=[forgetful])
        onlooker.run(stop_pools, workers=[broken])
        scores = sorted((index, each[0].staff.score) for index, each in pool.grade_all(tasks(8)))
        assert list(pool.workers) == [forgetful]
    assert scores == list(enumerate([4, 1, 3, 0] * 2))
    assert capsys.readouterr().err.count(f"{broken} grades nothing") == 1
    assert shared.courses_held() == []
