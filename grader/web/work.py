"""Whether there is work."""

from grader.term.work import has_work as has_work
