"""numpy's random generators. numpy believes any state that it is given, so each is checked here."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from grader.sandbox.wire.codecs.base import Ambient, Codec, Spend
from grader.sandbox.wire.codecs.fields import NONE, exactly, require, tuple_of, unpack
from grader.sandbox.wire.codecs.standard_random import RememberedState, check_twister
from grader.sandbox.wire.errors import WireError

MAX_POOL_WORDS = 256
_PHILOX_BUFFER_WORDS = 4
_VALUES_PER_GENERATOR = 20


def _kinds() -> dict[str, Any]:
    kinds = (np.random.MT19937, np.random.PCG64, np.random.PCG64DXSM, np.random.Philox, np.random.SFC64)
    return {kind.__name__: kind for kind in kinds}


def _kind_of(bits: Any) -> str:
    for name, kind in _kinds().items():
        if issubclass(type(bits), kind):
            return name
    raise WireError(f"a {type(bits).__name__} is not one of numpy's bit generators")


def _state_of(bits: Any) -> tuple[Any, ...]:
    """The bit generator's kind, then its numbers."""
    kind = _kind_of(bits)
    state = bits.state
    inner = state["state"]
    if kind == "MT19937":
        return kind, inner["key"].astype("<u4").tobytes(), inner["pos"]
    if kind == "Philox":
        words = (*inner["counter"], *inner["key"], *state["buffer"], state["buffer_pos"])
    elif kind == "SFC64":
        words = tuple(inner["state"])
    else:
        words = (inner["state"], inner["inc"])
    return kind, tuple(map(int, words)), state["has_uint32"], state["uinteger"]


def _numpy_state(fields: Any) -> dict[str, Any]:
    """What `_state_of` wrote, checked, in the form that numpy takes."""
    kind = exactly(exactly(fields, tuple)[0], str)
    if kind == "MT19937":
        _, key, position = unpack(fields, str, bytes, int)
        check_twister(key, position)
        return {"bit_generator": kind, "state": {"key": np.frombuffer(key, "<u4"), "pos": position}}
    _, words, has_spare, spare = unpack(fields, str, tuple, int, int)
    require(all(0 <= word < 2**128 for word in tuple_of(words, int)), "not a generator's state")
    require(has_spare in (0, 1) and 0 <= spare < 2**32, "not a generator's state")
    state: dict[str, Any] = {"bit_generator": kind, "has_uint32": has_spare, "uinteger": spare}
    if kind == "Philox":
        require(len(words) == 11 and words[10] <= _PHILOX_BUFFER_WORDS, "not a generator's state")
        numbers = np.array(words, np.uint64)
        inner = {"counter": numbers[:4], "key": numbers[4:6]}
        return state | {"state": inner, "buffer": numbers[6:10], "buffer_pos": words[10]}
    if kind == "SFC64":
        require(len(words) == 4, "not a generator's state")
        return state | {"state": {"state": np.array(words, np.uint64)}}
    require(kind in _kinds() and len(words) == 2, "not a generator's state")
    require(words[1] % 2, "a generator with a short cycle")  # It could hang a sampler.
    return state | {"state": {"state": words[0], "inc": words[1]}}


def _for(bits: Any, state: dict[str, Any]) -> dict[str, Any]:
    """The state under the name that a subclass expects."""
    require(_kind_of(bits) == state["bit_generator"], "another kind of generator")
    return state | {"bit_generator": type(bits).__name__}


class _SeedSequence(Codec):
    name = "numpy.SeedSequence"
    takes_subclasses = True
    is_mutable = True
    is_generator = True

    def take_apart(self, value: Any) -> Any:
        entropy = value.entropy
        if isinstance(entropy, (int, np.integer)):
            entropy = int(entropy)
        else:
            entropy = tuple(map(int, np.array(entropy, dtype=object).flat))
        return entropy, tuple(map(int, value.spawn_key)), value.pool_size, value.n_children_spawned

    def put_together(self, fields: Any, spend: Spend) -> Any:
        entropy, spawn_key, pool_size, spawned = unpack(fields, (int, tuple), tuple, int, int)
        numbers = tuple_of(((entropy,) if type(entropy) is int else entropy) + spawn_key, int)
        require(0 < pool_size <= MAX_POOL_WORDS and 0 <= spawned < 2**31, "not a seed sequence")
        spend(pool_size + sum((number.bit_length() // 32) ** 2 for number in numbers))
        if type(entropy) is tuple:
            entropy = list(entropy)
        return np.random.SeedSequence(
            entropy, spawn_key=spawn_key, pool_size=pool_size, n_children_spawned=spawned
        )

    def refill(self, target: Any, new: Any) -> None:
        # Spawning is the only change there is, and its count has no setter.
        if target.n_children_spawned != new.n_children_spawned:
            state = target.state | {"n_children_spawned": new.n_children_spawned}
            np.random.SeedSequence.__init__(target, **state)


class _BitGenerator(Codec):
    name = "numpy.BitGenerator"
    takes_subclasses = True
    is_mutable = True
    is_generator = True

    def take_apart(self, value: Any) -> Any:
        has_seeds = isinstance(value.seed_seq, np.random.SeedSequence)
        return _state_of(value), value.seed_seq if has_seeds else None

    def put_together(self, fields: Any, spend: Spend) -> Any:
        numbers, seeds = unpack(fields, tuple, (np.random.SeedSequence, NONE))
        state = _numpy_state(numbers)
        spend(_VALUES_PER_GENERATOR)
        if seeds is None and state["bit_generator"] == "MT19937":
            bits: Any = np.random.RandomState(0)._bit_generator  # The only way to one that cannot spawn.
        else:
            bits = _kinds()[state["bit_generator"]](seeds or 0)
        bits.state = state
        return bits

    def refill(self, target: Any, new: Any) -> None:
        target.state = _for(target, new.state)
        if isinstance(target.seed_seq, np.random.SeedSequence) and new.seed_seq is not None:
            _SeedSequence().refill(target.seed_seq, new.seed_seq)


class _Generator(_BitGenerator):
    name = "Generator"

    def take_apart(self, value: Any) -> Any:
        return super().take_apart(value.bit_generator)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        if type(fields) is dict:  # Recordings of format 1 hold numpy's own state, always of a PCG64.
            inner = exactly(fields["state"], dict)
            fields = ("PCG64", (inner["state"], inner["inc"]), fields["has_uint32"], fields["uinteger"]), None
        return np.random.Generator(super().put_together(fields, spend))

    def refill(self, target: Any, new: Any) -> None:
        super().refill(target.bit_generator, new.bit_generator)


def _next_gauss(legacy: Any) -> float | None:
    state = legacy.get_state(legacy=False)
    return float(state["gauss"]) if state["has_gauss"] else None


def _set_legacy_state(legacy: Any, state: dict[str, Any], next_gauss: float | None) -> None:
    require(math.isfinite(next_gauss or 0), "not a generator's state")
    gauss = {"has_gauss": int(next_gauss is not None), "gauss": next_gauss or 0.0}
    legacy.set_state(_for(legacy._bit_generator, state) | gauss)


class _RandomState(_BitGenerator):
    name = "numpy.RandomState"

    def take_apart(self, value: Any) -> Any:
        return super().take_apart(value._bit_generator), _next_gauss(value)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        bit_fields, next_gauss = unpack(fields, tuple, (float, NONE))
        bits = super().put_together(bit_fields, spend)
        legacy = np.random.RandomState(bits)
        _set_legacy_state(legacy, bits.state, next_gauss)
        return legacy

    def refill(self, target: Any, new: Any) -> None:
        _set_legacy_state(target, new._bit_generator.state, _next_gauss(new))


def global_state() -> Ambient:
    legacy = np.random.mtrand._rand
    remembered = RememberedState(lambda: (_state_of(legacy._bit_generator), _next_gauss(legacy)))

    def write(fields: Any) -> None:
        numbers, next_gauss = unpack(fields, tuple, (float, NONE))
        state = _numpy_state(numbers)
        if state["bit_generator"] != _kind_of(legacy._bit_generator):
            np.random.mtrand.set_bit_generator(_kinds()[state["bit_generator"]](0))
        _set_legacy_state(legacy, state, next_gauss)

    return Ambient(
        "numpy.random", lambda: remembered.held_in(legacy, legacy._bit_generator), write, comes_back=True
    )


def codecs() -> dict[type, Codec]:
    return {
        np.random.SeedSequence: _SeedSequence(),
        np.random.Generator: _Generator(),
        np.random.RandomState: _RandomState(),
        **dict.fromkeys(_kinds().values(), _BitGenerator()),
    }
