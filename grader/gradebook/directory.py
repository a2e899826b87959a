"""Kinds of id."""

MOODLE = "moodle_participant"
