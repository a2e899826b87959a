"""`grade token`."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import click

from grader.cli.common import open_staff_course
from grader.cli.staff.shared import print_table, warn, write_private
from grader.course.yamlfile import suggestion
from grader.errors import GradeError
from grader.gradebook import people, tokens
from grader.gradebook.store import Gradebook
from grader.gradebook.tokens import Visitor
from grader.term.enrolment import require_enrolled
from grader.term.exports import csv_file, csv_text
from grader.term.student_index import StudentIndex, fold
from grader.text import counted
from grader.web.address import DEFAULT_PORT, origin


@click.command()
@click.argument("students", metavar="[STUDENT]...", nargs=-1)
@click.option("--staff", multiple=True, metavar="NAME", help="For this member of staff (repeatable).")
@click.option("--assistant", metavar="NAME", help="For someone who only marks and answers regrade requests.")
@click.option(
    "--section", multiple=True, metavar="S", help="The assistant sees only this section (repeatable)."
)
@click.option(
    "--all", "everyone", is_flag=True, help="For everyone on the roster, even those who have a link."
)
@click.option("--revoke", is_flag=True, help="End their links, tokens and sessions, and issue none.")
@click.option("--list", "listing", is_flag=True, help="Show who has a link.")
@click.option(
    "--url",
    envvar="MLGRADE_SERVER",
    default=f"http://127.0.0.1:{DEFAULT_PORT}",
    help="The site's address, for the links.",
)
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A new file; else standard output.",
)
def token(
    students: tuple[str, ...],
    staff: tuple[str, ...],
    assistant: str | None,
    section: tuple[str, ...],
    everyone: bool,
    revoke: bool,
    listing: bool,
    url: str,
    output: Path | None,
) -> None:
    """Issue personal sign-in links, as a CSV for a mail merge. They are shown only this once.

    With no names, it is for everyone on the roster who has none. A new link ends that person's old
    link, tokens and sessions. A link's token also works for `grade submit`.
    """
    if revoke and not (students or staff or assistant or everyone):
        raise GradeError("Say whose to revoke: STUDENT, --staff NAME, --assistant NAME or --all.")
    if not all(name.strip() and name.isprintable() for name in staff):
        raise GradeError("--staff needs a name, which is kept beside each override that they make.")
    if assistant is not None and not (assistant.strip() and assistant.isprintable()):
        raise GradeError("--assistant needs a name, which is kept beside each mark that they give.")
    if section and (not assistant or staff):
        raise GradeError("--section goes with --assistant NAME. A --staff link always sees everyone.")
    if output and output.exists():
        raise GradeError(
            f"{output} exists already, and may hold the only copy of some links; name a new file."
        )
    course = open_staff_course()
    url = origin(url)
    with Gradebook(course.gradebook_path) as book:
        if listing:
            return _print_holders(book)
        # If the links cannot be written, none is issued and none is ended.
        with book.transaction():
            markers = [Visitor(None, name.strip()) for name in staff]
            if assistant:
                markers.append(Visitor(None, assistant.strip(), _sections(book, section)))
            visitors = _chosen(book, students, markers, everyone, must_be_enrolled=not revoke)
            if revoke:
                ended = sum(tokens.revoke(book, visitor) for visitor in visitors)
                return click.echo(f"Links, tokens and sessions ended: {ended:,}.")
            if not visitors:
                return warn(["Everyone on the roster has a link; name a student to replace theirs."])
            text = _links(book, visitors, url)
            if output:
                write_private(output, csv_file(text))
            else:
                click.echo(text.encode(), nl=False)
    return warn([f"Issued {counted(len(visitors), 'link')} for {url}. Each works like a password."])


def _sections(book: Gradebook, typed: Sequence[str]) -> tuple[str, ...]:
    known = people.section_names(book)
    found = []
    for name in typed:
        if not known:
            raise GradeError("The roster has no sections; read one that has a column headed `Section`.")
        alike = [each for each in known if fold(each) == fold(name)]
        if not alike:
            raise GradeError(f"The roster has no section `{name}`; {suggestion(name, known)}")
        found += alike
    return tuple(found)


def _role(visitor: Visitor) -> str:
    if visitor.is_staff:
        return "staff"
    return f"assistant ({', '.join(visitor.assists or ['whole class'])})"


def _chosen(
    book: Gradebook, typed: Sequence[str], markers: Sequence[Visitor], everyone: bool, must_be_enrolled: bool
) -> list[Visitor]:
    named = list(map(StudentIndex(book).find, typed))
    if must_be_enrolled:
        for student in named:
            require_enrolled(student)
    visitors = [Visitor(student.id) for student in named] + list(markers)
    if everyone or not visitors:
        roster = [Visitor(student.id) for student in book.students() if student.on_roster]
        if not roster:
            raise GradeError("There is no roster yet; read one with `grade roster FILE`.")
        served = set() if everyone else tokens.with_links(book)
        visitors += [visitor for visitor in roster if visitor not in served]
    return list(dict.fromkeys(visitors))


def _links(book: Gradebook, visitors: Sequence[Visitor], url: str) -> str:
    names: dict[str | None, str] = {student.id: student.name for student in book.students()}
    emails = {each.student: each.value for each in people.all_ids(book) if each.kind == "email"}
    rows = [["student", "name", "email", "link", "token"]]
    for visitor in visitors:
        student = visitor.student
        secret = tokens.replace(book, visitor, "personal")
        about = [student or "", names.get(student, visitor.staff_name), emails.get(student or "", "")]
        rows.append([*about, tokens.link(url, secret), secret])
    return csv_text(rows)


def _print_holders(book: Gradebook) -> None:
    served = tokens.with_links(book)
    rows = sorted([each.staff_name, _role(each), "yes"] for each in served if each.can_mark)
    for student in book.students():
        if student.on_roster:
            rows.append([str(student), "student", "yes" if Visitor(student.id) in served else "no"])
    print_table(["who", "role", "has a link"], rows)
