"""What a sandbox does before its first call: getting ready, and loading the student's files."""

from __future__ import annotations

import os
import random
import site
import sys
import types
import warnings
from collections.abc import Callable
from dataclasses import astuple
from functools import partial
from typing import Any

import numpy as np

from grader.pysource import imports, usage
from grader.pysource.script import Script
from grader.sandbox import libraries
from grader.sandbox.inside import adapters, importer, notebook_names, runner
from grader.sandbox.inside.places import Places
from grader.sandbox.problems import LoadProblem

Send = Callable[..., None]


def prepare() -> None:
    """What every sandbox process does once, before it sees a submission."""
    warnings.simplefilter("ignore")
    np.random.seed(0)
    site.setquit()
    sys.dont_write_bytecode = True
    adapters.install()
    notebook_names.install()


def plain_request(name: str, source: str) -> dict[str, Any]:
    """A request for `load` that runs one script, which has no other files."""
    return {
        "step": "read",
        "name": name,
        "source": source,
        "modules": {},
        "has_files": False,
        "stubs": {},
        "answers": [],
        "variables": [],
        "wanted": [],
        "sees": {},
        "reused": [],
        "before_each_cell": "",
        "cell_starts": [],
        "usage": [],
        "fatal": {},
        "extent": "everything",
        "output_bytes": 1,
    }


def load(request: dict[str, Any], send: Send) -> runner.StatementRunner | None:
    """Take one step of loading, telling the grader of its progress. None unless the script is now loaded.

    "import" imports libraries. "run" runs the script. "read" reports what the source uses, and goes on to run
    it unless libraries must be imported first. No student code runs before that report is sent.
    """
    if request["step"] == "import":
        libraries.load(request["libraries"])
        warnings.simplefilter("ignore")  # A library may have put filters of its own first.
        send("imported")
        return None
    script = Script(
        request["source"],
        request["answers"],
        request["variables"],
        request["wanted"],
        request["stubs"],
        request["sees"],
    )
    imported = imports.dotted_names(script.sound)
    for path, source in request["modules"].items():
        imported |= imports.in_source(source, imports.package_of(path))
    if request["step"] == "read":
        packages = _outside_names(imported, request)
        to_import = _not_loaded(packages)
        send("read", _usage(request), to_import, *_packages(packages, script, request))
        if to_import:
            return None
    if request["has_files"]:
        importer.install(os.getcwd(), request["modules"], request["source"], imported)
    return _run(script, request, send)


def _usage(request: dict[str, Any]) -> dict[str, dict[str, int]] | None:
    if not request["usage"]:
        return None
    sources = {**request["modules"], f"{request['name']}.py": request["source"]}
    return usage.names_used(request["name"], sources, request["usage"])


def _own_names(request: dict[str, Any]) -> set[str]:
    """What an import may find among the student's files and the exercise's."""
    steps = {step for path in request["modules"] for step in imports.module_name(path).split(".")}
    beside = {name.removesuffix(".py") for name in os.listdir()} if request["has_files"] else set()
    return {request["name"], *steps, *beside}


def _outside_names(imported: set[str], request: dict[str, Any]) -> list[str]:
    """Those of the dotted names that must come from an installed package."""
    known = _own_names(request) | sys.stdlib_module_names
    return sorted(name for name in imported if imports.top_level(name) not in known | {""})


def _not_loaded(dotted_names: list[str]) -> list[str]:
    """The installed modules that these names need, and that were not loaded ahead."""
    modules = {libraries.installed_module(name, sys.path) for name in dotted_names if not _is_loaded(name)}
    return sorted(modules - sys.modules.keys() - {""})


def _is_loaded(dotted_name: str) -> bool:
    """Whether the name is known to need no import. This spares looking for `numpy.mean` on the disk."""
    head, *steps = dotted_name.split(".")
    found: object = sys.modules.get(head)
    for step in steps:
        if not isinstance(found, types.ModuleType):
            break
        found = vars(found).get(step)
    return found is not None


def _packages(
    dotted_names: list[str], script: Script, request: dict[str, Any]
) -> tuple[list[str], dict[str, list[str]]]:
    """The top-level packages; and those that are absent, with the answers that may need each."""
    packages = sorted(set(map(imports.top_level, dotted_names)))
    absent = [
        name for name in packages if not (name in sys.modules or libraries.installed_module(name, sys.path))
    ]
    if not absent:
        return packages, {}
    in_modules = {
        imports.top_level(name)
        for source in request["modules"].values()
        for name in imports.in_source(source)
    }
    own = _own_names(request)
    needed_by: dict[str, list[str]] = {name: [] for name in absent}
    for answer, needed in script.imports_by_answer().items():
        if needed & own:
            needed |= in_modules
        for name in needed.intersection(absent):
            needed_by[name].append(answer)
    return packages, needed_by


def _run(script: Script, request: dict[str, Any], send: Send) -> runner.StatementRunner | None:
    random.seed(0)
    name = request["name"]
    loaded = runner.StatementRunner(runner.new_module(name, os.path.abspath(f"{name}.py")), script)
    loaded.places = Places(request["sees"], request["reused"])
    loaded.before_each_cell = request["before_each_cell"]
    loaded.cell_starts = request["cell_starts"]
    namespace = vars(loaded.module)
    fatal = {index: LoadProblem(*fields) for index, fields in request["fatal"].items()}
    try:
        loaded.run(request["extent"], fatal, partial(send, "at"))
    except MemoryError:
        namespace.clear()
        send("exhausted")
        return None
    send(
        "loaded",
        {key: _parameters(value) for key, value in namespace.items() if callable(value)},
        [key for key, value in namespace.items() if _is_variable(key, value)],
        loaded.still_unwritten(),
        {key: astuple(problem) for key, problem in loaded.unloadable().items()},
        [astuple(problem) for problem in loaded.skipped_lines()],
    )
    return loaded


def _is_variable(name: str, value: object) -> bool:
    return not (name.startswith("__") or callable(value) or isinstance(value, types.ModuleType))


def _parameters(function: object) -> list[str] | None:
    """The parameters of a function that the submission itself defines."""
    if isinstance(function, types.FunctionType) and function.__code__.co_filename == runner.FILE_NAME:
        return list(function.__code__.co_varnames[: function.__code__.co_argcount])
    return None
