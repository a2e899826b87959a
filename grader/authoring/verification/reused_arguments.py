"""Checks that use an argument again after the call. Code that changed it fails them, on top of the penalty."""

from __future__ import annotations

import inspect

from grader.authoring.verification.bench import Bench
from grader.authoring.verification.samples import ChangedReference
from grader.authoring.verification.variants import NAME


def check_reused_arguments(bench: Bench, part: str) -> None:
    """A remark, where the author has said what changing an argument is to cost."""
    name = bench.spec.function(part)
    if not bench.spec.mutation_penalty or bench.spec.parts[part].mutates:
        return
    if not inspect.isfunction(bench.loaded.solution(name)):
        return
    variant = ChangedReference(bench.copies, f"{NAME}.spoil_arguments({name!r})")
    results = bench.hidden.run(variant.in_process(), bench.hidden.of(part))
    if failed := [result.check for result in results if result.cause]:
        bench.findings.remarks.append(
            f"{bench.place(failed[0])}: a right `{name}` that changes its arguments fails {len(failed)} of "
            f"{len(results)} checks, such as {failed[0].id}, besides paying the penalty. If the penalty is "
            "enough, pass a copy of whatever the check uses again."
        )
