"""Loads source into a real sandbox, for the tests of how sandboxes start and load."""

import os
from contextlib import closing
from textwrap import dedent

import pytest

from grader.sandbox import policy
from grader.sandbox.host import loading
from grader.sandbox.host.launchers import ForkServerLauncher, UnconfinedLauncher

AS_ROOT = pytest.mark.skipif(os.geteuid() != 0, reason="only root can become a separate user")
CONFINED = ["landlock", pytest.param("user", marks=AS_ROOT)]
QUICK = policy.Budget(cpu_seconds=0.1, wall_seconds=0.3, load_seconds=5)


def launcher_in(mode, preload=()):
    if mode == "unconfined":
        return closing(UnconfinedLauncher())
    return closing(ForkServerLauncher(policy.Confinement(mode), preload))


def request_for(source, files=None, **fields):
    files = {name: dedent(text) for name, text in (files or {}).items()}
    return loading.LoadRequest(
        "work",
        dedent(source),
        modules={name: text for name, text in files.items() if name.endswith(".py")},
        files={name: text.encode() for name, text in files.items()},
        **fields,
    )


def outline_of(launcher, request, budget=None):
    channel, outline = loading.load(request, launcher, budget or policy.Budget())
    channel.close()
    return outline


def problems(launcher, source, files=None, budget=None):
    """What went wrong when the source ran at the top level. A test puts its assertions there."""
    outline = outline_of(launcher, request_for(f"{dedent(source)}\nreached_the_end = True", files), budget)
    assert "reached_the_end" in outline.variables
    return [f"line {each.line}: {each}" for each in outline.skipped_lines]
