"""The floor that peers.py reports: fork, confine, load and call, with no pytest, diagnosis or gradebook.

python benchmarks/floor.py FOLDER_WITH_CHECKS SUBMISSION...
"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from grader.sandbox.host.isolation import file_guard
from grader.sandbox.host.launchers import ForkServerLauncher
from grader.sandbox.policy import Budget, Confinement

if TYPE_CHECKING:
    from grader.sandbox.host.client import Sandbox


class Confined:
    """The student's module, as a check is given it."""

    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox

    def __getattr__(self, name: str) -> Callable[..., object]:
        return partial(self.sandbox.call, name)


def passes(check: Callable[[Confined, ModuleType], None], sandbox: Sandbox, reference: ModuleType) -> bool:
    try:
        check(Confined(sandbox), reference)
    except Exception:
        return False
    return True


def main() -> None:
    folder, *paths = sys.argv[1:]
    with closing(ForkServerLauncher(Confinement(file_guard(), (folder,)))) as source:
        # Imported only now, while the sandbox's own process starts.
        from grader.sandbox.host.client import Sandbox
        from grader.sandbox.host.loading import LoadRequest

        sys.path.append(folder)
        checks = import_module("checks")
        tests = [getattr(checks, f"test_{number}") for number in range(len(checks.PARTS))]
        scores = {}
        for path in map(Path, paths):
            program = LoadRequest(path.stem, path.read_text(encoding="utf-8"))
            sandbox = Sandbox(program, source, Budget())
            with closing(sandbox.channel):
                scores[path.parent.name] = sum(passes(test, sandbox, checks.reference) for test in tests)
    print(json.dumps(scores))


if __name__ == "__main__":
    main()
