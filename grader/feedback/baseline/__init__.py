"""What the reference, the known mistakes and the mutants do on public inputs."""
