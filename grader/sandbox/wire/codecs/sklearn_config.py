"""scikit-learn's settings, such as `transform_output`. Its estimators are objects, and have no codec."""

from __future__ import annotations

from typing import Any

from grader.sandbox.wire.codecs.base import Ambient, Support
from grader.sandbox.wire.codecs.lazy import sklearn


def _read() -> Any:
    return sklearn.get_config()


def _write(settings: Any) -> None:
    sklearn.set_config(**settings)


def support() -> Support:
    return Support(ambient=[Ambient("sklearn.config", _read, _write)])
