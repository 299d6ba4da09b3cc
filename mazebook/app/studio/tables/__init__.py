"""The table in which a teacher confirms a class list or questions.

A file goes in and a `Grid` comes out, with the reader's roles and ticks. A grid goes in and a CSV file
comes out, with the keys that make a build read it just so. Nothing is guessed here: the reader is asked.
"""
