"""The site's addresses, and what each LMS must be told about it."""

from __future__ import annotations

from urllib.parse import urlsplit

from grader.lms.lti.keys import ToolKey
from grader.lms.lti.services import COLUMNS_SCOPE, MEMBERS_SCOPE, SCORES_SCOPE

LOGIN_PATH = "/lti/login"
LAUNCH_PATH = "/lti/launch"
KEYS_PATH = "/lti/keys"
CHOOSE_PATH = "/lti/choose"
"""The target of a teacher's request for a link. That only tells the login apart: the launch goes to `LAUNCH_PATH`."""

SCOPES = (MEMBERS_SCOPE, COLUMNS_SCOPE, SCORES_SCOPE)


def for_canvas(url: str, title: str, key: ToolKey) -> dict[str, object]:
    """A developer key's JSON. It has the public key itself, since Canvas may not reach a site on a campus."""
    placements = [
        {
            "placement": "course_navigation",
            "message_type": "LtiResourceLinkRequest",
            "target_link_uri": url + LAUNCH_PATH,
            "windowTarget": "_blank",
        },
        {
            "placement": "assignment_selection",
            "message_type": "LtiDeepLinkingRequest",
            "target_link_uri": url + CHOOSE_PATH,
        },
    ]
    return {
        "title": title,
        "description": "Exercises, quizzes and exams",
        "oidc_initiation_url": url + LOGIN_PATH,
        "target_link_uri": url + LAUNCH_PATH,
        "scopes": SCOPES,
        "public_jwk": key.public_jwk,
        "custom_fields": {
            "canvas_user_id": "$Canvas.user.id",
            "canvas_login": "$Canvas.user.loginId",
            "canvas_sections": "$com.instructure.User.sectionNames",
            "canvas_own_sections_only": "$Canvas.course.sectionRestricted",
        },
        "extensions": [
            {
                "platform": "canvas.instructure.com",
                "domain": urlsplit(url).netloc,
                "privacy_level": "public",
                "settings": {"text": title, "placements": placements},
            }
        ],
    }


def for_moodle(url: str, title: str, key: ToolKey) -> dict[str, str]:
    """By the labels of Moodle's form."""
    return {
        "Tool name": title,
        "Tool URL": url + LAUNCH_PATH,
        "LTI version": "LTI 1.3",
        "Public key type": "RSA key",
        "Public key": key.public_pem.strip(),
        "Initiate login URL": url + LOGIN_PATH,
        "Redirection URI(s)": url + LAUNCH_PATH,
        "Default launch container": "New window",
        "Supports Deep Linking": "yes",
        "Content Selection URL": url + CHOOSE_PATH,
        "IMS LTI Assignment and Grade Services": "Use this service for grade sync only",
        "IMS LTI Names and Role Provisioning": (
            "Use this service to retrieve members' information as per privacy settings"
        ),
        "Share launcher's name with tool": "Always",
        "Share launcher's email with tool": "Always",
        "Accept grades from the tool": "As specified in Deep Linking definition or Delegate to teacher",
    }


def for_any_lms(url: str) -> dict[str, str]:
    return {
        "Login URL": url + LOGIN_PATH,
        "Launch and redirect URL": url + LAUNCH_PATH,
        "Deep linking URL": url + CHOOSE_PATH,
        "Key set URL": url + KEYS_PATH,
        "Scopes": "\n".join(SCOPES),
    }
