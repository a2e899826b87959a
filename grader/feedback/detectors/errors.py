"""Code that raises an exception. The messages read here are Python's and numpy's, never our own."""

from __future__ import annotations

import re
from dataclasses import replace

from grader.feedback.examination import Examination
from grader.feedback.finding import Finding, finding, sentence
from grader.feedback.outcomes import ProbeError

_REMOVED_FROM_NUMPY = {
    "mat": "`np.asarray`, with `@` for matrix products",
    "asfarray": "`np.asarray(..., dtype=float)`",
    "float": "`float`",
    "float_": "`float`",
    "int": "`int`",
    "complex_": "`complex`",
    "object": "`object`",
    "Inf": "`np.inf`",
    "Infinity": "`np.inf`",
    "infty": "`np.inf`",
    "PINF": "`np.inf`",
    "NINF": "`-np.inf`",
    "NaN": "`np.nan`",
    "NAN": "`np.nan`",
    "product": "`np.prod`",
    "cumproduct": "`np.cumprod`",
    "alltrue": "`np.all`",
    "sometrue": "`np.any`",
    "round_": "`np.round`",
    "asscalar": "`.item()`",
    "math": "the `math` module",
    "trapz": "`np.trapezoid`",
    "in1d": "`np.isin`",
    "row_stack": "`np.vstack`",
}


def removed_name(examination: Examination) -> Finding | None:
    for index in examination.raising[:1]:
        if (error := examination.mine[index].error) and (found := removed_from_numpy(error)):
            return replace(found, probe=index)
    return None


def removed_from_numpy(error: ProbeError) -> Finding | None:
    """Advice, if the error is about a name that numpy once had."""
    if undefined_name(error) == "mat":
        return finding(
            "numpy_removed", f"`mat` is gone from current numpy. Use {_REMOVED_FROM_NUMPY['mat']}."
        )
    named = re.match(r"`np\.(\w+)` was removed|module 'numpy' has no attribute '(\w+)'", error.message)
    if error.kind == "AttributeError" and named and (name := named[1] or named[2]) in _REMOVED_FROM_NUMPY:
        return finding(
            "numpy_removed", f"`np.{name}` is gone from current numpy. Use {_REMOVED_FROM_NUMPY[name]}."
        )
    return None


def undefined_name(error: ProbeError | None) -> str | None:
    """The name that a NameError is about."""
    if error and error.kind == "NameError" and (named := re.match(r"name '(\w+)'", error.message)):
        return named[1]
    return None


def array_as_number(examination: Examination) -> Finding | None:
    error = examination.first_error
    if not error or "only 0-dimensional arrays can be converted" not in error.message:
        return None
    return finding(
        "array_as_number",
        "An array is used where one number is needed. If it holds just one, take that out with `.item()`, "
        "which current numpy no longer does for you; otherwise use numpy's function in place of `math`'s.",
        examination.raising[0],
    )


def wrong_signature(examination: Examination) -> Finding | None:
    record = examination.record
    error = examination.first_error
    own = examination.own_parameters
    if not error or own is None or record.call or "argument" not in error.message:
        return None
    index = examination.raising[0]
    if examination.mine[index].line:  # The call itself went through.
        return None
    wanted = ", ".join(record.parameters)
    message = f"The checks call `{record.function}({wanted})`, but yours takes ({', '.join(own)})."
    return finding("signature", message, index)


def any_exception(examination: Examination) -> Finding | None:
    if not examination.first_error:
        return None
    return finding(
        "exception", sentence(f"your code raised {examination.first_error}"), examination.raising[0]
    )
