"""What the wire raises."""


class WireError(Exception):
    """The bytes are not a value, or the value is past a limit."""
