"""The oracle: runs plain pytest in each folder that it is given, and leaves outcomes.json there.

Each run is a fork, so the libraries are imported only once.
"""

import importlib
import json
import os
import signal
import sys

import pytest

CPU_SECONDS = float(os.environ.get("ORACLE_CPU_SECONDS", 120))
"""A run that takes longer leaves no outcomes.json."""


class Outcomes:
    def __init__(self):
        self.passed = {}
        self.left_out = set()

    def pytest_runtest_logreport(self, report):
        name = report.nodeid.partition("::")[2]
        if not (report.skipped and report.when == "setup"):
            self.passed[name] = self.passed.get(name, True) and not report.failed
        else:
            self.left_out.add(name)


def run_in(folder):
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
    os.chdir(folder)
    sys.path.insert(0, folder)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    outcomes = Outcomes()
    pytest.main(
        ["-q", "--tb=no", "-p", "no:cacheprovider", "-c", os.devnull, "--rootdir=.", "test_hidden.py"],
        [outcomes],
    )
    with open("outcomes.json", "w") as file:
        json.dump(
            {name: passed for name, passed in outcomes.passed.items() if name not in outcomes.left_out}, file
        )


def main():
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    modules, *folders = sys.argv[1:]
    for name in modules.split():
        importlib.import_module(name)
    for folder in folders:
        if os.fork() == 0:
            try:
                run_in(folder)
            finally:
                os._exit(0)
        os.wait()


if __name__ == "__main__":
    main()
