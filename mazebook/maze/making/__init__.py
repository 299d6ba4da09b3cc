"""A recipe goes in, and a search among candidates gives the puzzle of the level that it asks for."""
