"""An editor in the browser. The config stays the one source of truth: the studio only edits its text."""
