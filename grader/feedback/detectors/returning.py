"""What the code hands back, taken as a whole: nothing, the wrong kind of thing, or always the same."""

from __future__ import annotations

import ast
from dataclasses import replace

import numpy as np

from grader.checks.compare import show
from grader.feedback.detectors.shapes import in_terms_of_arguments
from grader.feedback.examination import Examination
from grader.feedback.finding import Finding, cause, finding, sentence, symptom
from grader.feedback.measured import members
from grader.feedback.outcomes import (
    Outcome,
    all_numbers,
    fingerprint,
    form_mismatch,
    same_result,
    same_results,
)
from grader.pysource.statements import statements
from grader.sandbox.inside.inspection.sites import changed_in, names_in
from grader.sandbox.link.proxies import type_name
from grader.text import counted, listed


def no_return(examination: Examination) -> Finding | None:
    if examination.record.call or any(each.error or each.value is not None for each in examination.mine):
        return None
    function = examination.record.function
    printed = " Printing a result does not return it." if examination.mine[0].output else ""
    own = [node for each in examination.inspector.definitions[:1] for node in ast.walk(each)]
    returned = [each.value for each in own if isinstance(each, ast.Return) and each.value]
    if not all(isinstance(each, ast.Constant) and each.value is None for each in returned):
        return finding("no_return", f"`{function}` returns None on every example.{printed}")
    return cause("no_return", f"`{function}` returns None: a `return` is missing.{printed}")


def argument_left_alone(examination: Examination) -> Finding | None:
    record = examination.record
    if not examination.part.mutates or examination.raising or record.call:
        return None
    for outcome, arguments in zip(examination.mine, record.probes, strict=True):
        if not any(same_result(outcome, Outcome(each), 0) for each in arguments):
            return None
    return finding(
        "unchanged", f"`{record.function}` must change its argument in place, and yours leaves it as it was."
    )


def inconsistent(examination: Examination) -> Finding | None:
    if not examination.is_comparable:
        return None
    index = examination.wrong[-1]
    again = examination.run(examination.record.probes[index])
    if again.error or fingerprint([again]) == fingerprint([examination.mine[index]]):
        return None
    reason, line = _why_inconsistent(examination)
    attributes = examination.inspector.nodes(ast.Attribute)
    if not reason and any(each.attr in ("empty", "empty_like") for each in attributes):
        message = "Some entries are never set: `np.empty` leaves in them whatever was in memory."
        return finding("inconsistent", message, index)
    message = f"Called twice with the same input, your code gives different results. {reason}"
    return cause("inconsistent", message.strip(), index, line)


def _why_inconsistent(examination: Examination) -> tuple[str, int]:
    """The reason and its line, if the code shows one."""
    inspector = examination.inspector
    for node in inspector.nodes(ast.Attribute):
        if node.attr in ("random", "shuffle", "randint", "default_rng"):
            return "It draws random numbers.", node.lineno
    for member in (each for definition in inspector.nodes(ast.ClassDef) for each in definition.body):
        if isinstance(member, ast.Assign) and isinstance(member.value, (ast.List, ast.Dict, ast.Call)):
            name = ast.unparse(member.targets[0])
            return (
                f"`{name}` is made once for the whole class, so it keeps what earlier objects did.",
                member.lineno,
            )
    top = [each for each in statements(examination.subject.program.source) if isinstance(each, ast.Assign)]
    outside = {name: each.lineno for each in top for name in names_in(each, ast.Store)}
    for function in inspector.nodes(ast.FunctionDef):
        parameters = [each.arg for each in function.args.args]
        defaults = dict(zip(reversed(parameters), reversed(function.args.defaults), strict=False))
        shared = {name for each in ast.walk(function) if isinstance(each, ast.Global) for name in each.names}
        own = {*parameters, *names_in(function, ast.Store)} - shared
        for name in changed_in(function):
            if isinstance(defaults.get(name), (ast.List, ast.Dict, ast.Call)):
                return (
                    f"The default value of `{name}` is made once, so every call adds to it.",
                    function.lineno,
                )
            if name in outside and name not in own:
                return f"`{name}` is made outside the function, so it keeps what earlier calls did.", outside[
                    name
                ]
    return "", 0


def reversed_members(examination: Examination) -> Finding | None:
    if not examination.is_comparable or not all(isinstance(each.value, tuple) for each in examination.mine):
        return None
    swapped = [Outcome(each.value[::-1]) for each in examination.mine]
    expected = examination.record.expected
    if same_results(swapped, expected, examination.record.tolerance):
        return finding("return_order", "You return the right values, in the reverse order.")
    misfits = (form_mismatch(one.value, other.value) for one, other in zip(swapped, expected, strict=True))
    if all(map(examination.form_mismatch, examination.wrong)) and not any(misfits):
        message = (
            "Going by their shapes, you return your values in the reverse order. "
            "With the order put right, some numbers are still wrong."
        )
        return finding("return_order", message)
    return None


def always_the_same(examination: Examination) -> Finding | None:
    mine = examination.mine
    expected = examination.record.expected
    if not examination.is_comparable or len(mine) < 3 or form_mismatch(mine[0].value, expected[0].value):
        return None
    if _are_alike(expected, 1e-9) or not _are_alike(mine, 1e-12):
        return None
    return symptom("constant", f"Your result is {show(mine[0].value)} on every example.")


def always_the_opposite(examination: Examination) -> Finding | None:
    """For yeses and noes, or the labels 0 and 1."""
    mine = all_numbers(examination.mine)
    right = all_numbers(examination.record.expected)
    if mine is None or right is None or set(right) != {0, 1} or not np.array_equal(mine, 1 - right):
        return None
    return finding("opposite", "Your answer is the opposite of the expected one, on every example.")


def _are_alike(outcomes: list[Outcome], tolerance: float) -> bool:
    return all(same_result(each, outcomes[0], tolerance) for each in outcomes)


def one_wrong_member(examination: Examination) -> Finding | None:
    record = examination.record
    if not examination.is_comparable:
        return None
    picks = members(examination.mine, record, examination.part.mutates)
    pairs = list(zip(examination.mine, record.expected, strict=True))
    wrong = [
        what
        for what, pick in picks.items()
        if not all(
            same_result(Outcome(pick(mine.value)), Outcome(pick(right.value)), record.tolerance)
            for mine, right in pairs
        )
    ]
    if len(picks) < 2 or len(wrong) != 1:
        return None
    if record.call:  # The other values are the author's summary, and say little of the code.
        return symptom("partly_right", sentence(f"in the example, {wrong[0]} is not as it should be"))
    return symptom("partly_right", sentence(f"only {wrong[0]} is wrong; the rest is right"))


def wrong_form(examination: Examination) -> Finding | None:
    for index in examination.wrong:
        mismatch = examination.form_mismatch(index)
        mine = examination.mine[index].value
        right = examination.record.expected[index].value
        if mismatch is None:
            continue
        if mine is None:
            message = "On some inputs your function gives None, where it should return a value."
            return symptom("no_return", message, index)
        if right is None:
            return symptom(
                "type", "On some inputs your function returns a value, where it should give None.", index
            )
        if examination.record.call and isinstance(right, dict) and not isinstance(mine, dict):
            return None  # The dict is the author's summary of a result, and not what the code must return.
        if examination.record.call and isinstance(mine, str):  # It may be the author's words for a result.
            return finding("type", f"The result is {show(mine)}, but should be {show(right)}.", index)
        if isinstance(right, (bool, list)) and not isinstance(mine, type(right)):
            wanted = "a list" if isinstance(right, list) else "True or False"
            return finding(
                "type", f"Your result should be {wanted}, but it has the type {type_name(mine)}.", index
            )
        if isinstance(right, list):
            same = len(mine) == len(right)
            said = (
                "has items of the wrong kind"
                if same
                else f"has {counted(len(mine), 'item')}, but should have {len(right)}"
            )
            return finding(mismatch.aspect, f"Your result {said}.", index)
        record = examination.record
        results = ([each.value for each in outcomes] for outcomes in (examination.mine, record.expected))
        said = f"{sentence(str(mismatch))} {in_terms_of_arguments(record, *results)}"
        found = finding(mismatch.aspect, said.strip(), index)
        return replace(found, brief="") if mismatch.aspect == "type" else found
    return None


def tuple_for_list(examination: Examination) -> Finding | None:
    pairs = zip(examination.mine, examination.record.expected, strict=True)
    for index, (mine, right) in enumerate(pairs):
        if {type(mine.value), type(right.value)} == {
            list,
            tuple,
        }:
            said = f"Your values are right, but you return a {type_name(mine.value)}"
            return finding("type", f"{said}, and the expected result is a {type_name(right.value)}.", index)
    return None


def changed_argument(examination: Examination) -> Finding | None:
    """Said beside whatever else is found, so it is not in the list of detectors."""
    changed = sorted({key for each in examination.mine for key in each.changed}, key=str)
    if not changed:
        return None
    by_position: dict[int | str, str] = dict(enumerate(examination.own_parameters or []))
    return changed_arguments([by_position[key] for key in changed if key in by_position])


def changed_arguments(names: list[str]) -> Finding:
    which = listed(f"`{name}`" for name in names) if names else "an argument"
    return finding(
        "changes_argument",
        f"Your code changes {which} in place, which the caller does not expect. Work on a copy.",
    )


def line_of_change(examination: Examination) -> int:
    """Where the code first changes an argument, or 0."""
    index = next((index for index, each in enumerate(examination.mine) if each.changed), None)
    if index is None or examination.record.call:
        return 0
    return examination.inspector.line_that_changes_an_argument(index)
