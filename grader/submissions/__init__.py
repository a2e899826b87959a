"""One student's files: reading archives and notebooks, and finding the work in them."""
