"""Puzzles on pages: chapters, the page plan, the answer key and the templates."""
