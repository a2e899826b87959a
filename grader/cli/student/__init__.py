"""The commands for students."""
