"""From a recipe to a graded puzzle."""
