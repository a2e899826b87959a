"""The floor that peers.py reports: fork, confine, load and call, with no pytest, diagnosis or gradebook.

python benchmarks/floor.py FOLDER_WITH_CHECKS SUBMISSION...
"""

from __future__ import annotations

import json
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from grader.sandbox.host.isolation import file_guard
from grader.sandbox.host.launchers import ForkServerLauncher
from grader.sandbox.policy import Budget, Confinement

if TYPE_CHECKING:
    from grader.sandbox.host.client import Sandbox


def result_of(sandbox: Sandbox, part: str, arguments: tuple[object, ...]) -> object:
    """None if the code raises."""
    try:
        return sandbox.call(part, *arguments)
    except Exception:
        return None


def main() -> None:
    folder, *paths = sys.argv[1:]
    with closing(ForkServerLauncher(Confinement(file_guard(), (folder,)))) as source:
        # Imported only now, while the sandbox's own process starts.
        from grader.sandbox.host.client import Sandbox
        from grader.sandbox.host.loading import LoadRequest

        sys.path.append(folder)
        checks, scores = import_module("checks"), {}
        cases = [(part, make()) for part, make in checks.CASES]
        expected = [getattr(checks.reference, part)(*arguments) for part, arguments in cases]
        for path in map(Path, paths):
            program = LoadRequest(path.stem, path.read_text(encoding="utf-8"))
            sandbox = Sandbox(program, source, Budget())
            with closing(sandbox.channel):
                results = [result_of(sandbox, part, arguments) for part, arguments in cases]
            scores[path.parent.name] = sum(map(checks.close, results, expected))
    print(json.dumps(scores))


if __name__ == "__main__":
    main()
