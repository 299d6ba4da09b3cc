"""A finished book goes in, and its wrap-around cover comes out, as one drawing with words on it.

`render.py` starts a `Draft`. The title, one layout's front and the back each add their layers to it, and the
ground or the scenery then fills the room that they leave. `journey.py`, `portrait.py`, `cards.py` and
`sober.py` are the layouts, and `front.py` is the front of a book that has no pictures.
"""
