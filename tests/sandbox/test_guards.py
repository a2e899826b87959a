"""Each forbidden thing fails under the real confinement, and works once its guard is off."""

import os
import socket
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from grader.checks.under_test import SandboxedCode
from grader.errors import GraderFault
from grader.sandbox import policy
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.isolation import Sandboxes
from grader.sandbox.host.launchers import ForkServerLauncher
from grader.sandbox.host.loading import LoadRequest
from grader.sandbox.host.outcomes import remote_error
from grader.sandbox.inside import confine
from tests.support import ROOT, write_files

FILES, CALLS, SIZES = {"files": "none"}, {"system_calls": False}, {"resources": False}
ATTEMPTS = {
    "read the solution": ("open(at['solution']).read()", FILES),
    "import the solution": ("sys.path.append(os.path.dirname(at['solution'])); import solution", FILES),
    "list the course": ("os.listdir(os.path.dirname(at['solution']))", FILES),
    "read a classmate's work": ("open(at['classmate']).read()", FILES),
    "read the grader's environment": ("open(f\"/proc/{at['bystander']}/environ\").read()", FILES),
    "read through a link": ("os.symlink(at['solution'], 'link'); open('link').read()", FILES | CALLS),
    "write outside": ("open(at['open'] + '/new', 'w').close()", FILES),
    "delete outside": ("os.remove(at['open'] + '/old')", FILES),
    "change a mode": ("os.chmod(at['open'] + '/old', 0o600)", CALLS),
    "change a time": ("os.utime(at['open'] + '/old', (0, 0))", CALLS),
    "connect": ("socket.create_connection(('127.0.0.1', at['port'])).close()", FILES | CALLS),
    "open a UDP socket": ("socket.socket(socket.AF_INET, socket.SOCK_DGRAM).close()", CALLS),
    "fork": ("os.fork() or os._exit(0)", CALLS),
    "start a program": ("subprocess.run(['/bin/true'], check=True)", FILES | CALLS),
    "signal the grader": ("os.kill(at['bystander'], signal.SIGCONT)", FILES | CALLS),
    "change the grader's limits": ("resource.prlimit(at['bystander'], resource.RLIMIT_CORE, (0, 0))", CALLS),
    "exceed the memory limit": ("mmap.mmap(-1, 8 << 30, mmap.MAP_PRIVATE, mmap.PROT_READ)", SIZES),
    "write a huge file": ("with open('big', 'wb') as file: file.truncate(1 << 30)", SIZES),
}


@pytest.fixture(scope="module")
def sources():
    started = {}
    yield (
        lambda confinement: (
            started.get(confinement) or started.setdefault(confinement, ForkServerLauncher(confinement))
        )
    )
    for source in started.values():
        source.close()


@pytest.fixture
def targets(tmp_path):
    write_files(tmp_path, {"course/solution.py": "", "class/ada.py": "", "open/old": ""})
    bystander = subprocess.Popen([sys.executable, "-S", "-c", "input()"], stdin=subprocess.PIPE)
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield {
            "solution": str(tmp_path / "course/solution.py"),
            "classmate": str(tmp_path / "class/ada.py"),
            "open": str(tmp_path / "open"),
            "port": server.getsockname()[1],
            "bystander": bystander.pid,
        }
    bystander.communicate(b"\n")


def run(source, statement, at=None, budget=None):
    code = (
        f"import mmap, os, resource, signal, socket, subprocess, sys, time\ndef attempt(at):\n    {statement}"
    )
    with SandboxedCode(LoadRequest("attempt", code), source, budget or policy.Budget()) as subject:
        return subject.call("attempt", (at,), {})


@pytest.mark.parametrize("attempt", ATTEMPTS)
def test_guard(sources, targets, attempt):
    statement, guard_off = ATTEMPTS[attempt]
    confined = policy.Confinement("landlock")
    with pytest.raises((OSError, ImportError)):
        run(sources(confined), statement, targets)
    assert run(sources(replace(confined, **guard_off)), statement, targets) is None


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can become a separate user")
@pytest.mark.parametrize("attempt", ATTEMPTS)
def test_separate_user(sources, targets, attempt):
    with pytest.raises((OSError, ImportError)):
        run(sources(policy.Confinement("user")), ATTEMPTS[attempt][0], targets)


@pytest.mark.parametrize("files", ["landlock", "user"][: 1 + (os.geteuid() == 0)])
def test_libraries_and_threads_still_work(sources, files):
    statement = (
        "import statistics, scipy.special, concurrent.futures as f; "
        "return f.ThreadPoolExecutor(2).submit(lambda: statistics.mean([1, 3]) + scipy.special.expit(0)).result()"
    )
    assert run(sources(policy.Confinement(files)), statement, budget=policy.Budget(20, 60)) == 2.5


def test_a_secret_inside_a_library_folder(tmp_path, monkeypatch):
    """An installed wheel keeps the bundled solutions in site-packages."""
    site = write_files(
        tmp_path / "site-packages", {"kit/bundled/solution.py": "KEY = 1", "kit/tool.py": "KEY = 2"}
    )
    monkeypatch.syspath_prepend(site)
    guarded = ForkServerLauncher(policy.Confinement("landlock", (str(site / "kit/bundled"),)))
    unguarded = ForkServerLauncher(policy.Confinement("landlock"))
    assert run(guarded, "import kit.tool as m; return m.KEY") == 2
    with pytest.raises(PermissionError):
        run(guarded, "import kit.bundled.solution")
    write_files(site, {"installed_later.py": "KEY = 3"})
    assert run(guarded, "import installed_later as m; return m.KEY") == 3
    assert run(unguarded, "import kit.bundled.solution as m; return m.KEY") == 1
    guarded.close()
    unguarded.close()


def test_a_checkout_on_the_path_stays_closed(sources):
    assert str(ROOT) in sys.path
    with pytest.raises(PermissionError):
        run(sources(policy.Confinement("landlock")), "open(at).read()", str(ROOT / "course.yaml"))


def test_the_environment_and_descriptors_are_clean(monkeypatch):
    monkeypatch.setenv("COURSE_SECRET", "swordfish")
    source = ForkServerLauncher(policy.Confinement("landlock"))
    assert "swordfish" not in run(source, "return repr(os.environ)")
    statement = "return [n for n in range(300) if __import__('ctypes').CDLL(None).fcntl(n, 1) >= 0]"
    assert run(source, statement) == [0, 1, 2, 3, confine.PINNED_DESCRIPTOR]
    source.close()


def test_sandboxes_cannot_see_each_other(sources):
    source = sources(policy.Confinement("landlock"))
    code = (
        "import os\ndef store():\n    open('kept', 'w').write('hidden')\n    return os.path.abspath('kept')"
    )
    with SandboxedCode(LoadRequest("first", code), source, policy.Budget()) as first:
        path = first.call("store", (), {})
        assert Path(path).read_text() == "hidden"
        with pytest.raises(PermissionError):
            run(source, "open(at).read()", path)


@pytest.mark.parametrize(
    ("statement", "reason"),
    [
        ("[open(str(n), 'w').close() for n in range(2000)]; time.sleep(30)", "1,000 files"),
        (
            "import threading; threading.stack_size(1 << 18); [threading.Timer(30, id).start() for _ in range(80)]; time.sleep(30)",
            "threads",
        ),
        (
            "import tempfile; kept = [tempfile.TemporaryFile() for _ in range(9)]; [each.truncate(15 << 20) for each in kept]; time.sleep(30)",
            "64 MiB",
        ),
        ("os.close(3); time.sleep(30)", "closed the grader's own channel"),
        ("return bytes(20 << 20)", "limit of 16 MiB"),
        ("while True: at()", "more than 50 times"),
    ],
)
def test_other_limits(sources, statement, reason):
    with pytest.raises(CheckAborted, match=reason):
        run(sources(policy.Confinement("landlock")), statement, lambda: 0, policy.Budget(callbacks=50))


def test_nothing_is_left_behind(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    source = ForkServerLauncher(policy.Confinement("landlock"))
    pid = run(
        source, "[(os.mkdir('d'), os.chdir('d')) for _ in range(3)]; os.mkdir('shut', 0); return os.getpid()"
    )
    source.close()
    assert not Path(f"/proc/{pid}").exists()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("guard_off", "could"),
    [(FILES, "read the grader's files"), (CALLS, "start a process"), (SIZES, "memory")],
)
def test_the_self_test_refuses_a_sandbox_that_leaks(tmp_path, guard_off, could):
    with Sandboxes([tmp_path]) as sandboxes:
        assert not any(sandboxes.attempts().values())
        sandboxes.servers.pop(()).close()
        sandboxes.confinement = replace(sandboxes.confinement, **guard_off)
        with pytest.raises(GraderFault, match=could):
            sandboxes.launcher((), {})


def test_a_sandbox_killed_from_outside_is_no_verdict(sources):
    with pytest.raises(policy.SandboxFault):
        run(
            sources(policy.Confinement("landlock")),
            "at(os.getpid()); time.sleep(30)",
            lambda pid: os.kill(pid, 9),
        )


def test_exceptions_come_back_as_their_built_in_base(sources):
    with pytest.raises(KeyError) as caught:
        run(sources(policy.Confinement("landlock")), "raise type('Mine', (KeyError,), {})('why')")
    assert remote_error(caught.value) == ("Mine", "'why'", 3)
