"""What feedback runs beside student code, in a sandbox that has seen no hidden input.

A sandbox cannot read our package, so every module that holds a tool is imported here.
"""

from grader.sandbox.inside.inspection import noting, repairing, watching, wreckage

__all__ = ["noting", "repairing", "watching", "wreckage"]
