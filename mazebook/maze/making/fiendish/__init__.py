"""Mazes that are built to mislead: lay a route, bridge it, and work what is left into false branches."""
