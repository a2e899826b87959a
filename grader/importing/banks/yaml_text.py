"""Quiz YAML as an author would type it: few quotes, short options on one line, long texts as blocks."""

from __future__ import annotations

import re
from typing import Any

import yaml

_ONE_LINE_CHARACTERS = 90
_UNWANTED = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u2028-\u202e\u2066-\u2069\ue000-\ue005\ufeff\ufffe\uffff]"
)


class _Dumper(yaml.SafeDumper):
    # A course's files are read as text, so `no` and `0.5` need no quotes.
    yaml_implicit_resolvers: dict[Any, Any] = {}

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def choose_scalar_style(self) -> str:
        """Never double quotes, in which a course's reader treats backslashes in its own way."""
        if isinstance(self.event, yaml.ScalarEvent) and "\n" in self.event.value:
            return "|"
        return "'" if super().choose_scalar_style() else ""


def _fits_a_line(values: list[Any]) -> bool:
    if any(isinstance(value, dict | list) for value in values):
        return False
    text = " ".join(map(str, values))
    return len(text) <= _ONE_LINE_CHARACTERS and "\n" not in text


def _mapping(dumper: _Dumper, data: dict[str, Any]) -> yaml.Node:
    is_part = "kind" not in data and "title" not in data
    return dumper.represent_mapping(
        "tag:yaml.org,2002:map", data.items(), is_part and _fits_a_line([*data.values()])
    )


def _sequence(dumper: _Dumper, data: list[Any]) -> yaml.Node:
    is_numbers = all(isinstance(each, str) and each.lstrip("-").replace(".", "").isdigit() for each in data)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", data, is_numbers or _fits_a_line(data))


def _boolean(dumper: _Dumper, data: bool) -> yaml.Node:
    return dumper.represent_str(str(data).lower())


_Dumper.add_representer(dict, _mapping)
_Dumper.add_representer(list, _sequence)
_Dumper.add_representer(bool, _boolean)


def printable(text: str) -> str:
    """Without what YAML could write only in double quotes, or a terminal would act on."""
    return _UNWANTED.sub("", text).expandtabs(4)


def yaml_text(data: Any) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, width=1_000_000)
