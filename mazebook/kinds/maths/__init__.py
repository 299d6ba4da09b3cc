"""The topics of school maths give a quiz its questions, each with the mistakes that pupils make.

`topics.py` lists each topic's sorts of question and their ages. A sort is one function in `operations.py`,
`parts.py`, `measures.py` or `algebra.py`, from which `pools.py` draws a fixed pool. All is written in
English, with euros. `core/signs.py` turns that into the book's language once a puzzle is made.
"""
