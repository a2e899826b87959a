"""The pieces of evidence that `grade verify` gathers for an exercise, one kind to a module."""
