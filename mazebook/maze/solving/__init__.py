"""A puzzle's moves go in, and its solution, its grade and its id come out."""
