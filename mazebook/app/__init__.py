"""People reach mazebook through this folder: the commands, the Python API, the preview and the studio."""
