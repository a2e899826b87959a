"""The LMS that launches the site: what LTI calls the platform."""

from __future__ import annotations

from typing import Literal

from pydantic import BaseModel, ConfigDict

LmsKind = Literal["canvas", "moodle", "other"]
IdKind = Literal["canvas_id", "sid", "username", "email"]

TRUSTED_IDS: dict[LmsKind, tuple[IdKind, ...]] = {
    "canvas": ("username", "sid", "canvas_id"),  # Students choose their own address.
    "moodle": ("username", "email"),  # Students can edit their ID number. A new address must be confirmed.
    "other": ("sid",),
}
"""The ids that a student cannot set to someone else's, where the LMS has its default settings."""

CANVAS_ISSUER = "https://canvas.instructure.com"
CANVAS_CLOUD = "https://sso.canvaslms.com"


class Platform(BaseModel):
    """One registration of the site in an LMS."""

    model_config = ConfigDict(frozen=True)

    kind: LmsKind
    issuer: str
    client_id: str
    deployments: tuple[str, ...]
    auth_url: str
    token_url: str
    keys_url: str
    token_audience: str = ""
    """Whom a request for an access token is addressed to, if not `token_url`."""
    trusted_ids: tuple[IdKind, ...]

    @property
    def name(self) -> str:
        if self.kind == "other":
            return "the LMS"
        return self.kind.title()

    def allows(self, url: str) -> bool:
        """Whether an address that the LMS gave may be used. Plain http is for a trial on one machine."""
        return url.startswith(("https://", self.token_url.partition("://")[0] + "://"))


def usual_addresses(kind: LmsKind, address: str | None) -> dict[str, str]:
    """The fields of a `Platform` that follow from the address of the LMS's front page."""
    if kind == "canvas":
        address = (address or CANVAS_CLOUD).rstrip("/")
        return {
            "issuer": CANVAS_ISSUER,
            "auth_url": f"{address}/api/lti/authorize_redirect",
            "token_url": f"{address}/login/oauth2/token",
            "keys_url": f"{address}/api/lti/security/jwks",
        }
    if kind == "moodle" and address:
        address = address.rstrip("/")
        return {
            "issuer": address,
            "auth_url": f"{address}/mod/lti/auth.php",
            "token_url": f"{address}/mod/lti/token.php",
            "keys_url": f"{address}/mod/lti/certs.php",
        }
    return {}
