"""What each address does. Routes parse, call and render; the course's rules are in `term`."""
