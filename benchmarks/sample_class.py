"""The course and the class that the benchmarks grade.

The exercise is the bundled linear regression, with its probes and known mistakes, under 20 numeric checks
of one point each. The same seed always gives the same class.
"""

from __future__ import annotations

import ast
import random
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from grader.course.course import Course
from grader.course.locating import bundled_root

EXERCISE = "linear_regression"
PARTS = ("predict", "compute_cost", "gradient_step", "gradient_descent")
SHAPES = ((20, 2), (9, 5), (4, 4), (13, 3), (6, 2))
CHECKS = len(PARTS) * len(SHAPES)
WRONG_SHARE = 0.3
UNLISTED_SHARE = 0.4
"""Of the mistakes made, those that the exercise does not know."""
TWO_MISTAKES_SHARE = 0.2
"""Of the wrong submissions."""

BUNDLED = Course(bundled_root()).exercise(EXERCISE)
# No other grader has our penalty for changed arguments, or takes a (1, 1) array for a number.
_NOT_COMPARABLE = {"step_in_place", "descent_in_place", "cost_as_matrix_product"}
_DESCENT = (
    "history = []\nfor i in range(steps):\n"
    "    theta = gradient_step(X, y, theta, {rate})\n    history.append({cost})\nreturn theta, np.array(history)"
)
# K is drawn for each student, so that few of these behave alike.
_UNLISTED = {
    "predict": ["return X @ theta + K", "return np.abs(X) @ theta * K", "return X @ theta[::-1]"],
    "compute_cost": [
        "return np.sum((X @ theta - y) ** 2) / (2 * len(y) + K)",
        "return np.sum((X @ theta + y) ** 2) / (2 * len(y))",
        "return np.mean(np.abs(X @ theta - y)) / K",
        "return np.sum((X @ theta - y) ** 2) / (2 * m)",
    ],
    "gradient_step": [
        "return theta - alpha * K * X.T @ (X @ theta - y) / len(y)",
        "return theta - alpha * (X.T @ (X @ theta - y) + K * theta) / len(y)",
        "return theta - alpha * X @ (X @ theta - y) / len(y)",
    ],
    "gradient_descent": [
        _DESCENT.format(rate="alpha / (1 + i / K)", cost="compute_cost(X, y, theta)"),
        _DESCENT.format(rate="alpha", cost="sum(history) + compute_cost(X, y, theta)"),
    ],
}

_HIDDEN_CHECK = '''

@pytest.mark.part("{part}")
def test_{number}(student, reference):
    """The result is right."""
    arguments = {arguments}
    assert_close(student.{part}(*arguments), reference.{part}(*arguments))
'''


def checks() -> list[tuple[str, str]]:
    """Each check's part, and its arguments as Python source."""
    rng, found = np.random.default_rng(1), []
    for part in PARTS:
        for m, n in SHAPES:
            arrays = (
                np.c_[np.ones(m), rng.uniform(-1, 2, (m, n - 1))],
                rng.uniform(-4, 8, m),
                rng.normal(size=n),
            )
            X, y, theta = (f"np.array({each.round(3).tolist()})" for each in arrays)
            alpha, steps = round(rng.uniform(0.03, 0.15), 3), rng.integers(3, 9)
            arguments = {
                "predict": (X, theta),
                "compute_cost": (X, y, theta),
                "gradient_step": (X, y, theta, alpha),
                "gradient_descent": (X, y, theta, alpha, steps),
            }[part]
            found.append((part, f"({', '.join(map(str, arguments))})"))
    return found


def write_files(root: Path, files: Mapping[str, str]) -> Path:
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return root


def write_course(root: Path) -> Path:
    for folder in (BUNDLED.public, BUNDLED.private):
        copy = root / folder.parent.name / EXERCISE
        shutil.copytree(folder, copy, ignore=shutil.ignore_patterns("__pycache__"))
    parts = "".join(
        f"  {part}: {{points: {len(SHAPES)}, uses: {BUNDLED.spec.parts[part].uses}}}\n" for part in PARTS
    )
    suite = "import numpy as np\nimport pytest\n\nfrom grader import assert_close\n" + "".join(
        _HIDDEN_CHECK.format(number=number, part=part, arguments=arguments)
        for number, (part, arguments) in enumerate(checks())
    )
    files = {
        "course.yaml": "title: Benchmark\nseed: benchmark\n",
        f"exercises/{EXERCISE}/exercise.yaml": f"title: Linear regression\nparts:\n{parts}",
        f"solutions/{EXERCISE}/test_hidden.py": suite,
    }
    return write_files(root, files)


def write_class(root: Path, sources: Mapping[str, str]) -> Path:
    return write_files(root, {f"{student}/{EXERCISE}.py": source for student, source in sources.items()})


def submissions(size: int, looping_share: float = 0, imports: Sequence[str] = ()) -> dict[str, str]:
    """Each student's file. The wrong ones are spread evenly, so the first few are a fair sample.

    In the `looping_share` of them, the last part never ends; nothing else about the class changes.
    """
    right, known = _bodies(BUNDLED.private / "alternatives.py"), _bodies(BUNDLED.private / "mistakes.py")
    for part, bodies in _bodies(BUNDLED.reference).items():
        right[part] += 3 * bodies
    stub = ast.parse(BUNDLED.stub.read_text(encoding="utf-8"))
    rng, sources = random.Random(1), {}
    for number in range(size):
        bodies_of = {part: rng.choice(right[part]) for part in PARTS}
        if falls_in(number, WRONG_SHARE):
            for part in rng.sample(PARTS, 2 if rng.random() < TWO_MISTAKES_SHARE else 1):
                body = rng.choice(_UNLISTED[part] if rng.random() < UNLISTED_SHARE else known[part])
                bodies_of[part] = body.replace("K", f"{rng.uniform(1.1, 4):.2f}")
        if falls_in(number, looping_share):
            bodies_of[PARTS[-1]] = "step = 0\nwhile step < steps:\n    alpha = 1 * alpha"
        for function in stub.body:
            if isinstance(function, ast.FunctionDef):
                function.body[1:] = ast.parse(bodies_of[function.name]).body
        student = f"student{number:05}"
        text = ast.unparse(stub).replace("import numpy as np", "\n".join([*imports, "import numpy as np"]))
        sources[student] = f"{text}\n\nAUTHOR = {student!r}\n"
    return sources


def falls_in(number: int, share: float) -> bool:
    return int((number + 1) * share) > int(number * share)


def _bodies(path: Path) -> dict[str, list[str]]:
    """The bodies of a file's functions, by the part that each one's decorator or name gives."""
    found: dict[str, list[str]] = {part: [] for part in PARTS}
    for function in ast.parse(path.read_text(encoding="utf-8")).body:
        if isinstance(function, ast.FunctionDef) and function.name not in _NOT_COMPARABLE:
            named = [
                ast.literal_eval(each.args[0])
                for each in function.decorator_list
                if isinstance(each, ast.Call)
            ]
            found[next(iter(named), function.name)].append("\n".join(map(ast.unparse, function.body)))
    return found
