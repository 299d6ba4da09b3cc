"""The bundled fonts, their metrics and their outlines."""
