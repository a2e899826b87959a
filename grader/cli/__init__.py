"""The grade command: parse, call, render."""
