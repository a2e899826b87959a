"""The `rng` fixture's generator. Code that is handed a generator can run it backwards, so this one is re-keyed."""

from __future__ import annotations

import hashlib
from typing import Any

import numpy as np


class CheckGenerator(np.random.Generator):
    """When it is first handed over or copied, it moves to a state from which its earlier draws cannot be found."""

    def __init__(self, entropy: int) -> None:
        # A generator carries its seed sequence, for `spawn`. So that must not be the one that the draws come from.
        super().__init__(np.random.PCG64(_one_way("spawn", entropy)))
        self.bit_generator.state = np.random.PCG64(entropy).state
        self._first_state: Any = self.bit_generator.state

    def rekey(self) -> None:
        state = self.bit_generator.state
        if self._first_state not in (None, state):
            self.bit_generator.state = np.random.PCG64(_one_way("rekey", state["state"])).state
        self._first_state = None

    def __reduce__(self) -> Any:
        self.rekey()
        return np.random.Generator, (self.bit_generator,)


def _one_way(purpose: str, secret: object) -> int:
    return int.from_bytes(hashlib.sha256(f"{purpose} {secret}".encode()).digest(), "little")
