"""Runs untrusted code in a confined process. Imports nothing else of mlgrade."""
