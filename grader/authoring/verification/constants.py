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
from grader.authoring.verification.samples import Variant
from grader.authoring.verification.variants import NAME
from grader.checks.check import Check
from grader.checks.compare import is_close, show
from grader.errors import GraderFault

PLAIN_CONSTANTS: tuple[object, ...] = (None, 0, 1, 0.5, -1, True, False, "", [])


def check_constants(bench: Bench, part: str) -> None:
    name = bench.spec.function(part)
    target = bench.loaded.solution(name)
    is_variable = bench.is_variable(part)
    if inspect.isfunction(target) and not inspect.signature(target).parameters:
        return  # The right answer may well be a constant.
    checks = bench.hidden.of(part)
    best = None
    most: list[Check] = []
    for constant in _constants(bench, part):
        if is_variable and is_close(constant, target, 1e-6, 1e-9):
            continue
        passed = _passed_by(bench, part, constant)
        if len(passed) == len(checks):
            _report_whole_part(bench, part, constant, is_variable)
            return
        if len(passed) > len(most):
            best = constant
            most = passed
    if most and not is_variable:
        bench.findings.remarks.append(
            f"{bench.place(most[0])}: if `{name}` always returns {show(best)}, it passes {len(most)} of "
            f"{len(checks)} checks, such as {most[0].id}. To give nothing for that, fold each into a check "
            "that compares varying values."
        )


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


def _passed_by(bench: Bench, part: str, constant: Any) -> list[Check]:
    names = bench.graded_names(part)
    source = "".join(f"{NAME}.make_constant({name!r}, {pickle.dumps(constant)!r})\n" for name in names)
    variant = Variant(bench.copies, source)
    checks = bench.hidden.of(part)
    # The boundary only ever takes passes away, and most constants have none to take.
    if all(result.cause for result in bench.hidden.run(variant.in_process(), checks)):
        return []
    with suppress(GraderFault):  # A refusal earns nothing.
        return [result.check for result in across_boundary(bench, variant, checks) if not result.cause]
    return []


def _report_whole_part(bench: Bench, part: str, constant: Any, is_variable: bool) -> None:
    name = bench.spec.function(part)
    place = bench.place(bench.hidden.of(part)[0])
    if not is_variable:
        bench.findings.problems.append(
            f"{place}: `{part}` earns full marks when `{name}` always returns {show(constant)}; "
            "add a check that needs another value."
        )
    elif bench.spec.parts[part].open_ended:
        bench.findings.remarks.append(f"{place}: `{name} = {show(constant)}` earns full marks on `{part}`.")
    else:
        bench.findings.problems.append(
            f"{place}: `{name} = {show(constant)}` earns full marks on `{part}`; check the value more closely "
            "or, if that is right too, mark the part `open_ended: true`."
        )
