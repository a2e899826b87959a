"""Compiles an otter or nbgrader master notebook into an ordinary exercise. Only this package knows either tool."""
