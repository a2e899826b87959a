"""Timed assignments: Start, the clock, and what staff do about sittings."""

from __future__ import annotations

from fastapi import APIRouter

router = APIRouter()
