"""Messages that are nearly right, and what a check might then do with the value.

For a long run: `python -m tests.sandbox.codecs.fuzzing LIBRARY FIRST_SEED ROUNDS`. If it crashes or hangs,
Python prints where, and the last line of output says which message did it.
"""

import faulthandler
import math
import random
import resource
import sys
import time
import warnings
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain

import numpy as np

from grader.checks import library_values
from grader.checks.compare import is_close, show
from grader.sandbox import wire
from grader.sandbox.wire.codecs.base import Member
from grader.sandbox.wire.codecs.registry import codec_for
from grader.sandbox.wire.format import DTYPES, is_numeric_array
from grader.sandbox.wire.writer import Writer
from tests.sandbox.codecs import samples

NUMBERS = [0, 1, -1, 2, 3, 5, 255, 624, 625, 10**4, 10**5, 10**6, 2**31 - 1, 2**31, -(2**31), 2**32, 2**40]
NUMBERS += [2**62, 2**63 - 1, -(2**63), 2**63, 2**64, 10**400]
TEXTS = [
    "",
    "|O",
    "<M8",
    "<m8",
    "<M8[0s]",
    "<M8[9999Y]",
    "<m8[as]",
    "<U999999999",
    "|V0",
    "<U0",
    ">f8",
    "<f2",
]
TEXTS += ["../../x", "dateutil/UTC", "1e999999999", "sNaN", "__array_interface__", "csc_array", "bsr_array"]
TEXTS += ["csr", "coo", "both", "u", "CustomBusinessMonthEnd", "BusinessHour", "Nano", "MT19937", "Philox"]
OTHERS = [None, True, False, math.nan, math.inf, -0.5, b"", bytes(2496), (), (0,), (1, 1), [], {}, {"a": 1}]


@dataclass
class Coded:
    """A codec's name and fields, which need not fit each other."""

    name: str
    fields: object


class _CodedWriter(Writer):
    def compound(self, value, depth):
        if type(value) is Coded:
            self.put(b"x")
            self.write((value.name, value.fields), depth)
        else:
            super().compound(value, depth)


def written(tree):
    writer = _CodedWriter()
    writer.write(tree, 0)
    return b"".join(writer.pieces)


def opened(value):
    """The value with every codec's fields laid open, at every depth."""
    if type(value) is Member:
        return opened(value.value)
    if type(value) is tuple:
        return tuple(map(opened, value))
    if type(value) is dict:
        return {key.value if type(key) is Member else key: opened(each) for key, each in value.items()}
    is_wire_type = is_numeric_array(value) or type(value) in [dtype.type for dtype in DTYPES]
    if not is_wire_type and (codec := codec_for(type(value))):
        return Coded(codec.name, opened(codec.take_apart(value)))
    return value


def parts_of(tree):
    yield tree
    if type(tree) is Coded:
        yield from parts_of(tree.fields)
    elif type(tree) in (tuple, dict):
        for each in tree.values() if type(tree) is dict else tree:
            yield from parts_of(each)


class Fuzzer:
    """Makes one wrong message for each seed, from a library's samples."""

    def __init__(self, library):
        self.values = library()
        self.trees = [opened(each) for each in self.values]
        self.parts = {}
        for part in parts_of(tuple(self.trees)):
            self.parts.setdefault(type(part), []).append(part)

    def message(self, seed):
        """The sample's number, and a damaged message of it."""
        rng = random.Random(seed)
        number = seed % len(self.trees)
        tree = self.trees[number]
        if rng.random() < 0.25:
            return number, self._damaged_bytes(written(tree), rng)
        for _ in range(rng.choice([1, 1, 1, 2, 3])):
            tree = self._damaged(tree, rng)
        return number, written(tree)

    def sweep(self):
        """Each sample with each of its numbers and texts replaced, in turn, by each awkward one."""
        seen = set()
        for number, tree in enumerate(self.trees):
            for part in parts_of(tree):
                if type(part) is Coded and (part is tree or written(part) not in seen):
                    seen.add(written(part))
                    yield from ((number, written(Coded(part.name, each))) for each in _swept(part.fields))

    def run(self, number, message):
        """Whether the message was accepted. Anything but WireError is a fault."""
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            try:
                value = wire.decode(message)
            except wire.WireError as error:
                assert not isinstance(error.__cause__, (MemoryError, SystemError))
                return False
            show(value)
            is_close(value, self.values[number], 1e-6, 1e-9)
            for use in (repr, _send_on, _draw, _multiply, _summarise):
                _without_harm(use, value)
            _without_harm(_refill, wire.decode(written(self.trees[number])), value)
        return True

    def _damaged_bytes(self, message, rng):
        data = bytearray(message)
        for _ in range(rng.choice([1, 1, 2, 4])):
            data[rng.randrange(len(data))] = rng.choice([0, 1, 127, 128, 255, rng.randrange(256)])
        return bytes(data)

    def _damaged(self, tree, rng):
        if rng.random() < 0.9:
            if type(tree) is Coded:
                return Coded(tree.name, self._damaged(tree.fields, rng))
            if type(tree) is tuple and tree:
                at = rng.randrange(len(tree))
                return (*tree[:at], self._damaged(tree[at], rng), *tree[at + 1 :])
            if type(tree) is dict and tree:
                key = rng.choice(list(tree))
                return tree | {key: self._damaged(tree[key], rng)}
        choice = rng.random()
        if choice < 0.1:
            return rng.choice(rng.choice([NUMBERS, TEXTS, OTHERS, self.parts[Coded]]))
        if choice < 0.4:
            return rng.choice(self.parts.get(type(tree), OTHERS))
        return self._changed(tree, rng)

    def _changed(self, part, rng):
        if type(part) is Coded:
            return Coded(rng.choice(self.parts[Coded]).name, part.fields)
        if type(part) is int:
            return rng.choice([part + 1, part - 1, -part, rng.choice(NUMBERS), rng.choice(NUMBERS)])
        if type(part) is str:
            return rng.choice(TEXTS)
        if type(part) is bytes and part:
            head = self._damaged_bytes(part[:24], rng) + part[24:]
            return rng.choice([head, self._damaged_bytes(part, rng), part[1:], b"\xff" * len(part)])
        if type(part) is tuple:
            return rng.choice([part[:-1], part + part[-1:], part[::-1]])
        if type(part) is np.ndarray:
            return _changed_array(part, rng)
        return rng.choice(OTHERS)


def _swept(part):
    if type(part) in (int, str):
        yield from NUMBERS if type(part) is int else TEXTS
    elif type(part) is tuple:
        for at, each in enumerate(part):
            yield from ((*part[:at], other, *part[at + 1 :]) for other in _swept(each))
    elif type(part) is dict:
        for key, each in part.items():
            yield from (part | {key: other} for other in _swept(each))
    elif type(part) is np.ndarray and part.dtype.kind == "i":
        for at in range(part.size):
            yield from (_with_entry(part, at, number) for number in NUMBERS[:20])


def _with_entry(array, at, number):
    changed = array.copy()
    with np.errstate(all="ignore"):
        changed.flat[at] = np.int64(number).astype(array.dtype)
    return changed


def _changed_array(array, rng):
    if array.size and rng.random() < 0.6:
        return _with_entry(array, rng.randrange(array.size), rng.choice(NUMBERS[:20]))
    flat = array.ravel()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        cast = array.astype(rng.choice(DTYPES))
    return rng.choice([cast, cast, flat[:-1], flat[::-1], np.tile(flat, 2), array[None], array.T, flat[:0]])


def _without_harm(use, *values):
    """A library may still refuse to do a thing with a value, as it may in one process."""
    try:
        use(*values)
    except (MemoryError, SystemError, RecursionError):
        raise
    except Exception:
        pass


def _send_on(value):
    with suppress(wire.WireError):
        wire.decode(wire.encode(value))


def _refill(target, new):
    if (codec := codec_for(type(target))) is codec_for(type(new)) and codec.is_mutable:
        codec.refill(target, new)
        for use in (repr, _draw, _multiply):
            use(target)


def _draw(value):
    if isinstance(value, np.random.SeedSequence):
        value = np.random.PCG64(value.spawn(1)[0])
    if isinstance(value, np.random.BitGenerator):
        value = np.random.Generator(value)
    if isinstance(value, (np.random.Generator, np.random.RandomState)):
        value.normal(size=700), value.choice(7, 700), value.gamma(0.5, size=9)
    elif isinstance(value, random.Random):
        value.normalvariate(0, 1), value.choices(range(7), k=700)
    elif type(value).__name__ == "Generator":
        sys.modules["torch"].randn(1300, generator=value)


def _multiply(value):
    if library_values.is_sparse(value):
        value @ np.ones(value.shape[-1]), value.T.tocsr(), value.tocsc(), value + value
        if max(value.shape) < 1000:  # The product of an honest tall matrix is huge too.
            value @ value.T
    elif library_values.is_tensor(value) and math.prod(value.shape) < 10**6:
        value * value
        value.to_dense()
        value @ value.new_ones(value.shape[-1:], layout=sys.modules["torch"].strided)
    elif type(value).__module__.endswith("offsets"):
        sys.modules["pandas"].Timestamp("2026-01-01") + value
    else:
        value * 2


def _summarise(value):
    if library_values.is_frame(value):
        value.reset_index().astype(str), value.describe(), value.sort_index()
    elif library_values.is_column(value):
        series = sys.modules["pandas"].Series(value)
        series.tolist(), series.value_counts(), series.sort_values()
    elif isinstance(value, (np.ndarray, np.generic)):
        value.tolist(), value == value, np.sort(value, axis=None)
    else:
        hash(value), float(value), int(value)


def main(library, first_seed, rounds):
    faulthandler.enable()
    fuzzer = Fuzzer(getattr(samples, library))
    swept = ((f"sweep {place}", case) for place, case in enumerate(fuzzer.sweep()))
    seeded = ((f"seed {seed}", fuzzer.message(seed)) for seed in range(first_seed, first_seed + rounds))
    outcomes = Counter()
    slowest = (0, "")
    for label, case in chain(swept, seeded):
        print(label, end="\r", flush=True)
        faulthandler.dump_traceback_later(60, exit=True)
        start = time.process_time()
        try:
            outcomes["accepted" if fuzzer.run(*case) else "refused"] += 1
        except Exception as error:
            outcomes["faults"] += 1
            print(f"{label}: {error!r:.200}")
        slowest = max(slowest, (round(time.process_time() - start, 2), label))
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"{dict(outcomes)}; slowest in seconds: {slowest}; {megabytes} MB at most")


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
