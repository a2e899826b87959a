"""Grading source text, for the tests of the engine."""

import re
from textwrap import dedent

from grader.submission import Submission
from tests.support import ROOT, SCALING

QUICK_LIMITS = {
    "exercises/scaling/exercise.yaml": """\
        title: Feature scaling
        limits: {cpu_seconds: 0.4, wall_seconds: 1, load_seconds: 1}
        parts:
          column_means: {points: 1}
          standardize: {points: 3, uses: [column_means]}
        """
}


def graded(pool, exercise, source, feedback_may_fail=False, **other_files):
    content = source if isinstance(source, bytes) else dedent(source).encode()
    files = {
        f"{exercise}.py": content,
        **{name.replace("_py", ".py"): dedent(text).encode() for name, text in other_files.items()},
    }
    [result] = pool.submit(Submission("sample", files), [exercise]).result()
    if not feedback_may_fail:
        assert not [note for note in result.staff.notes if note.startswith("Feedback was limited")]
    return result


def parts(item):
    return {part.id: part for part in item.parts}


def verdicts(result):
    return {part.id: part.verdict for part in result.staff.parts}


def reference(exercise):
    return (ROOT / "solutions" / exercise / f"{exercise}.py").read_text(encoding="utf-8")


def with_function(exercise, definition):
    """The bundled reference, with one function replaced."""
    definition = dedent(definition)
    name = re.findall(r"^def (\w+)", definition, re.M)[-1]
    source = re.sub(rf"^def {name}\(.*?(?=^def |\Z)", "", reference(exercise), flags=re.M | re.S)
    return f"{source}\n\nimport math\n{definition}"


def scaling_with(body):
    """Right `column_means`, and a `standardize` that starts with these lines and is right after them."""
    lines = "".join(f"    {line}\n" for line in dedent(body).strip().splitlines())
    return "import os, sys, time\n" + SCALING.replace(
        "def standardize(X):\n", f"def standardize(X):\n{lines}"
    )
