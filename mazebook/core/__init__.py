"""Every other folder builds on this one, which knows nothing of mazes."""
