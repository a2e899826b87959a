"""The decorators for mistakes.py, alternatives.py, probes.py and plots.py, and the loading of those files."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from grader.errors import GradeError
from grader.sandbox.inside.places import Places

_T = TypeVar("_T")
_Function = TypeVar("_Function", bound=Callable[..., Any])
_DECLARED = "__declared__"


@dataclass(frozen=True)
class Answer:
    """A known wrong answer to a part or, with no hint, another right one."""

    part: str
    id: str
    hint: str
    target: Callable[..., Any]
    line: int


@dataclass(frozen=True)
class Probes:
    """The public inputs on which some parts are diagnosed."""

    parts: tuple[str, ...]
    inputs: Callable[[], Iterable[Any]]
    tolerance: float
    call: Callable[..., Any] | None


@dataclass(frozen=True)
class Plot:
    """A picture of what the code gives on public inputs."""

    title: str
    compute: Callable[[Any], Any]
    draw: Callable[[Any, Any], object]


def mistake(part: str, *, hint: str, id: str | None = None) -> Callable[[_Function], _Function]:
    """Declare a wrong implementation of `part`. Code that behaves like it gets the hint."""
    return _declaring(lambda target, line: Answer(part, id or target.__name__, hint, target, line))


def alternative(part: str) -> Callable[[_Function], _Function]:
    """Declare another right implementation of `part`, which must earn full marks."""
    return _declaring(lambda target, line: Answer(part, target.__name__, "", target, line))


def probes(
    *parts: str, tolerance: float = 1e-6, call: Callable[..., Any] | None = None
) -> Callable[[_Function], _Function]:
    """Declare a generator of public argument tuples, smallest first, on which mistakes are diagnosed.

    `call(target, *arguments)` replaces the direct call: to drive a class, or to reduce a result to
    what all right answers share.
    """
    return _declaring(lambda inputs, line: Probes(parts, inputs, tolerance, call))


def plot(title: str, *, draw: Callable[[Any, Any], object]) -> Callable[[_Function], _Function]:
    """Declare `compute(work)`, whose plain result `draw(axes, result)` shows for the student and the reference."""
    return _declaring(lambda compute, line: Plot(title, compute, draw))


def _declaring(describe: Callable[[Any, int], object]) -> Callable[[_Function], _Function]:
    author = sys._getframe(2)
    # Listed in the file's own namespace, so that two functions of one name are both kept.
    so_far, line = author.f_globals.setdefault(_DECLARED, []), author.f_lineno

    def decorate(target: _Function) -> _Function:
        so_far.append(describe(target, line))
        return target

    return decorate


class _Discard(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


@contextmanager
def silenced() -> Iterator[None]:
    """What the course's code prints must not end up in a report, or on a terminal."""
    with redirect_stdout(_Discard()), redirect_stderr(_Discard()):
        yield


def is_output_captured() -> bool:
    """Whether a check has put something of its own in the place of the silenced streams."""
    return not (isinstance(sys.stdout, _Discard) and isinstance(sys.stderr, _Discard))


@contextmanager
def importable(name: str, module: ModuleType | None) -> Iterator[None]:
    """Make `import name` give `module` for a while."""
    previous = sys.modules.get(name)
    if module is not None:
        sys.modules[name] = module
    try:
        yield
    finally:
        if previous is None:
            sys.modules.pop(name, None)
        else:
            sys.modules[name] = previous


def load_module(path: Path, seems_to_lie_in: Path | None = None, places: Places | None = None) -> ModuleType:
    """Run one of the course's own Python files. `places` keeps its variables at the places that it marks."""
    module = ModuleType(path.stem)
    module.__file__ = str((seems_to_lie_in or path.parent) / path.name)
    try:
        with importable(path.stem, module), silenced():
            if places:
                places.run(path.read_bytes(), str(path), vars(module))
            else:
                exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), vars(module))
    except Exception as error:
        raise GradeError(f"{place_of(error, path)}: {type(error).__name__}: {error}") from None
    return module


def place_of(error: BaseException, path: Path) -> str:
    """`file:line` of the last line of `path` that the error passed through."""
    line, trace = getattr(error, "lineno", None), error.__traceback__
    while trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == str(path) else line
        trace = trace.tb_next
    return f"{path}:{line}" if line else str(path)


def declared_in(path: Path, kind: type[_T], reference: ModuleType | None = None) -> list[_T]:
    """What an optional file declares. It may import the reference by the exercise's id."""
    if not path.is_file():
        return []
    with importable(path.parent.name, reference):
        module = load_module(path)
    return declared(vars(module), kind)


def declared(names: dict[str, Any], kind: type[_T]) -> list[_T]:
    return [each for each in names.get(_DECLARED, []) if isinstance(each, kind)]
