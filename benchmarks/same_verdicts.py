"""Compares mlgrade's verdicts with plain pytest's on Exercism's Python practice exercises, with their suites unchanged.

    python benchmarks/same_verdicts.py CHECKOUT [--mutants N] [--only NAME ...]

CHECKOUT is a clone of github.com/exercism/python. Each example is graded, and then N mutants of it, check by check.
"""

from __future__ import annotations

import argparse
import ast
import copy
import json
import os
import random
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from sample_class import write_files

from grader.course.course import Course
from grader.grading.workers.pool import WorkerPool
from grader.results import StaffPart
from grader.submission import Submission

ORACLE = Path(__file__).resolve().parent.parent / "tests" / "boundary" / "plain_pytest.py"
ORACLE_CPU_SECONDS = 10

_OPERATORS = {ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add, ast.And: ast.Or, ast.Or: ast.And}
_COMPARISONS = {ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Lt: ast.LtE, ast.Gt: ast.GtE, ast.In: ast.NotIn}


class Practice:
    """One practice exercise: its example, its suite, and the helpers that both use."""

    def __init__(self, folder: Path) -> None:
        files = json.loads((folder / ".meta" / "config.json").read_text())["files"]
        self.name = Path(files["solution"][0]).stem
        self.example = (folder / files["example"][0]).read_text()
        self.suite = (folder / files["test"][0]).read_text()
        given = {files["solution"][0], files["test"][0]}
        self.helpers = {path.name: path.read_text() for path in folder.glob("*.py") if path.name not in given}

    def as_course(self, root: Path) -> Course:
        settings = "title: T\nparts: {all: {}}\nfiles: ['*.py']\nexamples: false\nlimits: {cpu_seconds: 10}\n"
        write_files(root, {"course.yaml": "title: Exercism\nseed: a-seed-of-no-importance\n"})
        write_files(
            root / "exercises" / self.name, {"exercise.yaml": settings, f"{self.name}.py": "", **self.helpers}
        )
        write_files(
            root / "solutions" / self.name, {f"{self.name}.py": self.example, "test_hidden.py": self.suite}
        )
        return Course(root)

    def mutants(self, count: int) -> list[str]:
        found = sorted(set(_mutants(ast.parse(self.example))))
        return random.Random(self.name).sample(found, min(count, len(found)))

    def plain_outcomes(self, root: Path, sources: list[str]) -> list[dict[str, bool] | None]:
        """None where plain pytest did not finish."""
        folders = [root / f"plain{index}" for index in range(len(sources))]
        for folder, source in zip(folders, sources, strict=True):
            write_files(folder, {f"{self.name}.py": source, "test_hidden.py": self.suite, **self.helpers})
        environment = {**os.environ, "ORACLE_CPU_SECONDS": str(ORACLE_CPU_SECONDS), "PYTHONHASHSEED": "0"}
        command = ["prlimit", "--as=2000000000", sys.executable, str(ORACLE), "", *map(str, folders)]
        subprocess.run(command, env=environment, stderr=subprocess.DEVNULL, check=True)
        paths = [folder / "outcomes.json" for folder in folders]
        return [json.loads(path.read_text()) if path.exists() else None for path in paths]


def _mutants(tree: ast.Module) -> Iterator[str]:
    for index, _ in enumerate(ast.walk(tree)):
        mutant = copy.deepcopy(tree)
        if _mutate(list(ast.walk(mutant))[index]):
            yield ast.unparse(mutant)


def _mutate(node: ast.AST) -> bool:
    if isinstance(node, (ast.BinOp, ast.BoolOp, ast.AugAssign)) and type(node.op) in _OPERATORS:
        node.op = _OPERATORS[type(node.op)]()
    elif isinstance(node, ast.Compare) and type(node.ops[0]) in _COMPARISONS:
        node.ops[0] = _COMPARISONS[type(node.ops[0])]()
    elif isinstance(node, ast.Constant) and type(node.value) is int:
        node.value += 1
    elif isinstance(node, (ast.If, ast.IfExp)):
        node.test = ast.UnaryOp(ast.Not(), node.test)
    elif isinstance(node, ast.Return) and node.value:
        node.value = ast.List([], ast.Load())
    elif isinstance(node, ast.Raise) and isinstance(node.exc, ast.Call):
        node.exc.func = ast.Name("KeyError", ast.Load())
    else:
        return False
    return True


def _graded(pool: WorkerPool, name: str, source: str) -> StaffPart:
    [result] = pool.submit(Submission("sample", {f"{name}.py": source.encode()}), [name]).result()
    return result.staff.parts[0]


def compare(practice: Practice, mutant_count: int, totals: Counter[str]) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        WorkerPool(practice.as_course(Path(folder, "course")), 1) as pool,
    ):
        example = _graded(pool, practice.name, practice.example)
        totals["examples"] += 1
        if example.score != 1:
            print(f"{practice.name}: the example earns {example.score}: {example.feedback[:500]}", flush=True)
            return
        totals["examples with full marks"] += 1
        # The two runs draw other numbers, so their verdicts would differ by chance.
        if "random" in practice.example:
            totals["examples that are random, and so get no mutants"] += 1
            return
        mutants = practice.mutants(mutant_count)
        for source, plain in zip(mutants, practice.plain_outcomes(Path(folder), mutants), strict=True):
            if plain is None:
                totals["mutants on which plain pytest does not finish"] += 1
                continue
            part = _graded(pool, practice.name, source)
            ours = {check.id: check.verdict == "passed" for check in part.checks}
            totals["mutants"] += 1
            totals["verdicts"] += len(ours)
            if not plain and part.score is not None:
                totals["mutants that plain pytest cannot import"] += 1  # Our loader forgives a failed line.
            elif part.score is None or any(ours.get(name, True) != passed for name, passed in plain.items()):
                totals["mutants with another verdict"] += 1
                details = [
                    (each.id, each.verdict, each.detail[:200])
                    for each in part.checks
                    if ours[each.id] != plain.get(each.id)
                ]
                print(
                    f"{practice.name}: {len(details)} differ: {details[:2] or part.feedback[:300]}",
                    flush=True,
                )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--mutants", type=int, default=5)
    parser.add_argument("--only", nargs="*")
    options = parser.parse_args()
    totals: Counter[str] = Counter()
    for folder in sorted((options.checkout / "exercises" / "practice").iterdir()):
        if not options.only or folder.name in options.only:
            compare(Practice(folder), options.mutants, totals)
    for what, count in totals.items():
        print(f"{count:6} {what}")


if __name__ == "__main__":
    main()
