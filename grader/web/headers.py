"""The headers that every reply carries."""

from __future__ import annotations

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
LTI_PATHS = "/lti/"
LTI_POLICY = "default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'none'"
"""These pages are shown in an LMS's frame and post to it, under host names that LTI does not tell."""
FIGURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; sandbox"
"""An SVG needs its own styles. Opened by itself, it must still run nothing."""
HEADERS = (
    ("content-security-policy", CONTENT_POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
)


class SecurityHeaders:
    """Middleware that adds the headers which a reply has not set itself."""

    def __init__(self, app: ASGIApp, url: str) -> None:
        self.app = app
        self.url = url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if scope["path"].startswith("/static/"):
                    headers.setdefault("cache-control", "max-age=600")
                if scope["path"].startswith(LTI_PATHS):
                    headers.setdefault("content-security-policy", LTI_POLICY)
                for name, value in HEADERS:
                    headers.setdefault(name, value)
                if self.url.startswith("https:"):
                    headers["strict-transport-security"] = "max-age=15552000"
            await send(message)

        await self.app(scope, receive, send_with_headers)
