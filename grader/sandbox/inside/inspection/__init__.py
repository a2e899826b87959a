"""What feedback runs beside student code, in a sandbox that has seen no hidden input."""
