"""The term's record: who handed in what and when, its results, and the grades that follow."""
