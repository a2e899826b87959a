"""Making a process give way to others on the processor."""

from __future__ import annotations

import os
import sys
import time
from pathlib import Path

_TRIES = 10
_PAUSE_SECONDS = 0.11
"""Linux takes one change in a tenth of a second, from all users together."""


def lower(niceness: int) -> None:
    """For a process that leads a session of its own. The processes that it starts inherit it."""
    if sys.platform != "win32":
        os.nice(niceness)
        extend_to_session(os.getpid())


def extend_to_session(leader: int) -> None:
    """Make a new session as nice as this process. With autogroups, niceness counts only within a session."""
    if sys.platform != "linux" or (niceness := os.nice(0)) <= 0:
        return
    for _ in range(_TRIES):
        try:
            Path(f"/proc/{leader}/autogroup").write_text(str(niceness), encoding="ascii")
        except BlockingIOError:
            time.sleep(_PAUSE_SECONDS)
            continue
        except OSError:
            pass  # This kernel has no autogroups.
        return
