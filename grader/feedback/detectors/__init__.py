"""Each detector looks for one kind of mistake."""
