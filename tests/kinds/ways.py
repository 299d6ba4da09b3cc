"""These helpers read a maze's JSON, and share nothing with the code that made it."""

from collections import defaultdict


def exits(data):
    found = defaultdict(list)
    for a, b in data["passages"]:
        found[a].append(b)
        found[b].append(a)
    return found


def ways_through(data):
    """Return every way from the start to the finish that passes no cell twice."""
    onward, found, stack = exits(data), [], [[data["start"]]]
    while stack:
        way = stack.pop()
        if way[-1] == data["finish"]:
            found.append(way)
        else:
            stack += ([*way, cell] for cell in onward[way[-1]] if cell not in way)
    return found
