"""The site's own key, with which it signs what it sends to the LMS."""

from __future__ import annotations

import hashlib
import os
import tempfile
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from jwt.algorithms import RSAAlgorithm

from grader.errors import GradeError

KEY_FOLDER = ".lti"
"""In the course's folder. It is none of the course's files, so nothing copies it, and it hides itself from git."""
ALGORITHM = "RS256"
KEY_BITS = 2048


class ToolKey:
    """The key of the course in this folder. It is made when it is first needed."""

    def __init__(self, root: Path) -> None:
        path = root / KEY_FOLDER / "private-key.pem"
        if not path.exists():
            _create(path)
        self._private = _read(path)
        numbers = RSAAlgorithm.to_jwk(self._private.public_key(), as_dict=True)
        self.id = hashlib.sha256(numbers["n"].encode()).hexdigest()[:32]
        self.public_jwk = {
            "kty": "RSA",
            "alg": ALGORITHM,
            "use": "sig",
            "kid": self.id,
            "n": numbers["n"],
            "e": numbers["e"],
        }

    @property
    def public_pem(self) -> str:
        form = serialization.PublicFormat.SubjectPublicKeyInfo
        return self._private.public_key().public_bytes(serialization.Encoding.PEM, form).decode()

    def sign(self, claims: Mapping[str, object], seconds: int) -> str:
        """A token with these claims, which expires after so many seconds."""
        issued = int(time.time()) - 5  # The LMS's clock may be a little behind.
        timed = {**claims, "iat": issued, "exp": issued + seconds}
        return jwt.encode(timed, self._private, ALGORITHM, {"kid": self.id})


def _create(path: Path) -> None:
    path.parent.mkdir(0o700, exist_ok=True)
    (path.parent / ".gitignore").write_text("*\n", encoding="utf-8")
    pem = rsa.generate_private_key(65537, KEY_BITS).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    with tempfile.NamedTemporaryFile(dir=path.parent) as new:
        new.write(pem)
        new.flush()
        os.fsync(new.fileno())
        # Unlike a rename, this never replaces a key that another process has just made.
        with suppress(FileExistsError):
            os.link(new.name, path)


def _read(path: Path) -> rsa.RSAPrivateKey:
    with suppress(ValueError, TypeError):
        key = serialization.load_pem_private_key(path.read_bytes(), None)
        if isinstance(key, rsa.RSAPrivateKey):
            return key
    raise GradeError(f"{path} is not an RSA key; restore it, or delete it to get a new one.")
