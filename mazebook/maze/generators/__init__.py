"""A generator sees a graph, never geometry, and yields the steps that carve a maze in it."""
