"""Sets that can be merged, as a forest: a list with each member's leader, or one who is nearer to that."""


def leader_of(leaders: list[int], member: int) -> int:
    """It halves the path on the way."""
    while leaders[member] != member:
        leaders[member] = member = leaders[leaders[member]]
    return member


def unite(leaders: list[int], a: int, b: int) -> bool:
    """Merge two sets; False if they were one. `leader_of` is written out, since this is an inner loop."""
    while leaders[a] != a:
        leaders[a] = a = leaders[leaders[a]]
    while leaders[b] != b:
        leaders[b] = b = leaders[leaders[b]]
    leaders[a] = b
    return a != b
