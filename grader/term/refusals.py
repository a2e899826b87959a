"""Why an action was not done. Unlike other errors, these never quote the course's files."""

from grader.errors import GradeError


class ActionRefused(GradeError):
    """An action that was not done, in words fit for whoever asked, even a student."""


class UnusableInput(ActionRefused):
    """What was sent cannot be used as it is."""


class NotAllowedNow(ActionRefused):
    """The request makes sense, but a rule forbids it at this moment."""
