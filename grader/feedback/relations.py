"""Exact arithmetic relations between a student's numbers and others, over all probes at once."""

from __future__ import annotations

import math
import statistics
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

import numpy as np

from grader.feedback.baseline import variations
from grader.feedback.outcomes import ABSOLUTE_SHARE, Arguments

Series = list[np.ndarray]
"""One float array for each probe."""

_SIMPLE = np.log([1, 2, 1 / 2, 4, 1 / 4, 2**0.5, 2**-0.5, 1 / math.log(10), 1 / math.log(2)])
_NAMED = {
    2**0.5: "sqrt(2)",
    2**-0.5: "1/sqrt(2)",
    1 / math.log(10): "1/ln(10)",
    1 / math.log(2): "1/ln(2)",
}
_LEGENDS = {
    1 / math.log(10): ", as with log10 in place of the natural logarithm",
    1 / math.log(2): ", as with log2 in place of the natural logarithm",
}


class Amount(NamedTuple):
    """A number that is constant, or that follows sizes and arguments."""

    text: str
    legend: str
    constant: float | None
    negative: bool
    simple: bool
    """Too round to be a coincidence."""

    @property
    def is_one(self) -> bool:
        """Whether it is 1 or -1."""
        return self.constant in (1, -1)


def close(mine: np.ndarray, theirs: np.ndarray, tolerance: float) -> bool:
    if mine.shape != theirs.shape:
        return False
    # As a ratio, so that nothing is close to an infinity.
    return bool((abs(mine - theirs) / (ABSOLUTE_SHARE + abs(theirs)) <= tolerance).all())


def equal(mine: Series, theirs: Series, tolerance: float) -> bool:
    return all(close(one, other, tolerance) for one, other in zip(mine, theirs, strict=True))


def ratios(mine: Series, theirs: Series, tolerance: float) -> np.ndarray | None:
    """For each probe, the one number that turns theirs into mine; NaN where both are zero."""
    found = []
    for one, other in zip(mine, theirs, strict=True):
        if one.shape != other.shape:
            return None
        size = float(np.vdot(other, other))
        ratio = float(np.vdot(one, other)) / size if size > 1e-18 else 0
        if not close(one, ratio * other, tolerance) or (size > 1e-18 and abs(ratio) < 1e-9):
            return None
        found.append(ratio if size > 1e-18 else math.nan)
    return np.array(found)


def offsets(mine: Series, theirs: Series, tolerance: float) -> np.ndarray | None:
    found = []
    for one, other in zip(mine, theirs, strict=True):
        if one.shape != other.shape or not one.size:
            return None
        found.append(float((one - other).mean()))
        if not close(one, other + found[-1], tolerance):
            return None
    return np.array(found)


class Quantities:
    """The sizes and scalar arguments of a part's probes, and the products of one or two of them."""

    def __init__(self, parameters: list[str], probes: list[Arguments], tolerance: float) -> None:
        self.tolerance = max(10 * tolerance, 1e-5) if tolerance < 1e-4 else tolerance
        self.values: dict[str, np.ndarray] = {}
        self.meanings: dict[str, str] = {}
        self.lengths: set[str] = set()
        """The quantities that count the entries of a list or a vector."""
        table = variations.table_index(probes)
        columns = list(zip(parameters, zip(*probes, strict=False), strict=False))
        if table is not None:
            name, matrices = columns[table]
            for axis, (letter, noun) in enumerate((("m", "rows"), ("n", "columns"))):
                self._add_size(
                    letter, [each.shape[axis] for each in matrices], f"the number of {noun} of `{name}`"
                )
        for name, values in columns:
            if all(map(variations.is_number, values)):
                self.values[name] = np.array(values, float)
            elif table is None and all(
                isinstance(each, list) or variations.is_array(each) for each in values
            ):
                self._add_size(f"len({name})", list(map(len, values)), "")
        self._list_products()

    def _add_size(self, name: str, sizes: list[int], meaning: str) -> None:
        for suffix, offset in (("", 0), (" - 1", -1), (" + 1", 1)):
            label = f"({name}{suffix})" if offset else name
            self.values[label] = np.array(sizes, float) + offset
            if meaning:
                self.meanings[label] = f"{name} is {meaning}"
            else:
                self.lengths.add(label)

    def _list_products(self) -> None:
        # A quantity that never varies cannot be told from a constant.
        usable = [name for name, values in self.values.items() if len(set(values)) > 1]
        singles = [{name: power} for name in usable for power in (1, -1, 2, -2, 0.5, -0.5)]
        powers = ((1, 1), (1, -1), (-1, 1), (-1, -1), (0.5, -0.5), (-0.5, 0.5))
        pairs = [
            {one: first, other: second} for one, other in combinations(usable, 2) for first, second in powers
        ]
        self.products: list[dict[str, float]] = [*singles, *pairs]
        with np.errstate(all="ignore"):
            logs = {name: np.log(self.values[name]) for name in usable}
            self.logs = np.array(
                [sum(power * logs[name] for name, power in each.items()) for each in self.products]
            )

    def explain(self, numbers: np.ndarray | None) -> Amount | None:
        """The constant or the product that gives each probe's number, if exactly one does."""
        if numbers is None:
            return None
        known = ~np.isnan(numbers)
        found = numbers[known]
        if len(found) < 2 or not ((found > 0).all() or (found < 0).all()):
            return None
        negative = bool(found[0] < 0)
        logs = np.log(abs(found))
        if np.ptp(logs) <= self.tolerance:
            return self._number(statistics.median(map(float, found)))
        if len(found) < 3 or not self.products:
            return None
        with np.errstate(all="ignore"):
            rest = logs - self.logs[:, known]
            fits = np.flatnonzero(np.ptp(rest, axis=1) <= self.tolerance)
        fitting = [(self.products[index], rest[index, 0]) for index in fits]
        fitting = [each for each in fitting if abs(each[1] - _SIMPLE).min() <= self.tolerance]
        simplest = [each for each in fitting if len(each[0]) == len(fitting[0][0])]
        if len(simplest) != 1:
            return None
        product, constant = simplest[0]
        legend = " and ".join(dict.fromkeys(filter(None, map(self.meanings.get, product))))
        return Amount(
            self._product(product, math.exp(constant)), legend and f", where {legend}", None, negative, True
        )

    def _number(self, value: float) -> Amount:
        size = abs(value)
        fraction = Fraction(size).limit_denominator(12)
        if abs(fraction - size) <= self.tolerance * size:
            simple = fraction.numerator <= 12 or fraction.denominator == 1
            return Amount(str(fraction), "", math.copysign(fraction, value), value < 0, simple)
        for number, text in _NAMED.items():
            if abs(number - size) <= self.tolerance * size:
                return Amount(text, _LEGENDS.get(number, ""), value, value < 0, True)
        return Amount(f"{size:.4g}", "", value, value < 0, False)

    def _constant(self, value: float) -> str:
        names = {math.log(10): "ln(10)", 1 / math.log(2): "log2(e)"}
        return next(
            (name for number, name in names.items() if abs(number - value) < 0.01), self._number(value).text
        )

    def _product(self, product: dict[str, float], constant: float) -> str:
        forms = {1: "{}", 2: "{}^2", 0.5: "sqrt({})"}
        above = [forms[power].format(name) for name, power in product.items() if power > 0]
        below = [forms[-power].format(name) for name, power in product.items() if power < 0]
        if abs(constant - 1) > 0.01:
            (above if constant > 1 else below).insert(0, self._constant(max(constant, 1 / constant)))
        text = "*".join(above) or "1"
        text += f"/({'*'.join(below)})" if len(below) > 1 else "".join(f"/{each}" for each in below)
        return text.replace("((", "(").replace("))", ")") if text.count("((") == text.count("))") else text

    def shape(self, arrays: Series) -> str:
        """The shape in terms of sizes. Empty unless it follows them on every probe."""
        if len({each.ndim for each in arrays}) > 1:
            return ""
        names = []
        for sizes in zip(*(each.shape for each in arrays), strict=True):
            fitting = [
                name
                for name, values in self.values.items()
                if name not in self.lengths and (values == sizes).all()
            ]
            if len(set(sizes)) > 1 and not fitting:
                return ""
            names.append(fitting[0].strip("()") if len(set(sizes)) > 1 else str(sizes[0]))
        return f"({', '.join(names)}{',' if len(names) == 1 else ''})"


def times(amount: Amount, what: str) -> str:
    """`exactly twice the expected one`, and the like."""
    sign = "minus " if amount.negative else ""
    if amount.is_one:
        return f"exactly {sign}{what}"
    factor = {2: "twice", 0.5: "half"}.get(abs(amount.constant or 0), f"{amount.text} times")
    return f"exactly {sign}{factor} {what}{amount.legend}"


def factor_ids(amount: Amount) -> tuple[str, ...]:
    """Empty for a factor of 1."""
    ids = []
    if amount.negative:
        ids.append("auto_sign")
    if not amount.is_one:
        ids.append("auto_factor")
    return tuple(ids)
