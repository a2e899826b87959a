"""Requests for tests to send. A worker imports this module to read them."""

import os
import time
from dataclasses import dataclass
from pathlib import Path


class WhoAreYou:
    def carry_out(self, engine):
        return os.getpid()


class Die:
    def carry_out(self, engine):
        os._exit(1)


@dataclass
class Hold:
    """Makes the file, and keeps the worker busy until it is gone."""

    path: Path

    def carry_out(self, engine):
        self.path.touch()
        while self.path.exists():
            time.sleep(0.02)
