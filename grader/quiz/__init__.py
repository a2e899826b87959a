"""Quizzes: drawing papers, answer sheets and marking."""
