"""Decimals and fractions."""

from __future__ import annotations

from typing import Any

from grader.sandbox.wire.codecs.base import Ambient, Codec, Spend, Support
from grader.sandbox.wire.codecs.fields import exactly, unpack


class _Decimal(Codec):
    name = "decimal.Decimal"

    def take_apart(self, value: Any) -> Any:
        return str(value)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        import decimal

        value = decimal.Decimal(exactly(fields, str))
        digits = len(fields) + abs(value.adjusted())
        spend((digits // 100) ** 2)  # Making an int or a Fraction of it takes quadratic time.
        return value


class _Fraction(Codec):
    name = "Fraction"

    def take_apart(self, value: Any) -> Any:
        return int(value.numerator), int(value.denominator)

    def put_together(self, fields: Any, spend: Spend) -> Any:
        import fractions

        numerator, denominator = unpack(fields, int, int)
        spend(numerator.bit_length() * denominator.bit_length() // 500**2)  # Reducing it takes this long.
        return fractions.Fraction(numerator, denominator)


def decimal_support() -> Support:
    import decimal

    signals = sorted(decimal.DefaultContext.traps, key=lambda signal: signal.__name__)

    def read() -> Any:
        context = decimal.getcontext()
        traps = tuple(map(context.traps.__getitem__, signals))
        return context.prec, context.rounding, context.Emin, context.Emax, traps

    def write(state: Any) -> None:
        context = decimal.getcontext()
        context.prec, context.rounding, context.Emin, context.Emax, traps = state
        context.traps = dict(zip(signals, traps, strict=True))

    return Support({decimal.Decimal: _Decimal()}, [Ambient("decimal.context", read, write)])


def fractions_support() -> Support:
    import fractions

    return Support({fractions.Fraction: _Fraction()})
