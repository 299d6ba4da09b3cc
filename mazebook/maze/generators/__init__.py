"""One algorithm a file. Each sees a graph, never geometry, and yields its steps."""
