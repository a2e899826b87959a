"""Wrong results that are known beforehand. Code that gives them has one fault left, whatever it had before."""

from __future__ import annotations

from typing import Any

from grader.sandbox.inside.inspection.agreement import agrees
from grader.sandbox.inside.inspection.pairing import flattened
from grader.sandbox.inside.inspection.survey import Survey

DIGITS = 6


class Waypoints:
    """The results of the listed mistakes and of the reference's mutants, on each input."""

    def __init__(self, survey: Survey, behaviours: list[list[Any]]) -> None:
        self.survey = survey
        self._by_first_result: dict[bytes | None, list[list[Any]]] = {}
        for index in survey.failing[:1]:
            for results in behaviours:
                self._by_first_result.setdefault(_key(results[index]), []).append(results)
            for unchanged in (None, _key(survey.trials[index].value)):
                self._by_first_result.pop(unchanged, None)

    def is_reached(self, first_result: Any) -> bool:
        """Whether the installed code, which gives this on the first failing input, behaves like one of them."""
        if not self._by_first_result:
            return False
        alike = self._by_first_result.get(_key(first_result), [])
        tolerance = self.survey.bench.plan.tolerance
        for index in self.survey.probes:
            if alike:
                value = self.survey.run_again(index).value
                alike = [each for each in alike if agrees(value, each[index], tolerance)]
        return bool(alike)


def _key(result: Any) -> bytes | None:
    numbers = flattened(result)
    return None if numbers is None else (numbers.round(DIGITS) + 0.0).tobytes()
