"""Notes what a check patches in a library, so that the sandbox can be patched alike."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import wraps
from types import ModuleType
from typing import Any

from grader.sandbox.host.outcomes import Unfaithful
from grader.sandbox.host.provenance import is_library_module, package_of
from grader.sandbox.link.patching import Patch, attribute_of, put_attribute
from grader.sandbox.link.proxies import ShadowType

# What the code prints is printed again here, into whatever these are by then.
_FOLLOWED_OTHERWISE = ((sys, "stdout"), (sys, "stderr"))


class Patches:
    """The attributes that a check may have changed, with the values that they had."""

    def __init__(self) -> None:
        self.watched: dict[tuple[int, str], Patch] = {}
        self.patched_modules: dict[str, Any] = {}

    def watch(self, target: Any, name: str) -> None:
        """Call this before the attribute changes. Only a library's module or class needs it."""
        if isinstance(target, ModuleType) and type(target).__module__.partition(".")[0] != "grader":
            is_library = is_library_module(target.__name__)
        else:
            is_class = isinstance(target, type) and not isinstance(target, ShadowType)
            is_library = is_class and is_library_module(package_of(target))
        if is_library and not any(target is module and name == each for module, each in _FOLLOWED_OTHERWISE):
            self.watched.setdefault((id(target), name), (target, name, attribute_of(target, name)))

    def watch_item(self, mapping: Any, key: Any, value: Any) -> None:
        if mapping is sys.modules:
            self.patched_modules[key] = value

    def in_force(self) -> list[Patch]:
        for name, module in self.patched_modules.items():
            if name in sys.modules and sys.modules[name] is module:
                raise Unfaithful(
                    "a patch of sys.modules cannot reach the student's code; patch its own names"
                )
        patches: list[Patch] = []
        for target, name, had in self.watched.values():
            now = attribute_of(target, name)
            if list(map(id, now)) != list(map(id, had)):
                patches.append((target, name, now))
        return patches

    @contextmanager
    def lifted(self, patches: list[Patch]) -> Iterator[None]:
        """Meanwhile, what these patches changed is as it was."""
        for target, name, _ in patches:
            put_attribute(target, name, self.watched[id(target), name][2])
        try:
            yield
        finally:
            for patch in patches:
                put_attribute(*patch)

    @contextmanager
    def watching_mock(self) -> Iterator[None]:
        """Follow `unittest.mock.patch` in all its forms."""
        from unittest import mock

        with ExitStack() as undo:
            before_each_call(
                undo, mock._patch, "__enter__", lambda patch: self.watch(patch.getter(), patch.attribute)
            )
            before_each_call(undo, mock._patch_dict, "_patch_dict", self._watch_patched_dict)
            yield

    def _watch_patched_dict(self, patch: Any) -> None:
        is_named = isinstance(patch.in_dict, str) and patch.in_dict == "sys.modules"
        for key, value in patch.values.items():
            self.watch_item(sys.modules if is_named else patch.in_dict, key, value)


def before_each_call(undo: ExitStack, owner: type, name: str, note: Callable[..., None]) -> None:
    """Until `undo` closes, call `note` with the arguments of each call to a method."""
    method = getattr(owner, name)

    @wraps(method)
    def noted(*args: Any, **kwargs: Any) -> Any:
        note(*args, **kwargs)
        return method(*args, **kwargs)

    setattr(owner, name, noted)
    undo.callback(setattr, owner, name, method)
