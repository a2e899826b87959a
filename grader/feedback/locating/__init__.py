"""Finds the line that a finding is about. No line is better than a doubtful one."""
