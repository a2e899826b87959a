"""Code that raises an exception. The messages read here are Python's and numpy's, never our own."""

from __future__ import annotations

import ast
import math
import re
from dataclasses import replace

from grader.feedback.detectors.wrecks import reason_for
from grader.feedback.examination import Examination
from grader.feedback.finding import Blame, Finding, cause, finding, sentence
from grader.feedback.outcomes import ProbeError
from grader.pysource.dependencies import binds
from grader.pysource.statements import statements
from grader.sandbox.inside.inspection.wreckage import Wreck

_OF_FRAMES = ("iloc", "loc", "values", "columns", "to_numpy", "apply", "iterrows", "drop", "head")
"""Not `index` or `insert`, which lists have too."""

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
        return cause("numpy_removed", f"`mat` is gone from current numpy. Use {_REMOVED_FROM_NUMPY['mat']}.")
    named = re.match(r"`np\.(\w+)` was removed|module 'numpy' has no attribute '(\w+)'", error.message)
    if error.kind == "AttributeError" and named and (name := named[1] or named[2]) in _REMOVED_FROM_NUMPY:
        return cause(
            "numpy_removed", f"`np.{name}` is gone from current numpy. Use {_REMOVED_FROM_NUMPY[name]}."
        )
    return None


def undefined_name(error: ProbeError | None) -> str | None:
    """The name that a NameError is about."""
    if error and error.kind == "NameError" and (named := re.match(r"name '(\w+)'", error.message)):
        return named[1]
    return None


def skipped_line(examination: Examination) -> Finding | None:
    """A name is missing because the top-level line that sets it could not be run."""
    name = undefined_name(examination.first_error)
    skipped = examination.subject.outline.skipped_lines
    for statement in statements(examination.subject.program.source) if name and skipped else ():
        if isinstance(statement, ast.stmt) and name in binds(statement):
            for problem in skipped:
                if statement.lineno <= problem.line <= (statement.end_lineno or 0):
                    message = (
                        f"Your function needs `{name}`, but the line that sets it was skipped: {problem}"
                    )
                    return cause("skipped_line", sentence(message), examination.raising[0], problem.line)
    return None


def caret_for_power(examination: Examination) -> Finding | None:
    error = examination.first_error
    if not error or error.kind != "TypeError" or not re.search(r"ufunc 'bitwise_xor'|for \^", error.message):
        return None
    message = "In Python, `^` does not raise to a power. The operator for that is `**`."
    return cause("caret", message, examination.raising[0])


def frame_habit(examination: Examination) -> Finding | None:
    error = examination.first_error
    if not error:
        return None
    index = examination.raising[0]
    named = re.match(r"'numpy.ndarray' object has no attribute '(\w+)'", error.message)
    if named and named[1] in _OF_FRAMES:
        habit = f"`.{named[1]}` belongs to a pandas DataFrame"
    elif (
        error.kind == "IndexError"
        and "only integers, slices" in error.message
        and _indexes_by_name(examination, index)
    ):
        habit = "Only a pandas DataFrame has columns with names"
    else:
        return None
    message = (
        f"{habit}, and this is a numpy array. Its rows and columns are picked by number, in square brackets."
    )
    return cause("frame_habit", message, index)


def _indexes_by_name(examination: Examination, index: int) -> bool:
    return any(
        each.lineno == examination.mine[index].line and isinstance(getattr(each.slice, "value", None), str)
        for each in examination.inspector.nodes(ast.Subscript)
    )


def array_as_number(examination: Examination) -> Finding | None:
    error = examination.first_error
    if not error or not re.search("only 0-dimensional arrays|array element with a sequence", error.message):
        return None
    index = examination.raising[0]
    wreck = examination.inspector.wreck(index)
    stored = [each for each in wreck.operands[-1:] if wreck.form == "store" and each.kind == "array"]
    shape = stored[0].shape if stored else None
    if shape and math.prod(shape) == 1:
        message = (
            f"This line stores an array of shape {shape} in a place for one number. Older numpy allowed that, "
            "and current numpy does not. Take the number out with `.item()`."
        )
        return cause("array_as_number", message, index)
    if shape:
        message = f"A line stores an array of shape {shape} in a place for one number."
        return finding("array_as_number", message, index)
    if error.kind != "TypeError":
        return None
    line = examination.mine[index].line
    if any(each.id == "math" and each.lineno == line for each in examination.inspector.nodes(ast.Name)):
        message = "This function of `math` works on single numbers, and not on an array."
        return replace(finding("array_as_number", message, index), brief=raised(error))
    message = "An array is used where only one number can go."
    return finding("array_as_number", f"{message} {reason_for(error, wreck).text}".strip(), index)


def hidden_method(examination: Examination) -> Finding | None:
    error = examination.first_error
    if not error or "is not callable" not in error.message:
        return None
    for definition in examination.inspector.nodes(ast.ClassDef):
        methods = [each for each in definition.body if isinstance(each, ast.FunctionDef)]
        names = [each.name for each in methods if not each.decorator_list]
        for node in ast.walk(definition):
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) and node.attr in names:
                message = (
                    f"`{ast.unparse(node)}` hides the method of the same name, so that cannot be called."
                )
                return cause("exception", f"{message} {raised(error)}", examination.raising[0], node.lineno)
    return None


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
    return cause("signature", message, index)


def any_exception(examination: Examination) -> Finding | None:
    error = examination.first_error
    if not error:
        return None
    index = examination.raising[0]
    wreck = examination.inspector.wreck(index)
    reason = reason_for(error, wreck)
    found = finding("exception", f"{raised(error)} {reason.text}".strip(), index)
    blame = Blame.LIKELY
    if reason.is_here:
        blame = Blame.EVIDENT
    elif wreck.form and not wreck.owes_to_earlier_lines:
        blame = Blame.SURE
    elif wreck.form and _is_mostly_set_up_earlier(error, wreck):
        blame = Blame.DOUBTFUL
    return replace(found, brief=raised(error), blame=blame)


def _is_mostly_set_up_earlier(error: ProbeError, wreck: Wreck) -> bool:
    kinds = {each.kind for each in wreck.operands}
    if error.kind == "IndexError" or "NoneType" in kinds:
        return True
    return "array" not in kinds and (error.kind != "TypeError" or wreck.form in ("Subscript", "Compare"))


def raised(error: ProbeError) -> str:
    return sentence(f"your code raised {error}")
