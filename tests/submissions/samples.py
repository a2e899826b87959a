"""Submissions and archives for the intake tests."""

import io
import json
import warnings
import zipfile
from textwrap import dedent

from tests.support import SCALING, SMALL_COURSE

WORK = SCALING.encode()
OTHER_WORK = WORK.replace(b"std", b"var")
STUB = dedent(SMALL_COURSE["exercises/scaling/scaling.py"])
SHEET = b"rent: a\nhalf: 0.5\nconvex: true\n"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """A zip of {name or ZipInfo: bytes}, or of such pairs."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", method) as archive, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Some hold one name twice on purpose.
        for name, content in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, content)
    return output.getvalue()


def zip_link(name):
    info = zipfile.ZipInfo(name)
    info.create_system, info.external_attr = 3, 0o120777 << 16
    return info


def claiming(archive, name, size):
    """The archive, with its index saying that this member unpacks to `size` bytes."""
    record = archive.rindex(b"PK\x01\x02", 0, archive.rindex(name.encode()))
    return archive[: record + 24] + size.to_bytes(4, "little") + archive[record + 28 :]


def notebook(*cells):
    """Text is a code cell; a dict is taken as it is."""
    cells = [
        {"cell_type": "code", "source": cell.splitlines(keepends=True)} if isinstance(cell, str) else cell
        for cell in cells
    ]
    return json.dumps({"nbformat": 4, "cells": cells}, indent=1).encode()
