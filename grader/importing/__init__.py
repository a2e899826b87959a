"""Bringing in exercises and quizzes that were written for other tools."""
