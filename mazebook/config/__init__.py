"""From YAML to typed models, with a line number for every problem."""
