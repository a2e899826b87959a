"""Trouble with the machine is a SandboxFault, or is not charged. It is never a verdict."""

import os
import resource
import signal
import subprocess
import sys
import threading
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from grader.sandbox import policy
from grader.sandbox.host import health, loading
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.isolation import Sandboxes
from tests.sandbox.sandboxed import QUICK, launcher_in, outline_of, problems, request_for
from tests.support import ROOT

pytestmark = pytest.mark.slow

NAPS = "for _ in range(10): __import__('time').sleep(0.01)"


@pytest.fixture(scope="module")
def launcher():
    with launcher_in("landlock") as started:
        yield started


def after_start(launcher, seconds, action):
    """A launcher that does something to each sandbox, a little after starting it."""

    def start(memory_bytes):
        process = launcher.start(memory_bytes)
        threading.Timer(seconds, action, [process.pid]).start()
        return process

    return SimpleNamespace(start=start)


def test_a_stopped_sandbox_is_not_charged(launcher):
    def pause(pid):
        os.kill(pid, signal.SIGSTOP)
        threading.Timer(2 * QUICK.wall_seconds, os.kill, [pid, signal.SIGCONT]).start()

    assert problems(after_start(launcher, 0.05, pause), NAPS, budget=QUICK) == []


def test_a_stopped_grader_does_not_charge():
    program = """if True:
        import os, signal
        from tests.sandbox.test_machine_trouble import *
        with launcher_in("landlock") as launcher:
            stopping = after_start(launcher, 0.05, lambda _: os.kill(os.getpid(), signal.SIGSTOP))
            print(problems(stopping, NAPS, budget=QUICK))
        """
    grader = subprocess.Popen([sys.executable, "-c", program], cwd=ROOT, stdout=subprocess.PIPE, text=True)
    os.waitid(os.P_PID, grader.pid, os.WSTOPPED)
    threading.Timer(3 * QUICK.wall_seconds, grader.send_signal, [signal.SIGCONT]).start()
    assert grader.communicate(timeout=30)[0] == "[]\n"


def test_sleeping_is_still_charged(launcher):
    assert problems(launcher, "import time; time.sleep(9)", budget=QUICK) == [
        "line 1: it did not finish within 0.3 s"
    ]


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGINT, signal.SIGHUP, signal.SIGXCPU])
def test_a_signal_from_outside_is_a_fault(launcher, number):
    killing = after_start(launcher, 0.05, lambda pid: os.kill(pid, number))
    with pytest.raises(policy.SandboxFault, match="from outside"):
        problems(killing, "import time; time.sleep(5)")


def test_a_failure_on_a_full_disk_is_a_fault(launcher, monkeypatch):
    monkeypatch.setattr(health, "_statvfs", lambda _: SimpleNamespace(f_blocks=9, f_bavail=0, f_frsize=4096))
    assert problems(launcher, "works = True") == []
    with pytest.raises(policy.SandboxFault, match="full"):
        problems(launcher, "raise OSError(28, 'No space left on device')")


def test_a_made_up_full_disk_is_the_codes_own_failure(launcher):
    assert len(problems(launcher, "raise OSError(28, 'No space left on device')")) == 1


def test_a_grader_out_of_descriptors_is_a_fault(launcher):
    channel, _ = loading.load(request_for(""), launcher, QUICK)
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (0, limits[1]))
    try:
        with pytest.raises(policy.SandboxFault):
            outline_of(launcher, request_for(""))
        with pytest.raises(policy.SandboxFault):
            channel.require_healthy()
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)


def test_the_fork_server_outlives_a_sandbox_that_cannot_start(launcher):
    with pytest.raises(policy.SandboxFault, match="No such file"):
        launcher.start(1 << 30, f"{launcher.folder}/removed")
    assert problems(launcher, "") == []


def test_a_killed_fork_server_is_replaced(tmp_path):
    with Sandboxes([tmp_path]) as sandboxes:
        first = sandboxes.launcher((), {})
        first.launcher.process.kill()
        first.launcher.process.wait()
        assert problems(sandboxes.launcher((), {}), "") == []
        assert not os.path.exists(first.launcher.folder)


def test_limits_hold_while_a_check_patches_the_clock(launcher):
    channel, _ = loading.load(request_for(""), launcher, QUICK)
    channel.begin(1, 0.05)
    with (
        pytest.raises(CheckAborted, match="did not finish"),
        patch("time.monotonic", return_value=0),
        patch("os.listdir", side_effect=AssertionError),
        patch("builtins.open", side_effect=AssertionError),
    ):
        channel.receive_bytes()


def test_a_sandbox_that_a_limit_has_ended_is_not_the_machines_fault(launcher):
    channel, _ = loading.load(request_for("x = 1"), launcher, QUICK)
    channel.close()
    with pytest.raises(CheckAborted, match="stopped"):
        channel.send(("anything",))
