"""A `Study` of generators and sizes goes in, and the lengths of their mazes' solutions come out.

`study` runs it, by `sampling` or by an `exact` method. `terminal`, `plot` and `export` show the results.
"""
