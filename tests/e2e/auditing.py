"""Checking pages with axe-core, and keeping count of which routes and templates have been checked."""

import os
import socket
import threading
from contextlib import contextmanager
from pathlib import Path

import uvicorn

from grader.web import pages
from grader.web.app import create_app
from grader.web.site import open_site
from tests.support import TOOLS, lacking
from tests.web.hosting import until

AXE = TOOLS / "node_modules/axe-core/axe.min.js"
LOOKS = {
    "dark, on a phone": ("dark", {"width": 360, "height": 700}),
    "light, on a laptop": ("light", {"width": 1280, "height": 720}),
}
# `target-size`, of WCAG 2.2, is off unless it is asked for.
FAULTS = """async () => {
  const found = await axe.run({ resultTypes: ["violations"], preload: false, rules: { "target-size": { enabled: true } } });
  return found.violations.flatMap((rule) => rule.nodes
    .filter((node) => ["serious", "critical"].includes(node.impact))
    .map((node) => `${rule.id} at ${node.target}: ${node.failureSummary}`));
}"""


class Auditor:
    """Use one page at a time: what the server drew since the last navigation is taken to be on it."""

    def __init__(self, monkeypatch):
        if not AXE.is_file():
            lacking("axe-core")
        self.script = AXE.read_text(encoding="utf-8")
        self.checked = set()
        """Routes, as `GET /path`, and templates."""
        self._shown = set()
        environment = pages._environment()
        self.templates = set(environment.list_templates())
        get_template = environment.get_template

        def noting(name, *others):
            self._shown.add(name)
            return get_template(name, *others)

        monkeypatch.setattr(environment, "get_template", noting)

    def faults(self, page, state, frame=None):
        """The serious and critical faults of the page or its frame as it is now, in each look."""
        frame = frame or page.main_frame
        frame.wait_for_load_state()
        self.checked |= self._shown
        if not frame.evaluate("'axe' in window"):
            frame.evaluate(self.script)
        found = []
        for look, (scheme, size) in LOOKS.items():
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size(size)
            found += [f"{state} ({look}): {' '.join(fault.split())}" for fault in frame.evaluate(FAULTS)]
            if folder := os.environ.get("MLGRADE_SCREENSHOTS"):
                page.screenshot(path=Path(folder, f"{state} - {scheme}.png"), full_page=True)
        return found

    @contextmanager
    def serving(self, course, workspace=None):
        """The site, on a port of loopback but in this process, where its routes and templates can be seen."""
        with socket.create_server(("127.0.0.1", 0)) as listener:
            url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            with open_site(course, url, 1, workspace) as site:
                config = uvicorn.Config(
                    self._watched(create_app(site)),
                    log_config=None,
                    lifespan="off",
                    ws="none",
                    timeout_graceful_shutdown=1,
                )
                server = uvicorn.Server(config)
                thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
                thread.start()
                until(lambda: server.started)
                try:
                    yield site
                finally:
                    server.should_exit = True
                    thread.join()

    def _watched(self, app):
        async def watched(scope, receive, send):
            if not {(b"sec-fetch-dest", b"document"), (b"sec-fetch-dest", b"iframe")} & set(scope["headers"]):
                return await app(scope, receive, send)
            self._shown = set()

            async def send_noting(message):
                if message.get("status") == 200:
                    self._shown.add(f"{scope['method']} {scope['route'].path}")
                await send(message)

            return await app(scope, receive, send_noting)

        return watched
