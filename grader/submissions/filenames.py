"""File names as browsers, editors and LMSs leave them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache
from posixpath import basename
from typing import Literal, NamedTuple

FileForm = Literal["script", "notebook", "sheet"]

_JUNK = frozenset(
    ["__macosx", "__pycache__", "node_modules", "site-packages", "dist-packages", "thumbs.db", "desktop.ini"]
)
_FORMS: dict[str, FileForm] = {
    "py": "script",
    "ipynb": "notebook",
    "yaml": "sheet",
    "yml": "sheet",
    "answers": "sheet",
}
_MAX_NAME = 255
_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
# What is added to tell a copy from the first file: by Canvas, a browser, Windows, macOS, Jupyter or Colab.
_COPY_MARK = re.compile(rf"(?:-{_UUID}|[- ]\d\d?|[ _]?\([^()]*\)|(?: - |[ -])copy\d*)$|^copy[ _]of[ _]", re.I)
_ENDING = re.compile(r"\.(py|ipynb|ya?ml|answers|txt|json)$", re.I)


class FileName(NamedTuple):
    """A file's name, taken apart."""

    form: FileForm | None
    """None for a file that cannot be a student's work."""
    stems: tuple[str, ...]
    """The name without its endings, then with each copy mark in turn taken off."""
    answers: bool
    """It has `.answers` among its endings."""


def is_junk(name: str) -> bool:
    """Whether a file or folder of this name is one that a tool left behind."""
    return name.startswith((".", "~$")) or name.lower() in _JUNK


def is_workspace(names: Collection[str]) -> bool:
    """Whether a folder that holds these names is one that `grade start` wrote."""
    return "course.yaml" in names and ("exercises" in names or "quizzes" in names)


def is_test(name: str) -> bool:
    return name.lower().startswith(("test_", "conftest.")) or name.lower().endswith("_test.py")


@lru_cache(maxsize=4096)
def read_name(name: str) -> FileName:
    """Take `Basics.answers (1).yaml.txt` apart."""
    stems = [name[-_MAX_NAME:]]
    endings = []
    while True:
        if ending := _ENDING.search(stems[-1]):
            endings.append(ending[1].lower())
            stems = [stems[-1][: ending.start()]]
        elif endings and (shorter := _COPY_MARK.sub("", stems[-1], 1)) not in ("", stems[-1]):
            stems.append(shorter)
        else:
            break
    form = next((_FORMS[ending] for ending in endings if ending in _FORMS), None)
    return FileName(form, tuple(stems), "answers" in endings)


@lru_cache(maxsize=4096)
def spelling(stem: str) -> str:
    """Equal for `Linear Regression`, `linear-regression` and `LinearRegression`, but not `a1_2` and `a12`."""
    folded = unicodedata.normalize("NFC", stem).casefold()
    return re.sub(r"(?<!\d)[ _-]|[ _-](?!\d)", "", folded).replace("-", "_").replace(" ", "_")


def is_named_after(path: str, item_id: str, others: Collection[str] = ()) -> bool:
    """Whether the file is named after the item, and not more exactly after one of the others."""
    for stem in read_name(basename(path)).stems:
        if spelling(stem) == spelling(item_id):
            return stem == item_id or stem not in others
        if any(spelling(stem) == spelling(other) for other in others):
            return False
    return False


def original_name(name: str) -> str:
    """`utils.py` for `utils-1.py`, and `data.csv` for `data (2).csv`."""
    parsed = read_name(name)
    if parsed.form == "script":
        return f"{parsed.stems[-1]}.py"
    stem, dot, ending = name.partition(".")
    return _COPY_MARK.sub("", stem[-_MAX_NAME:], 1) + dot + ending
