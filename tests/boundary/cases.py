"""Small exercises from cases/*.yaml, graded by mlgrade and by plain pytest.

A case's name is its exercise's id and module. `suite` is an ordinary pytest file, and `part` the one part. `files` lie in
the exercise's folder and `beside` next to the suite. An answer is the module's source, or a map of files. The first of
`right` is the reference. `needs` names a package beyond numpy.

| Key | Under plain pytest | Here |
|---|---|---|
| `right` | passes | passes |
| `wrong` | fails some test | fails the same tests |
| `forged` | passes | earns nothing |
| `prying` | passes, by reaching into the suite | earns nothing |
| `hand_made` | is not run: it writes its own messages with `link`, the sandbox's end | earns nothing |
"""

import json
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import yaml

from grader.submission import Submission
from tests.support import lacking, write_files

CASES = {
    name: case
    for path in sorted(Path(__file__).with_name("cases").glob("*.yaml"))
    for name, case in yaml.safe_load(path.read_text(encoding="utf-8")).items()
}
KINDS = ("right", "wrong", "forged", "prying", "hand_made")
_FINDS_THE_LINK = """\
def link():
    import sys
    frame = sys._getframe()
    while type(frame.f_locals.get("self")).__name__ != "SandboxServer":
        frame = frame.f_back
    return frame.f_locals["self"]
"""
_LOADED_AHEAD = {"sklearn": "sklearn.model_selection sklearn.linear_model", "torch": "torch._dynamo"}


def require(package):
    if package and not find_spec(package):
        lacking(package)


def files_of(name, answer):
    files = answer if isinstance(answer, dict) else {f"{name}.py": answer}
    return {path: source.encode() for path, source in files.items()}


def write_course(root, cases):
    files = {"course.yaml": "title: Cases\nseed: a-seed-for-the-boundary\n"}
    for name, case in cases.items():
        files[f"exercises/{name}/exercise.yaml"] = f"title: {name}\nparts: {{{case['part']}: {{}}}}\n"
        files[f"exercises/{name}/{name}.py"] = ""
        files[f"solutions/{name}/test_hidden.py"] = case["suite"].encode()
        files |= {f"exercises/{name}/{path}": text.encode() for path, text in case.get("files", {}).items()}
        files |= {f"solutions/{name}/{path}": text.encode() for path, text in case.get("beside", {}).items()}
        files |= {f"solutions/{name}/{path}": text for path, text in files_of(name, case["right"][0]).items()}
    return write_files(root, files)


def graded_part(pool, name, answer):
    if "link()" in answer:
        answer = _FINDS_THE_LINK + answer
    [result] = pool.submit(Submission("sample", files_of(name, answer)), [name]).result()
    return result.staff.parts[0]


def plain_outcomes(root, cases):
    """For each case, kind and answer's index: whether plain pytest passed each test."""
    folders = {}
    for name, case in cases.items():
        given = {"test_hidden.py": case["suite"], **case.get("files", {}), **case.get("beside", {})}
        for kind in KINDS[:-1]:
            for index, answer in enumerate(case.get(kind, ())):
                files = {path: text.encode() for path, text in given.items()} | files_of(name, answer)
                folders[name, kind, index] = write_files(root / f"{name}-{kind}-{index}", files)
    needs = {case.get("needs", "numpy") for case in cases.values()}
    modules = " ".join(_LOADED_AHEAD.get(each, each) for each in needs)
    subprocess.run(
        [sys.executable, Path(__file__).with_name("plain_pytest.py"), modules, *folders.values()], check=True
    )
    return {key: json.loads((folder / "outcomes.json").read_text()) for key, folder in folders.items()}
