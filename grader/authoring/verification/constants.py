"""Code that gives one value whatever it is asked. It may pass an edge case, but never a whole part."""

from __future__ import annotations

import inspect
import pickle
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import numpy as np

from grader.authoring.verification.bench import Bench
from grader.authoring.verification.comparison import across_boundary
from grader.authoring.verification.samples import ChangedReference
from grader.authoring.verification.variants import NAME
from grader.checks.check import CheckResult
from grader.checks.compare import is_close, show
from grader.errors import GraderFault
from grader.text import listed

PLAIN_CONSTANTS: tuple[object, ...] = (None, 0, 1, 0.5, -1, True, False, "", [])


def check_constants(bench: Bench, part: str) -> None:
    """A constant that earns the whole part is a problem, and one that passes some checks a remark."""
    solutions = bench.solutions(part)
    if all(map(_takes_no_arguments, solutions.values())):
        return  # The right answer may well be a constant.
    is_variable = bench.is_variable(part)
    named = listed(f"`{name}`" for name in solutions)
    checks = bench.hidden.of(part)
    remark = ""
    most = 0
    for constant in _constants(bench, part):
        if is_variable and all(is_close(constant, each, 1e-6, 1e-9) for each in solutions.values()):
            continue
        results = _results(bench, part, list(solutions), constant)
        condition = f"if {named} {'is' if is_variable else 'always returns'} {show(constant)}"
        if results and bench.score(part, results).share == 1:
            _report_whole_part(bench, part, condition, is_variable)
            return
        passed = [result.check for result in results if not result.cause]
        if len(passed) > most:
            most = len(passed)
            remark = (
                f"{bench.place(passed[0])}: {condition}, it passes {most} of {len(checks)} checks, such as "
                f"{passed[0].id}. To give nothing for that, fold each into a check that needs other values."
            )
    if remark:
        bench.findings.remarks.append(remark)


def _takes_no_arguments(value: Any) -> bool:
    return inspect.isfunction(value) and not inspect.signature(value).parameters


def _constants(bench: Bench, part: str) -> Iterator[Any]:
    """Plain ones, and the answers to the public probes, which students can see."""
    yield from PLAIN_CONSTANTS
    record = bench.loaded.recording.parts.get(part)
    if record is None or record.call or not record.expected:
        return
    public = [each.value for each in record.expected]
    if isinstance(public[0], np.ndarray):
        yield np.zeros_like(public[0])
        yield np.ones_like(public[0])
    yield from public


def _results(bench: Bench, part: str, names: list[str], constant: Any) -> list[CheckResult]:
    """Those across the boundary, or none where the constant earns nothing."""
    source = "".join(f"{NAME}.make_constant({name!r}, {pickle.dumps(constant)!r})\n" for name in names)
    variant = ChangedReference(bench.copies, source)
    checks = bench.hidden.of(part)
    # The boundary only ever takes passes away, and most constants have none to take.
    if all(result.cause for result in bench.hidden.run(variant.in_process(), checks)):
        return []
    with suppress(GraderFault):  # A refusal earns nothing.
        return across_boundary(bench, variant, checks)
    return []


def _report_whole_part(bench: Bench, part: str, condition: str, is_variable: bool) -> None:
    found = f"{bench.place(bench.hidden.of(part)[0])}: {condition}, it earns full marks on `{part}`."
    if not is_variable:
        bench.findings.problems.append(f"{found} Add a check that needs another value.")
    elif bench.spec.parts[part].open_ended:
        bench.findings.remarks.append(found)
    else:
        bench.findings.problems.append(
            f"{found} Check the value more closely or, if that is right too, mark the part `open_ended: true`."
        )
