"""Listening."""

from __future__ import annotations

import asyncio
import logging
import os
import socket

import uvicorn

from grader.errors import GradeError
from grader.web.app import create_app
from grader.web.pages import compile_templates
from grader.web.site import Site

BACKLOG = 2048


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise GradeError(
            f"Cannot listen on {host}, port {port}: {reason}; try another --port or --host."
        ) from None
    # Connections inherit it. Without it, a reply's body waits for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, site: Site) -> None:
        super().__init__(config)
        self.site = site

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # First, so that requests which wait for a result are answered and not cut off.
        await asyncio.to_thread(self.site.queues.close)
        await super().shutdown(sockets)


def web_server(site: Site) -> uvicorn.Server:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    compile_templates()
    config = uvicorn.Config(
        create_app(site),
        log_level="warning",
        access_log=False,
        server_header=False,
        ws="none",
        lifespan="off",
        backlog=BACKLOG,
        # Longer than a proxy keeps an idle connection, so that no hand-in is sent on one that is closing.
        timeout_keep_alive=130,
        timeout_graceful_shutdown=5,
    )
    return _Server(config, site)
