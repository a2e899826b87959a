"""scikit-learn's settings, such as `transform_output`. Its estimators are objects, and have no codec."""

from __future__ import annotations

from typing import Any

from grader.sandbox.wire.codecs.base import Ambient, Support
from grader.sandbox.wire.codecs.lazy import sklearn


def _read() -> Any:
    return tuple(sklearn.get_config().items())  # A dict would become a value that both sides share.


def _write(settings: Any) -> None:
    sklearn.set_config(**dict(settings))


def support() -> Support:
    return Support(ambient=[Ambient("sklearn.config", _read, _write)])
