"""Commands start quickly because they import only what they use."""

import pytest

from tests.support import SCALING, grade, small_course, write_files

LIBRARIES = {
    "httpx",
    "watchfiles",
    "limits",
    "platformdirs",
    "nbformat",
    "IPython",
    "jinja2",
    "numpy",
    "pydantic",
}


def imported_by(*arguments):
    finished = grade(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert finished.returncode == 0, finished.stdout
    names = (line.rpartition("|")[2].strip() for line in finished.stderr.splitlines())
    packages = {name.partition(".")[0] for name in names}
    assert "click" in packages
    return packages


@pytest.mark.parametrize("option", ["--help", "--version"])
def test_help_imports_no_library_but_click(option):
    assert imported_by(option) & LIBRARIES == set()


def test_a_plain_check_imports_neither_the_watcher_nor_the_http_client(tmp_path):
    work = write_files(tmp_path / "work", {"scaling.py": SCALING})
    packages = imported_by("--course", small_course(tmp_path / "course"), "check", work, "--only", "scaling")
    assert packages & {"httpx", "watchfiles", "distributed"} == set()
