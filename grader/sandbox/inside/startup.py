"""What a sandbox does before its first call: getting ready, and loading the student's files."""

from __future__ import annotations

import random
import site
import sys
import types
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

from grader.pysource import usage
from grader.sandbox.inside import runner
from grader.sandbox.inside.importer import HelperImporter


def prepare() -> None:
    """What every sandbox process does once, before it sees a submission."""
    warnings.simplefilter("ignore")
    np.random.seed(0)
    site.setquit()


def load(request: dict[str, Any], send: Callable[..., None]) -> runner.StatementRunner | None:
    """Run the student's script, telling the grader of its progress. None if memory ran out."""
    name = request["name"]
    modules = request["modules"]
    for file_name, content in request["data"].items():
        with suppress(OSError), open(file_name, "wb") as file:  # A separate user has nowhere to write.
            file.write(content)
    sys.meta_path.insert(0, HelperImporter(modules, request["source"]))
    if request["usage"]:
        send("usage", usage.names_used(name, {**modules, name: request["source"]}, request["usage"]))
    random.seed(0)
    script = runner.StatementRunner(name, request["source"], request["stubs"], request["wanted"])
    namespace = vars(script.module)
    try:
        script.run(request["skip"], request["extent"], lambda *place: send("at", *place))
    except MemoryError:
        namespace.clear()
        send("exhausted")
        return None
    callables = {key: _parameters(value) for key, value in namespace.items() if callable(value)}
    skipped = [script.skipped[index] for index in sorted(script.skipped)]
    send("loaded", callables, script.still_unwritten(), script.still_broken(), skipped)
    return script


def _parameters(function: object) -> list[str] | None:
    """The parameters of a function that the submission itself defines."""
    if isinstance(function, types.FunctionType) and function.__code__.co_filename == runner.FILE_NAME:
        return list(function.__code__.co_varnames[: function.__code__.co_argcount])
    return None
