"""`fetch()`: gets a workspace for a notebook that was opened alone, as on a hosted service."""

from __future__ import annotations

import os
import subprocess
from getpass import getpass
from pathlib import Path
from tempfile import TemporaryDirectory

from IPython.core.interactiveshell import InteractiveShell

from grader.authoring import workspace
from grader.authoring.hosting import is_git
from grader.cli.student.server_client import Client, Remembered, WrongToken, safe_origin
from grader.course.course import Course
from grader.course.locating import nearest_course
from grader.errors import GradeError
from grader.submissions.handouts import MANIFEST

FOLDER = "mlgrade-workspace"
_MARK = ".mlgrade/fetched"


def is_fetched(root: Path) -> bool:
    return (root / _MARK).exists()


def set_up(shell: InteractiveShell, source: str, exercise_id: str) -> None:
    """Fetch or update the workspace, and work in the exercise's folder. Does nothing in a student's own."""
    start = Path(shell.starting_dir)
    if (own := nearest_course(start)) and exercise_id in Course(own).exercise_ids:
        return
    # One for each exercise, since a site gives one at a time.
    root = (start / FOLDER / exercise_id).resolve()
    files = _from_git(source) if is_git(source) else _from_site(source, exercise_id, root)
    if f"exercises/{exercise_id}/exercise.yaml" not in files or not all(map(_is_plain_path, files)):
        raise GradeError(f"{source} has no workspace with the exercise `{exercise_id}`.")
    root.mkdir(parents=True, exist_ok=True)
    workspace.write(root, {**files, _MARK: source.encode()})
    os.chdir(root / "exercises" / exercise_id)
    print(f"Ready: the checks and data of `{exercise_id}` are in {Path.cwd()}.")


def _is_plain_path(name: str) -> bool:
    return not Path(name).anchor and ".." not in Path(name).parts


def _from_git(url: str) -> dict[str, bytes]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        cloned = subprocess.run(
            ["git", "clone", "--quiet", "--depth", "1", "--", url, temporary],
            env={**os.environ, "GIT_TERMINAL_PROMPT": "0"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
        )
        if cloned.returncode:
            raise GradeError(f"git could not fetch {url}: {cloned.stderr.decode(errors='replace').strip()}")
        paths = [path for path in Path(temporary).rglob("*") if path.is_file() and not path.is_symlink()]
        names = {path.relative_to(temporary).as_posix(): path for path in paths}
        return {
            name: path.read_bytes()
            for name, path in names.items()
            if not name.startswith(".git/") and name != MANIFEST
        }


def _from_site(typed: str, exercise_id: str, root: Path) -> dict[str, bytes]:
    """The site and the token are remembered, so that `submit()` needs neither."""
    url = safe_origin(typed)
    remembered = Remembered.load()
    given = os.environ.get("MLGRADE_TOKEN")
    client = Client(
        url, given or remembered.tokens.get(url) or getpass(f"Your token (make one at {url}/account): ")
    )
    try:
        files = client.workspace(exercise_id).files
    except WrongToken:
        if remembered.tokens.pop(url, ""):  # So that the next run asks.
            remembered.save()
        raise
    remembered.servers[str(root)] = url
    if not given:
        remembered.tokens[url] = client.token
    remembered.save()
    return files
