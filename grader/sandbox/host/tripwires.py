"""Two things that the course's own code must not be led into by what a student gives it.

A check must not unpickle what came from a sandbox, and a stand-in must not reach files that the sandbox cannot.
Both are caught with Python's audit events. The hook is added only when first needed, since it cannot be removed.
"""

from __future__ import annotations

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any, NoReturn

from grader.sandbox import policy
from grader.sandbox.host.outcomes import Unfaithful
from grader.sandbox.host.shared_folder import is_temporary_folder

Listener = Callable[[str, tuple[Any, ...]], None]

_UNPICKLING = (
    "it unpickles data after the student's code has given it bytes or a file, which could run that student's "
    "code here; have the student's code load it, or use a format such as CSV, JSON or .npy"
)
# The audit event comes only when a pickle names a class, and never from torch's own unpickler.
_LOADERS = {
    "pickle": ("load", "loads"),
    "joblib": ("load",),
    "torch.serialization": ("_load", "_legacy_load"),
    "torch.jit": ("load",),
}
_NAMES_A_PATH = (
    "open",
    "os.listdir",
    "os.scandir",
    "os.remove",
    "os.rmdir",
    "os.mkdir",
    "os.rename",
    "os.chmod",
)
_NEVER_IN_A_STAND_IN = (
    "pickle.",
    "subprocess.",
    "socket.",
    "os.system",
    "os.exec",
    "os.posix_spawn",
    "os.symlink",
)
_WRITES = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC


@cache
def _listeners() -> list[Listener]:
    listeners: list[Listener] = []

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        for listener in listeners:
            listener(event, arguments)

    sys.addaudithook(hook)
    return listeners


@contextmanager
def _listening(listener: Listener) -> Iterator[None]:
    _listeners().append(listener)
    try:
        yield
    finally:
        _listeners().remove(listener)


@contextmanager
def unpickling_refused(on_refusal: Callable[[Unfaithful], None]) -> Iterator[None]:
    def refuse(*args: object, **kwargs: object) -> NoReturn:
        refusal = Unfaithful(_UNPICKLING)
        on_refusal(refusal)
        raise refusal

    def listen(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "pickle.find_class":
            refuse()

    with _listening(listen), ExitStack() as undo:
        for module_name, names in _LOADERS.items():
            module = sys.modules.get(module_name)
            for name in names if module else ():
                undo.callback(setattr, module, name, getattr(module, name))
                setattr(module, name, refuse)
        yield


@contextmanager
def confined_like_a_sandbox(readable: str, course: str) -> Iterator[None]:
    """While the reference runs here on arguments that student code chose."""
    libraries = [os.path.realpath(each) for each in policy.library_folders()]

    def is_allowed(path: Any, writes: bool) -> bool:
        if isinstance(path, int):
            return False
        real = os.path.realpath(os.fsdecode(path or "."))
        if is_temporary_folder(tempfile.tempdir) and _is_within(real, str(tempfile.tempdir)):
            return True
        if _is_within(real, course):
            return not writes and _is_within(real, readable)
        return not writes and (
            real == f"/proc/{os.getpid()}/maps" or any(_is_within(real, each) for each in libraries)
        )

    def listen(event: str, arguments: tuple[Any, ...]) -> None:
        if event.startswith(_NEVER_IN_A_STAND_IN):
            raise PermissionError("Permission denied")
        if event in _NAMES_A_PATH and not _is_importing():
            is_reading = event in ("os.listdir", "os.scandir") or (
                event == "open" and not arguments[2] & _WRITES
            )
            paths = arguments[:2] if event == "os.rename" else arguments[:1]
            if not all(is_allowed(path, not is_reading) for path in paths):
                raise PermissionError(13, "Permission denied", arguments[0])

    with _listening(listen):
        yield


def _is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder + os.sep)


def _is_importing() -> bool:
    # This function, the listener, the hook, and then whoever raised the event.
    return sys._getframe(3).f_code.co_filename.startswith("<frozen importlib")
