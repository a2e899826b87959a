"""Workspaces, new courses and items, and proof that a course is sound."""
