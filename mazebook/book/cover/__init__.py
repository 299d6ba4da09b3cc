"""A finished book goes in, and its wrap-around cover comes out, as one drawing with words on it.

`render.py` starts a `Draft`. The ground, the title, the front and the back each add their layers to it.
"""
