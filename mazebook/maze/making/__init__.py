"""What all kinds of puzzle share: recipes, carving, gates, levels and the search."""
