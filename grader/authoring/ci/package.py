"""How a CI machine gets mlgrade, which is on no package index: from a URL, or from a wheel that we supply."""

from __future__ import annotations

import base64
import csv
import hashlib
import io
import re
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

import grader
from grader.errors import GradeError

_BUNDLED = "grader/bundled/"
# Stands in for the bundled course, whose solutions have no place in a student's repository.
_EMPTY_COURSE = b"title: No bundled course\nseed: none\n"
_WHEEL_INFO = b"Wheel-Version: 1.0\nGenerator: mlgrade\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


@dataclass(frozen=True)
class Package:
    """mlgrade in a form that pip can install."""

    name: str
    """A wheel's file name, or else a requirement with a URL."""
    wheel: bytes | None = None

    def requirement(self, folder: str) -> str:
        """What to give pip, where a wheel is kept in `folder`."""
        if self.wheel is None:
            return self.name
        return f"{folder}/{self.name}"

    def files(self, folder: str) -> dict[str, bytes]:
        """What must be kept in `folder` for the requirement to be met."""
        if self.wheel is None:
            return {}
        return {self.requirement(folder): self.wheel}


def choose(install: str | None) -> Package:
    """The package that `--install` names; without it, a copy of the running mlgrade."""
    if install is None:
        return _wheel(f"mlgrade-{grader.__version__}-py3-none-any.whl", _installed_files())
    if re.fullmatch(r"(?:mlgrade\S* *@ *)?[a-z][a-z+]*://\S+", install):
        return Package(install)
    path = Path(install)
    if not re.fullmatch(r"mlgrade-[\w.+-]+\.whl", path.name, re.A):
        raise GradeError(
            f"`{install}` is neither a URL nor a wheel of mlgrade. It is on no package index, so a bare name "
            "could install a stranger's code; give a git+https:// URL or a .whl file, or leave --install out."
        )
    try:
        with zipfile.ZipFile(path) as wheel:
            return _wheel(path.name, {name: wheel.read(name) for name in wheel.namelist()})
    except zipfile.BadZipFile:
        raise GradeError(f"{path} is not a wheel, or is damaged; build it again.") from None


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes, so that git sees no change. Scripts are executable."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, content in files.items():
            info = zipfile.ZipInfo(name)
            info.create_system = 3  # Unix, or the mode is ignored.
            info.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(info, content, zipfile.ZIP_DEFLATED)
    return output.getvalue()


def _installed_files() -> dict[str, bytes]:
    try:
        distribution = metadata.distribution("mlgrade")
    except metadata.PackageNotFoundError:
        raise GradeError("mlgrade is not installed, so it cannot copy itself; use --install.") from None
    package = Path(grader.__file__).parent
    files = {
        f"grader/{path.relative_to(package).as_posix()}": path.read_bytes()
        for path in sorted(package.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }
    info = f"mlgrade-{grader.__version__}.dist-info"
    for name in ("METADATA", "entry_points.txt"):
        files[f"{info}/{name}"] = (distribution.read_text(name) or "").encode()
    return {**files, f"{info}/WHEEL": _WHEEL_INFO}


def _wheel(name: str, everything: Mapping[str, bytes]) -> Package:
    info = next(
        (path.removesuffix("/WHEEL") for path in everything if path.endswith(".dist-info/WHEEL")), None
    )
    if info is None:
        raise GradeError(f"{name} is not a wheel, or is damaged; build it again.")
    files = {f"{_BUNDLED}course.yaml": _EMPTY_COURSE} | {
        path: content
        for path, content in everything.items()
        if not path.startswith((_BUNDLED, f"{info}/RECORD")) and not path.endswith("/")
    }
    record = io.StringIO()
    rows = [(path, f"sha256={_digest(content)}", str(len(content))) for path, content in files.items()]
    csv.writer(record).writerows([*rows, (f"{info}/RECORD", "", "")])
    return Package(name, zipped({**files, f"{info}/RECORD": record.getvalue().encode()}))


def _digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
