"""`grade lti`."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from contextlib import closing, suppress
from typing import get_args

import click

from grader.cli.common import open_staff_course
from grader.cli.staff.shared import existing_book, print_table
from grader.course.course import Course
from grader.errors import GradeError
from grader.gradebook import lti as stored
from grader.gradebook import lti_scores
from grader.gradebook.store import Gradebook
from grader.lms.lti.platform import TRUSTED_IDS, IdKind, LmsKind, Platform, usual_addresses
from grader.term.lti import registration
from grader.text import counted, escape_controls, listed
from grader.web.address import host_of, is_loopback, origin

try:
    from grader.lms.lti import tool_settings
    from grader.lms.lti.keys import ToolKey
    from grader.lms.lti.services import Outage, Services
    from grader.term.lti import passback, syncing
    from grader.term.lti.overview import HEADINGS, Overview
except ModuleNotFoundError as error:
    raise GradeError(f'LTI needs {error.name}: in mlgrade\'s folder, run `pip install ".[web]"`.') from None

_STEPS = """\
No LMS is registered. For Canvas (or `moodle`, or `other`):
  1. grade lti setup canvas --url https://ml.example.edu    prints what to paste into the LMS
  2. grade lti register canvas --client-id ID --deployment-id ID
  3. grade lti connect COURSE    the site shows COURSE when a teacher first opens it from the LMS"""
_CONNECT = "As a teacher, open the site from your course in the LMS. It shows the `grade lti connect` to run."

_lms_argument = click.argument("lms", type=click.Choice(get_args(LmsKind), case_sensitive=False))


@click.group(invoke_without_command=True)
@click.pass_context
def lti(context: click.Context) -> None:
    """Connect the website to an LMS, for sign-in, links to assignments, the roster and grades.

    By itself, it shows the next step, or which grades have been sent and what failed.
    """
    if context.invoked_subcommand:
        return None
    course = open_staff_course()
    if not course.gradebook_path.exists():
        return click.echo(_STEPS)
    with existing_book(course) as book:
        if platform := registration.registered(book):
            return _print_overview(Overview(book, course, platform))
    return click.echo(_STEPS)


@lti.command()
@_lms_argument
@click.option(
    "--url", envvar="MLGRADE_SERVER", required=True, help="The site's address, as in `grade serve`."
)
def setup(lms: LmsKind, url: str) -> None:
    """Print what to paste into the LMS. None of it is secret."""
    course = open_staff_course()
    url = _secure("--url", origin(url))
    key = ToolKey(course.root)
    if lms == "canvas":
        _say("In Canvas, an administrator opens Admin > Developer Keys > + Developer Key > LTI Key.\n")
        _print_fields({"Redirect URIs": url + tool_settings.LAUNCH_PATH, "Method": "Paste JSON"})
        click.echo(json.dumps(tool_settings.for_canvas(url, course.title, key), indent=2))
        _say("\nSave the key and turn it on. The number under Details is the client id.")
        _say(
            "In your course, choose Settings > Apps > + App > By Client ID. The app's menu has its deployment id."
        )
        _say("Then run: grade lti register canvas --client-id ID --deployment-id ID")
    elif lms == "moodle":
        _say(
            "In Moodle, an administrator opens Site administration > Plugins > External tool > Manage tools,"
        )
        _say("and chooses to configure a tool manually.\n")
        _print_fields(tool_settings.for_moodle(url, course.title, key))
        _say("\nSave it, and open its configuration details. The Platform ID there is Moodle's address.")
        _say("Then run: grade lti register moodle --address URL --client-id ID --deployment-id ID")
    else:
        _print_fields(tool_settings.for_any_lms(url))
        _say("\nThen run: grade lti register other --client-id ID --deployment-id ID \\")
        _say("  --issuer ISSUER --auth-url URL --token-url URL --keys-url URL")


@lti.command()
@_lms_argument
@click.option("--client-id", required=True, metavar="ID", help="The LMS's id for this site.")
@click.option(
    "--deployment-id", "deployments", required=True, multiple=True, metavar="ID", help="Repeatable."
)
@click.option("--address", metavar="URL", help="The front page of Moodle, or of a Canvas that you host.")
@click.option("--issuer", help="For Canvas and Moodle, this and the next three follow from the address.")
@click.option("--auth-url", metavar="URL", help="Where the LMS takes authentication requests.")
@click.option("--token-url", metavar="URL", help="Where it gives access tokens.")
@click.option("--keys-url", metavar="URL", help="Its public key set.")
@click.option("--token-audience", metavar="TEXT", help="If the LMS names one, as Brightspace does.")
@click.option(
    "--trust",
    multiple=True,
    type=click.Choice(get_args(IdKind)),
    help="Also join students to the roster by this id (repeatable). They must not be able to choose it.",
)
def register(
    lms: LmsKind,
    client_id: str,
    deployments: tuple[str, ...],
    address: str | None,
    trust: tuple[IdKind, ...],
    **details: str | None,
) -> None:
    """Record the LMS, in place of an earlier record. The server need not restart."""
    course = open_staff_course()
    fields = usual_addresses(lms, address and _front_page(address))
    fields |= {name: value.strip() for name, value in details.items() if value}
    options = {
        name: f"--{name.replace('_', '-')}" for name in ("issuer", "auth_url", "token_url", "keys_url")
    }
    if missing := [option for name, option in options.items() if not fields.get(name)]:
        raise GradeError(f"Also give {'--address' if lms == 'moodle' else listed(missing)}.")
    for name in ("auth_url", "token_url", "keys_url"):
        _secure(options[name], fields[name])
    platform = Platform(
        kind=lms,
        client_id=_one_word("--client-id", client_id),
        deployments=tuple(_one_word("--deployment-id", each) for each in deployments),
        trusted_ids=tuple(dict.fromkeys([*TRUSTED_IDS[lms], *trust])),
        **fields,
    )
    ToolKey(course.root)
    with Gradebook(course.gradebook_path) as book:
        registration.register(book, platform)
        _print_overview(Overview(book, course, platform))


@lti.command()
@click.argument("lms_course", metavar="COURSE")
def connect(lms_course: str) -> None:
    """Let this course of the LMS open the site. Its teachers become staff here."""
    lms_course = _one_word("COURSE", lms_course)
    with Gradebook(open_staff_course().gradebook_path) as book:
        registration.connect(book, lms_course)
    _say("Connected. Open the site from that course again, and its roster is fetched.")


@lti.command()
@click.argument("lms_course", metavar="COURSE")
def disconnect(lms_course: str) -> None:
    """Refuse this course of the LMS. Its students stay on the roster."""
    with existing_book(open_staff_course()) as book:
        registration.disconnect(book, lms_course.strip())
    _say("Disconnected, and its teachers and assistants are signed out.")


@lti.command()
def remove() -> None:
    """Forget the LMS and all its courses. Students and their work stay."""
    with existing_book(open_staff_course()) as book:
        registration.unregister(book)
    _say("No LMS is registered now.")


@lti.command()
@click.option("--all", "everything", is_flag=True, help="Send every grade again, over any change made there.")
@click.option(
    "--zero-missing", multiple=True, metavar="ASSIGNMENT", help="Send 0 for all who are missing it now."
)
def sync(everything: bool, zero_missing: tuple[str, ...]) -> None:
    """Fetch the roster and send grades now. A running server does this by itself.

    The exit status is 3 if anything failed.
    """
    course = open_staff_course()
    with existing_book(course) as book:
        platform = registration.require_registered(book)
        _exchange(book, course, platform, everything, zero_missing)
        overview = Overview(book, course, platform)
    _print_overview(overview)
    has_failed = any(each.state == "failed" for each in overview.troubles)
    if has_failed or any(each.problem for each in overview.courses.values()):
        click.get_current_context().exit(3)


def _exchange(
    book: Gradebook, course: Course, platform: Platform, everything: bool, zeros: tuple[str, ...]
) -> None:
    stored.ask_for_sync(book)
    with closing(Services(platform, ToolKey(course.root))) as services:
        for each in filter(syncing.is_due, stored.courses(book).values()):
            syncing.sync(book, services, each)
        passback.update_queue(book, course)
        for assignment in zeros:
            passback.queue_zeros(book, course, assignment)
        lti_scores.retry_now(book)
        if everything:
            lti_scores.resend(book)
        with suppress(Outage):  # It is recorded with the score that met it.
            for column, queued in passback.due_scores(book, course):
                passback.send(book, course, services, column, queued)


def _secure(option: str, url: str) -> str:
    url = url.strip()
    host = host_of(url)
    if not host or not (url.startswith("https://") or (url.startswith("http://") and is_loopback(host))):
        raise GradeError(f"{option} must start with https://.")
    return url


def _front_page(typed: str) -> str:
    """Spelt as the LMS spells it, since Moodle's issuer must match to the letter."""
    match = re.fullmatch(r"(\w+://[^/]+)([^?#]*)", typed.strip())
    if match is None or match[2].endswith(".php"):
        raise GradeError("--address is the LMS's front page, such as https://moodle.example.edu.")
    return _secure("--address", origin(match[1]) + match[2])


def _one_word(option: str, typed: str) -> str:
    if len(typed.split()) != 1 or not typed.strip().isprintable():
        raise GradeError(f"{option} must be one id, with no spaces in it.")
    return typed.strip()


def _say(line: str) -> None:
    click.echo(escape_controls(line))


def _print_fields(fields: Mapping[str, str]) -> None:
    for label, value in fields.items():
        _say(f"{label}:\n{value}" if "\n" in value else f"{label}: {value}")


def _print_overview(overview: Overview) -> None:
    platform = overview.platform
    _say(
        f"Registered: {platform.issuer}, client {platform.client_id}, deployment {listed(platform.deployments)}."
    )
    _say(f"Students join the roster by: {', '.join(platform.trusted_ids)}.")
    if not overview.courses:
        return _say(f"No course is connected. {_CONNECT}")
    for course in overview.courses.values():
        synced = f"synced {course.synced:%Y-%m-%d %H:%M} UTC" if course.synced else "not synced yet"
        name = f"{course.id} ({course.title})" if course.title else course.id
        _say(f"Course {name}: {counted(overview.joined[course.id], 'student')}, {synced}.")
        if course.problem:
            _say(course.problem)
    if overview.doubts:
        _say(
            f"Not joined to the roster: {counted(len(overview.doubts), 'student')}. See the site's LMS page."
        )
    if overview.without_accounts:
        _say(
            f"On the roster, but not found in the LMS: {counted(len(overview.without_accounts), 'student')}."
        )
    if overview.unlinked:
        _say(f"No link in the LMS, so no grades are sent: {', '.join(overview.unlinked)}.")
    return _print_grades(overview)


def _print_grades(overview: Overview) -> None:
    rows = []
    for column in overview.columns:
        counts = [str(column.cells[state]) for state in HEADINGS]
        rows.append([column.assignment, *counts, column.obstacle])
    if rows:
        click.echo()
        print_table(["assignment", *map(str.lower, HEADINGS.values()), ""], rows)
    if any(column.cells["missing"] for column in overview.columns):
        _say("Missing work has no grade in the LMS. To give it 0: grade lti sync --zero-missing ASSIGNMENT")
    for each in overview.troubles:
        why = each.queued.problem
        if each.state != "failed":
            why = "There is no score just now, so the LMS keeps the last one that it got."
        _say(f"{each.assignment}, {each.student}: {why}")
