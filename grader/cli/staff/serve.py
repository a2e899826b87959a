"""`grade serve`."""

from __future__ import annotations

import signal
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING

import click

from grader.cli.common import jobs_option, open_course, open_staff_course
from grader.errors import GradeError
from grader.gradebook import tokens
from grader.grading.packages import require_installed
from grader.term.own_workspace import OwnWorkspace
from grader.text import escape_controls
from grader.web.address import DEFAULT_PORT, host_of, is_loopback, origin

if TYPE_CHECKING:
    from grader.web.site import Site


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    help="8000 by default; 0 takes any free one.",
)
@click.option("--host", default="127.0.0.1", metavar="ADDRESS", help="Where to listen; loopback by default.")
@click.option("--url", metavar="URL", help="The address that students use, such as https://ml.example.edu.")
@jobs_option
def serve(port: int, host: str, url: str | None, jobs: int | None) -> None:
    """Serve the course as a website, until Ctrl-C.

    With no roster, it prints a one-time link for you. `grade token` makes links for a class.
    In a workspace, the site is yours alone, and its editor saves to your own scripts.
    """
    if not (url or is_loopback(host)):
        raise GradeError("Beyond loopback, also give the address that students use: --url https://HOST.")
    url = url and origin(url)
    course = open_course()
    if not course.is_workspace:
        course = open_staff_course()
        require_installed(course)
    elif url:
        raise GradeError(
            f"{course.root} is a student's workspace, which is served only to this computer; "
            "for a class, name the staff's course with `grade --course DIR`."
        )
    try:
        from grader.web.server import listen, web_server
        from grader.web.site import open_site
    except ModuleNotFoundError as error:
        raise GradeError(
            f'The website needs {error.name}: in mlgrade\'s folder, run `pip install ".[web]"`.'
        ) from None
    # uvicorn stops on this signal and then raises it again, which must still close the workers.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), listen(host, port) as listener, ExitStack() as stack:
        local = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        workspace = OwnWorkspace(course) if course.is_workspace else None
        if workspace:
            course = stack.enter_context(workspace.served_course())
        site = stack.enter_context(open_site(course, url or origin(local), jobs, workspace))
        server = web_server(site)
        _announce(site, f", listening on {local}" if url else "")
        server.run([listener])


def _announce(site: Site, listening: str) -> None:
    click.echo(escape_controls(f"Serving {site.course.title} at {site.url}{listening}"))
    if site.url.startswith("http:") and not is_loopback(host_of(site.url)):
        click.echo(
            "This is plain http: others on the network can read sign-ins. Put it behind TLS.", err=True
        )
    if not site.has_roster:
        link = tokens.link(site.url, tokens.for_owner(site.book))
        start = "This link" if site.workspace else "There is no roster, so this link"
        click.echo(f"{start} signs you in, once, within the hour:\n  {link}")
    elif not any(each.is_staff for each in tokens.with_links(site.book)):
        click.echo(f"For your own link, run: grade token --staff NAME --url {site.url}")
