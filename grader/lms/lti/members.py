"""A person as the LMS describes them, in a launch or in its list of a course's members."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

Role = Literal["instructor", "assistant", "learner", "none"]

_VOCABULARY = "http://purl.imsglobal.org/vocab/"
_TEST_USER = f"{_VOCABULARY}lti/system/person#testuser"
# Only roles in the course count: an instructor of the institution may be a student here.
_COURSE_ROLE = re.compile(rf"(?:{re.escape(_VOCABULARY)}lis/v2/membership[#/])?(\w+)(?:#(\w+))?")


@dataclass(frozen=True)
class Member:
    """One person in one of the LMS's courses."""

    user: str
    """The LMS's own id for them, which never changes."""
    name: str
    role: Role
    ids: dict[str, str] = field(default_factory=dict)
    """By kind, as in a roster. Not all are to be trusted."""


def role_of(roles: Iterable[str]) -> Role:
    """What the LMS's roles allow here."""
    names = [role.lower() for role in roles]
    if _TEST_USER in names:
        return "none"
    pairs = [match.groups("") for name in names if (match := _COURSE_ROLE.fullmatch(name))]
    # Canvas calls every assistant an instructor too.
    for role, detail in pairs:
        is_junior = role == "instructor" and detail.startswith(("teachingassistant", "grader"))
        if is_junior or role == "teachingassistant":
            return "assistant"
    if any(role == "instructor" for role, _ in pairs):
        return "instructor"
    if any(role == "learner" for role, _ in pairs):
        return "learner"
    return "none"


def given_ids(ids: Mapping[str, object]) -> dict[str, str]:
    """Those that have a value. Where it has none, an LMS may send the variable's name: `$Person.sourcedId`."""
    texts = {kind: str(value).strip() for kind, value in ids.items() if value is not None}
    return {kind: text for kind, text in texts.items() if text and not text.startswith("$")}
