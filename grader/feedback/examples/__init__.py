"""Small inputs of the kind that a part's checks use, and how one is shown to a student."""
