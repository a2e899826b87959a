"""Images from a bank. Their kind is told from their content, and their names are never used as paths."""

from __future__ import annotations

import base64
import io
from urllib.parse import unquote, unquote_to_bytes

from defusedxml.ElementTree import ParseError, fromstring
from PIL import Image
from py_svg_hush import filter_svg

from grader.importing.banks.drafts import BankImage, CannotCarry
from grader.submissions.reading import MIB

MAX_FIGURE_BYTES = 8 * MIB
_SUFFIXES = {"PNG": ".png", "JPEG": ".jpg", "MPO": ".jpg", "GIF": ".gif"}


def checked_picture(content: bytes, description: str) -> BankImage:
    if len(content) > MAX_FIGURE_BYTES:
        raise CannotCarry(f"its figure is larger than {MAX_FIGURE_BYTES // MIB} MiB")
    try:
        with Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "GIF"]) as image:
            return BankImage(_SUFFIXES[str(image.format)], content, description)
    except (OSError, ValueError, Image.DecompressionBombError):
        return BankImage(".svg", _harmless_svg(content), description)


def _harmless_svg(content: bytes) -> bytes:
    """Without scripts or links to other places: students may open the file itself, outside the site."""
    try:
        fromstring(content)  # Refuses entities.
        return bytes(filter_svg(content, {"image": ["png", "jpeg", "gif"]}))
    except (ParseError, LookupError, ValueError):
        raise CannotCarry("its figure is not a readable PNG, JPEG, GIF or SVG image") from None


def from_base64(text: str | bytes) -> bytes:
    try:
        return base64.b64decode(text)
    except ValueError:
        raise CannotCarry("its figure is damaged") from None


def from_data_address(address: str) -> bytes:
    """The content of a `data:` address, which is how editors keep a pasted image."""
    header, _, data = address.partition(",")
    content = unquote_to_bytes(data)
    return from_base64(content) if header.endswith(";base64") else content


def path_in(address: str) -> str:
    return unquote(address.partition("?")[0].partition("#")[0])
