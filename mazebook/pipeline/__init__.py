"""From a config to files on disk."""
