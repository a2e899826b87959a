"""What holds for every request and every reply."""

from __future__ import annotations

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from grader.web.address import host_of, is_loopback

CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
HEADERS = (
    ("content-security-policy", CONTENT_POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
)


class Guard:
    def __init__(self, app: ASGIApp, url: str) -> None:
        self.app, self.url = app, url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS:
                    headers.setdefault(name, value)
                if self.url.startswith("https:"):
                    headers["strict-transport-security"] = "max-age=15552000"
            await send(message)

        app = self.app
        if scope["type"] == "http":
            # Otherwise a page elsewhere could point its own name at this machine, and read the replies.
            host = host_of("//" + Headers(scope=scope).get("host", ""))
            if not (is_loopback(host) or host == host_of(self.url)):
                app = PlainTextResponse(
                    "This server does not go by that name; see `grade serve --url`.\n", 421
                )
        await app(scope, receive, send_with_headers)
