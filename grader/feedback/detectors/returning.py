"""What the code hands back, taken as a whole: nothing, the wrong kind of thing, or always the same."""

from __future__ import annotations

from grader.checks.compare import show
from grader.feedback.examination import Examination
from grader.feedback.finding import Finding, finding, sentence
from grader.feedback.outcomes import Outcome, fingerprint, form_mismatch, same_result, same_results
from grader.text import listed


def no_return(examination: Examination) -> Finding | None:
    if examination.record.call or any(each.error or each.value is not None for each in examination.mine):
        return None
    message = f"`{examination.record.function}` returns None: a `return` is missing."
    if examination.mine[0].output:
        message += " Printing a result does not return it."
    return finding("no_return", message)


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
    return finding(
        "inconsistent",
        "Called twice with the same input, your code gives different results. Look for something kept "
        "between calls (a global, a list as a default value), random numbers, or `np.empty`.",
        index,
    )


def reversed_members(examination: Examination) -> Finding | None:
    if not examination.is_comparable or not all(isinstance(each.value, tuple) for each in examination.mine):
        return None
    swapped = [Outcome(each.value[::-1]) for each in examination.mine]
    if not same_results(swapped, examination.record.expected, examination.record.tolerance):
        return None
    return finding("return_order", "You return the right values, in the reverse order.")


def always_the_same(examination: Examination) -> Finding | None:
    mine = examination.mine
    expected = examination.record.expected
    if not examination.is_comparable or len(mine) < 3 or form_mismatch(mine[0].value, expected[0].value):
        return None
    if _are_alike(expected, 1e-9) or not _are_alike(mine, 1e-12):
        return None
    return finding("constant", f"Your result is {show(mine[0].value)} on every example.")


def _are_alike(outcomes: list[Outcome], tolerance: float) -> bool:
    return all(same_result(each, outcomes[0], tolerance) for each in outcomes)


def one_wrong_member(examination: Examination) -> Finding | None:
    expected = examination.record.expected[0].value
    if len(examination.values) != 1 or not isinstance(expected, tuple) or len(expected) < 2:
        return None
    return finding("partly_right", sentence(f"only {examination.values[0].what} is wrong; the rest is right"))


def wrong_form(examination: Examination) -> Finding | None:
    for index in examination.wrong:
        if mismatch := examination.form_mismatch(index):
            name = "no_return" if mismatch.aspect == "none" else mismatch.aspect
            return finding(name, sentence(str(mismatch)), index)
    return None


def changed_arguments(names: list[str]) -> Finding:
    """Said beside whatever else is found, so it is not in the list of detectors."""
    which = listed(f"`{name}`" for name in names) if names else "an argument"
    return finding(
        "changes_argument",
        f"Your code changes {which} in place, which the caller does not expect. `x -= ...` and `x[i] = ...` "
        "write into the caller's own data: build a new one, or work on a copy.",
    )
