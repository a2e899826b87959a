"""What a sandbox may do, and how much."""

from __future__ import annotations

import os
import sys
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import grader

MAX_FILE_BYTES = 16 * 1024**2
MAX_SCRATCH_BYTES = 64 * 1024**2
MAX_SCRATCH_ENTRIES = 1000
REUSED_MEMORY_BYTES = 16 * 1024**2
"""Freed blocks up to this size are kept for the next array. Fresh pages cost more than copying into them."""
MAX_OPEN_FILES = 64
MAX_THREADS = 64
MAX_LIBRARY_BYTES = 16 * 1024**3
"""Address space for libraries that were not loaded ahead. It is taken away before student code runs."""
SEPARATE_UID = 61987

FileGuard = Literal["landlock", "user", "none"]


@dataclass(frozen=True)
class Confinement:
    """Which guards a sandbox is under. Only tests turn one off, to show that it is what stops an attempt."""

    files: FileGuard
    secrets: tuple[str, ...] = ()
    """Closed to the sandbox even where they lie inside a library folder."""
    system_calls: bool = True
    resources: bool = True


@dataclass(frozen=True)
class Budget:
    """Limits for one check."""

    cpu_seconds: float = 2
    wall_seconds: float = 10
    memory_bytes: int = 1024**3
    output_bytes: int = 4 * 1024
    reply_bytes: int = 16 * 1024**2
    callbacks: int = 100_000
    load_seconds: float = 30
    """CPU time for a top-level statement that an answer needs."""


class SandboxFault(Exception):
    """The sandbox itself failed. Never the student's doing."""


def library_folders() -> list[str]:
    """Where Python's own and installed packages lie: not the checkout that an editable install adds."""
    standard = os.path.dirname(os.__file__)
    numpy = find_spec("numpy")
    numpy_home = os.path.dirname(os.path.dirname(numpy.origin)) if numpy and numpy.origin else ""
    return [
        folder
        for folder in dict.fromkeys(sys.path)
        if os.path.isdir(folder)
        and (
            folder in (standard, numpy_home)
            or os.path.basename(folder) in ("site-packages", "dist-packages", "lib-dynload", "DLLs")
        )
    ]


def one_blas_thread() -> dict[str, str]:
    return {f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL")}


def clean_environment() -> dict[str, str]:
    needed_to_run = ("LD_LIBRARY_PATH", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE", "SYSTEMROOT")
    return {
        **{name: os.environ[name] for name in needed_to_run if name in os.environ},
        **one_blas_thread(),
        "JOBLIB_MULTIPROCESSING": "0",  # A sandbox cannot start processes, so `n_jobs` runs in this one.
        "MALLOC_ARENA_MAX": "1",
        "MALLOC_MMAP_THRESHOLD_": str(REUSED_MEMORY_BYTES),
        "MALLOC_TRIM_THRESHOLD_": str(2 * REUSED_MEMORY_BYTES),
        "MPLBACKEND": "agg",
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
    }


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "mlgrade")


def package_parent() -> str:
    """The folder from which a new interpreter imports `grader`."""
    return os.path.dirname(os.path.dirname(os.path.abspath(grader.__file__)))
