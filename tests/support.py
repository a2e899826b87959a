"""A small course, and the `grade` command as a user runs it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"
"""Where .ci/run installs what is not a system's package."""

SCALING = """\
import numpy as np


def column_means(X):
    return X.mean(axis=0)


def standardize(X):
    return (X - column_means(X)) / X.std(axis=0)
"""

SMALL_COURSE = {
    "course.yaml": """\
        title: Machine learning
        seed: 81723
        timezone: America/New_York
        assignments:
          hw1: {items: [scaling, basics], due: 2026-10-31 20:00, late: {per_day: 0.1, max_days: 3}}
        """,
    "exercises/scaling/exercise.yaml": """\
        title: Feature scaling
        parts:
          column_means: {points: 1}
          standardize: {points: 3, uses: [column_means]}
        """,
    "exercises/scaling/README.md": "# Feature scaling\n\nScale each column to mean $0$ and variance $1$.\n",
    "exercises/scaling/scaling.py": """\
        import numpy as np


        def column_means(X):
            raise NotImplementedError


        def standardize(X):
            raise NotImplementedError
        """,
    "solutions/scaling/scaling.py": SCALING,
    "solutions/scaling/test_hidden.py": '''\
        import numpy as np
        import pytest


        @pytest.mark.part("column_means")
        @pytest.mark.parametrize("m", [3, 4, 40])
        def test_means(student, reference, rng, m):
            """Each column has its own mean."""
            X = rng.normal(size=(m, 5))
            np.testing.assert_allclose(student.column_means(X), reference.column_means(X))


        @pytest.mark.part("standardize")
        @pytest.mark.parametrize("m", [3, 4, 40])
        def test_columns(student, reference, rng, m):
            """Each column is scaled on its own."""
            X = rng.normal(size=(m, 5))
            np.testing.assert_allclose(student.standardize(X), reference.standardize(X))
        ''',
    "solutions/scaling/mistakes.py": """\
        from grader import mistake


        @mistake("standardize", hint="Divide by the standard deviation, not the variance.")
        def divides_by_variance(X):
            return (X - X.mean(axis=0)) / X.var(axis=0)
        """,
    "quizzes/basics.yaml": """\
        title: Basics
        shuffle: false
        questions:
          - id: rent
            kind: choice
            prompt: Predicting next month's rent is ...
            options:
              - {text: regression, correct: true, why: Rent is continuous.}
              - {text: classification, why: There is no fixed set of classes.}
          - {id: half, kind: numeric, prompt: "What is $g(0)$?", answer: 0.5, tolerance: 0.01}
          - {id: convex, kind: boolean, prompt: Least squares has one minimum value., answer: true}
        """,
}


def lacking(what):
    """Skip the test. In CI, which installs everything, fail it."""
    give_up = pytest.fail if os.environ.get("MLGRADE_REQUIRE_TOOLS") else pytest.skip
    give_up(f"{what} is not installed.")


def tool(*names):
    """The path of the program that has one of these names."""
    folders = os.pathsep.join([os.environ["PATH"], str(TOOLS / "bin"), "/usr/sbin"])
    paths = [path for name in names if (path := shutil.which(name, path=folders))]
    return paths[0] if paths else lacking(names[0])


def write_files(root, files):
    """Write {relative path: text or bytes} under root, and return root."""
    for name, content in files.items():
        path = Path(root, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return Path(root)


def small_course(root, changes=None):
    """The exercise `scaling` (4 points) and the quiz `basics` (3 points), as the assignment `hw1`."""
    return write_files(root, {**SMALL_COURSE, **(changes or {})})


def grade(*arguments, cwd=None, env=None, stdin=""):
    return subprocess.run(
        [sys.executable, "-m", "grader", *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=600,
    )


def reports(finished):
    """The reports that a command printed with --format json, by student."""
    assert finished.stdout, finished.stderr
    return {report["student"]: report for report in json.loads(finished.stdout)["reports"]}
