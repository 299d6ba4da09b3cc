"""A book goes in, and the HTML of its pages comes out, with the figure that belongs in each empty box.

`parts.py` and `matter.py` give the templates finished boxes, so that the templates compute none.
"""
