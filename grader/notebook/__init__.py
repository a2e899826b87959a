"""Checking and handing in from inside a running notebook."""
