"""Courses of one exercise, `hw`, whose one part is `f`."""

import ast
from textwrap import dedent

from tests.support import write_files

SPEC = "exercises/hw/exercise.yaml"


def one_exercise(root, reference, suite, settings="", files=None):
    is_defined = any(getattr(each, "name", "") == "f" for each in ast.parse(dedent(reference)).body)
    return write_files(
        root,
        {
            "course.yaml": "title: T\nseed: a-seed-that-is-long-enough\n",
            SPEC: f"title: T  # ours\nparts: {{f: {{}}}}\n{settings}",
            "exercises/hw/hw.py": "def f(): raise NotImplementedError" if is_defined else "f = None",
            "solutions/hw/hw.py": reference,
            "solutions/hw/test_hidden.py": f"import numpy as np, pytest\nfrom hw import f\n{dedent(suite)}",
            **(files or {}),
        },
    )
