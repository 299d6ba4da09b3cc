"""A YAML file goes in, and checked settings come out, or else every problem with its line.

`entry.py` and `settings.py` declare the keys, and `load.py` has the steps in order.
"""
