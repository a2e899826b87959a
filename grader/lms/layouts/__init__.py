"""One module for each way in which a class's work arrives.

Each has `sort(nodes, course)`, which gives the attempts among a download's top-level files and folders.
A new LMS is one more module here, and a line in `recognising.LMS_LAYOUTS`.
"""
