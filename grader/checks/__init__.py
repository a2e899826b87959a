"""Runs pytest suites against code in a sandbox."""
