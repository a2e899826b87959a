"""What each address does. Routes parse, call and render; the rules are one level up."""
