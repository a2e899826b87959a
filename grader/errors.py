"""Errors that reach the user as one sentence, with no traceback."""


class GradeError(Exception):
    """Bad usage, bad input or an invalid course."""

    exit_status = 2


class GraderFault(GradeError):
    """The grader, not the student, is at fault, or isolation cannot be had."""

    exit_status = 3
