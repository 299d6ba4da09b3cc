"""How long solutions are: sampled, exact, and shown as text, data or a plot."""
