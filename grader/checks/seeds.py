"""Where a check's random inputs come from."""

from __future__ import annotations

import hashlib
import random
from collections.abc import Callable

import numpy as np

from grader.sandbox.host.rekeying import CheckGenerator
from grader.sandbox.wire.codecs.registry import imported_support

Seed = Callable[..., bytes]
"""Labels in, 32 bytes out: `Course.derive` for hidden checks."""


def public_seed(name: str = "public") -> Seed:
    """A seed that owes nothing to the course's secret."""
    return lambda *labels: hashlib.sha256("\0".join((name, *labels)).encode()).digest()


def generator(seed: Seed, exercise_id: str, check_id: str) -> np.random.Generator:
    """The `rng` fixture of one check."""
    return CheckGenerator(int.from_bytes(seed("rng", exercise_id, check_id)[:16], "little"))


def seed_globals(entropy: bytes) -> None:
    """Suites written for plain pytest use the global generators, and every student must get the same draws."""
    for support in imported_support():
        if support.seed:
            support.seed(int.from_bytes(entropy[:4], "little"))
    random.seed(entropy)
