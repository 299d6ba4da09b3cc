"""This folder turns a finished book into files, and proves them."""
