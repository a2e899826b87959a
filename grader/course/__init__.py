"""Course files: their models, and finding and loading them."""
