"""The rules of a term, and the actions that the command and the site share."""
