"""Where a check's random inputs come from."""

from __future__ import annotations

import hashlib
from collections.abc import Callable

import numpy as np

Seed = Callable[..., bytes]
"""Labels in, 32 bytes out: `Course.derive` for hidden checks."""


def public_seed(name: str = "public") -> Seed:
    """A seed that owes nothing to the course's secret."""
    return lambda *labels: hashlib.sha256("\0".join((name, *labels)).encode()).digest()


def generator(seed: Seed, exercise_id: str, check_id: str) -> np.random.Generator:
    return np.random.default_rng(int.from_bytes(seed("rng", exercise_id, check_id)[:16], "little"))
