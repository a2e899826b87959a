"""One submission in, one report out; the worker pool."""
