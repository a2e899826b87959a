"""Names the mistake, from what the code does on public probes."""
