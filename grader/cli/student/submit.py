"""`grade submit`: hand a workspace's work in, to a course server or as a zip."""

from __future__ import annotations

import os
import re
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import click

from grader.cli.common import assignment_option, only_option, open_course
from grader.cli.student.checking import open_engine, read_work
from grader.cli.student.server_client import Client, Remembered, WrongToken, safe_origin
from grader.course.course import Course
from grader.errors import GradeError, GraderFault
from grader.grading.loaded import stub_of
from grader.render import progress
from grader.render.terminal import print_report
from grader.results import StudentReport, format_score, student_view
from grader.saving import write_whole
from grader.submission import Submission
from grader.submissions import packing, work
from grader.submissions.hand_answers import has_work_or_answers
from grader.term.receipts import Credit, Receipt, ReceiptEntry
from grader.text import counted, escape_controls, listed

FEEDBACK_SECONDS = 120
_NOTHING = "There is nothing to hand in yet; `grade check` says where to start."


@click.command()
@assignment_option
@only_option
@click.option("--server", metavar="URL", help="The course server; remembered for this workspace.")
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the zip here, and send nothing.",
)
@click.option("--yes", "-y", is_flag=True, help="Do not ask before a late, last or unfinished attempt.")
def submit(
    assignment: str | None, only: tuple[str, ...], server: str | None, output: Path | None, yes: bool
) -> None:
    """Hand in this workspace's work: to a course server, or else as a checked zip for an LMS.

    The server is --server, MLGRADE_SERVER or the one given last time. The token is MLGRADE_TOKEN, or is
    asked for once. Work that has not changed uses up no attempt.
    """
    if server and output:
        raise GradeError("Give --server or --output, not both.")
    course = open_course()
    if not course.is_workspace:
        raise GradeError("There is no workspace here; run this in the folder that `grade start` wrote.")
    items = course.scope(only, assignment)
    submission = read_work(course, course.root, items)
    if output:
        _write_zip(course, submission, items, output)
        return
    url = server or os.environ.get("MLGRADE_SERVER") or Remembered.load().servers.get(str(course.root))
    if url:
        _send(course, submission, items, safe_origin(url), remember=bool(server), ask=_can_ask() and not yes)
    else:
        _write_zip(course, submission, items, _default_zip(course))


def _default_zip(course: Course) -> Path:
    assert course.settings.workspace
    name = re.sub(r"[^\w@.-]+", "_", course.settings.workspace.student or "submission").lstrip(".")
    return course.root / f"{name}.zip"


def _write_zip(course: Course, submission: Submission, items: Sequence[str], output: Path) -> None:
    begun = _begun_items(course, submission, items)
    with open_engine(None) as engine:
        report = student_view(submission.student, engine.grade(submission, items))
    files = packing.work_files(course, submission, begun)
    write_whole(output, packing.checked_zip(files))
    click.echo(
        escape_controls(f"Wrote {output} with {counted(len(files), 'file')}. Upload that file as it is.")
    )
    click.echo(progress.still_to_do(report))


def _send(
    course: Course, submission: Submission, items: Sequence[str], url: str, remember: bool, ask: bool
) -> None:
    """Hand in to a server. None of the workspace's code is run, since it could read the token."""
    begun = _begun_items(course, submission, items)
    archive = packing.checked_zip(packing.work_files(course, submission, begun))
    remembered = Remembered.load()
    given = os.environ.get("MLGRADE_TOKEN")
    client = Client(url, given or remembered.tokens.get(url) or _ask_for_token(url))
    try:
        receipt = _hand_in_asking(client, archive, begun) if ask else client.hand_in(archive, begun)
    except WrongToken:
        if not given and remembered.tokens.pop(url, ""):  # So that the next run asks.
            remembered.save()
        raise
    _print_receipt(receipt, url, [item for item in items if item not in begun], show_cautions=not ask)
    # What comes only from the environment, as in CI, is not written to disk.
    if remember or not given:
        remembered.servers[str(course.root)] = url
        remembered.tokens[url] = client.token
        remembered.save()
    faulted = _print_feedback(client, receipt)
    if refused := [entry.id for entry in receipt.items if entry.attempt is None]:
        raise GradeError(f"Not handed in: {listed(refused)}.")
    if faulted:
        sys.exit(GraderFault.exit_status)


def _can_ask() -> bool:
    return (
        sys.stdin.isatty() or "ipykernel.zmqshell" in sys.modules
    )  # A notebook has its own box for answers.


def _hand_in_asking(client: Client, archive: bytes, items: Sequence[str]) -> Receipt:
    """Items with no cautions are stored at once. Each of the others is sent again if the student agrees."""
    receipt = client.hand_in(archive, items, confirmed=[])
    for place, entry in enumerate(receipt.items):
        while entry.status == "unconfirmed" and _agrees(entry):
            again = client.hand_in(archive, [entry.id], [caution.key for caution in entry.cautions])
            [entry] = again.items
            receipt.items[place] = entry
            receipt.received = again.received
    return receipt


def _agrees(entry: ReceiptEntry) -> bool:
    lines = [f"{entry.id} is not handed in yet:", *(f"  {caution.text}" for caution in entry.cautions)]
    click.echo(escape_controls("\n".join(lines)), err=True)
    return click.confirm("Hand it in anyway?", err=True)


def _begun_items(course: Course, submission: Submission, items: Sequence[str]) -> list[str]:
    """The items that there is work on. Raises GradeError if there are none."""
    begun = [item for item in items if _is_begun(course, submission, item)]
    if not begun:
        raise GradeError(submission.refusal or _NOTHING)
    return begun


def _is_begun(course: Course, submission: Submission, item: str) -> bool:
    stub = None
    if course.kind(item) == "exercise":
        stub = stub_of(course, item)
    try:
        return has_work_or_answers(course, submission.files, item, stub)
    except (work.AmbiguousWork, work.UnreadableWork):
        return True  # Grading says what is wrong with it.


def _ask_for_token(url: str) -> str:
    if not _can_ask():
        raise GradeError(f"Set MLGRADE_TOKEN to your token; you can make one at {url}/account.")
    return str(click.prompt(f"Your token (make one at {url}/account)", hide_input=True, err=True))


def _print_receipt(receipt: Receipt, url: str, untouched: Sequence[str], show_cautions: bool) -> None:
    lines = [f"{url} answered {receipt.student} at {receipt.received:%Y-%m-%d %H:%M:%S %z}:"]
    for entry in receipt.items:
        said = {
            "accepted": f"handed in as receipt {entry.attempt}.",
            "unchanged": f"unchanged since receipt {entry.attempt}.",
            "refused": "NOT handed in.",
            "unconfirmed": "NOT handed in, as you chose.",
        }[entry.status]
        lines.append(f"  {entry.id}: {said} {entry.note}".rstrip())
        if show_cautions:
            lines += [f"    {caution.text}" for caution in entry.cautions if caution.text != entry.note]
    lines += [f"Note: {note}" for note in receipt.notes]
    if untouched:
        lines.append(f"Not started: {', '.join(untouched)}.")
    click.echo(escape_controls("\n".join(lines)) + "\n")


def _print_feedback(client: Client, receipt: Receipt) -> bool:
    """Wait for the results and print them. Return whether there was a grader fault."""
    deadline = time.monotonic() + FEEDBACK_SECONDS
    attempts = {entry.id: entry.attempt for entry in receipt.items if entry.attempt}
    try:
        replies = {number: client.feedback(number, deadline) for number in set(attempts.values())}
    except GradeError as error:
        click.echo(escape_controls(f"Your work is stored, but its feedback could not be fetched. {error}"))
        return False
    feedback_on = {item: replies[number] for item, number in attempts.items()}
    results = [result for item, reply in feedback_on.items() for result in reply.items if result.id == item]
    if results:
        print_report(StudentReport(student=receipt.student, items=results))
    for item, reply in feedback_on.items():
        for credit in reply.credits.get(item, []):
            _print_credit(item, credit)
    if held := [item for item, reply in feedback_on.items() if item in reply.held_back]:
        click.echo(escape_controls(f"The results of {listed(held)} show once staff release them."))
    if waiting := [item for item, reply in feedback_on.items() if item in reply.waiting]:
        click.echo(
            escape_controls(f"Stored, and still being graded: {listed(waiting)}. See {client.url} later.")
        )
    return any(result.faulted for result in results)


def _print_credit(item: str, credit: Credit) -> None:
    """Say so where the score just printed is not what the student's grade gets."""
    if credit.worth is None or (credit.counts and not credit.lateness):
        return
    line = f"{item}: this attempt is worth {format_score(credit.worth)} in {credit.assignment}"
    if credit.lateness:
        line += f" ({credit.lateness})"
    ending = "." if credit.counts else ", and your grade does not rest on it."
    click.echo(escape_controls(line + ending))
