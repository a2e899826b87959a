"""A real Jupyter kernel, in which tests run a student's cells."""

import os
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

from jupyter_client.manager import start_new_kernel

import grader


@dataclass
class Shown:
    """What a cell put below itself."""

    text: str = ""
    html: str = ""
    error: str = ""
    pictures: int = 0

    def take(self, message):
        content = message["content"]
        self.text += content.get("text", "") + content.get("data", {}).get("text/plain", "")
        self.html += content.get("data", {}).get("text/html", "")
        self.pictures += "image/png" in content.get("data", {})
        self.error += "\n".join(content.get("traceback", []))


class Kernel:
    def __init__(self, client):
        self.client = client
        self.prompts = []

    def run(self, source, typed=()):
        """`typed` answers the questions that the cell asks."""
        shown = Shown()
        answers = iter(typed)

        def reply(message):
            self.prompts.append(message["content"]["prompt"])
            self.client.input(next(answers))

        self.client.execute_interactive(
            dedent(source), output_hook=shown.take, stdin_hook=reply, allow_stdin=True, timeout=300
        )
        return shown


@contextmanager
def kernel_for(notebook):
    """Started as Jupyter starts it: in the notebook's folder, and told the notebook's path."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("MLGRADE_")}
    environment["JPY_SESSION_NAME"] = str(notebook)
    environment["PYTHONPATH"] = str(Path(grader.__file__).parents[1])
    environment["IPYTHONDIR"] = str(Path(os.environ["XDG_CONFIG_HOME"], "ipython"))
    manager, client = start_new_kernel(cwd=str(notebook.parent), env=environment, startup_timeout=120)
    try:
        yield Kernel(client)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
