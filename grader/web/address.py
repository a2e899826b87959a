"""A server's address, as people type it."""

from __future__ import annotations

import ipaddress
import re
from urllib.parse import urlsplit

from grader.errors import GradeError

DEFAULT_PORT = 8000
MAX_UPLOAD_BYTES = 16 * 1024 * 1024


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def host_of(url: str) -> str:
    """Empty if there is none."""
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def origin(typed: str) -> str:
    """`https://host` or `https://host:port`, spelt one way."""
    match = re.fullmatch(r"(https?)://([a-z0-9._-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?/*", typed.strip().lower())
    if not match or int(match[3] or 0) > 65535:
        # Not quoted, since it may be a sign-in link.
        raise GradeError(
            "Write the server's address like https://ml.example.edu, with nothing after the host."
        )
    scheme, host, port = match.groups()
    return f"{scheme}://{host}" + (
        "" if port in (None, {"http": "80", "https": "443"}[scheme]) else f":{port}"
    )
