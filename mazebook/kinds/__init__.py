"""A recipe goes in, and a puzzle and its figure come out. Each kind of puzzle has one folder here.

A kind's folder holds its keys, its rules, its ink and, in words.yaml, its words. The rest of mazebook reaches
it only through `registry` and the interface in `kind`, so a new kind is one folder and one line there.
`walled` and `squares` hold what several kinds share.
"""
