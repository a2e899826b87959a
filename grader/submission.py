"""One student's work, and its pictures, held in memory."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Submission:
    """The files that one student handed in at one time."""

    student: str
    """Unique in the class: the entry's name, or the LMS's login or id."""
    files: dict[str, bytes] = field(default_factory=dict)
    """Contents by relative POSIX path, with archives already opened."""
    refusal: str = ""
    """Why nothing could be read, in one sentence. The score is then withheld."""
    notes: tuple[str, ...] = ()
    """What was passed over while reading, such as a link."""
    aliases: tuple[str, ...] = ()
    """Other ids of the same student, any of which an answer sheet may have been made for."""
    identified: bool = True
    """False where `student` is only a folder's name, as in `grade check`, so any owner's sheet is accepted."""
    passed_over: tuple[str, ...] = ()
    """The paths of data files that were too large, too many or unreadable, and so are not in `files`."""


@dataclass(frozen=True)
class Picture:
    """The student's results drawn beside the expected ones."""

    name: str
    title: str
    png: bytes
