"""Sets that can be merged are kept as a list, with each member's leader or one who is nearer to that."""


def leader_of(leaders: list[int], member: int) -> int:
    """Return the leader of a member's set, and halve the path to it on the way."""
    while leaders[member] != member:
        leaders[member] = member = leaders[leaders[member]]
    return member


def unite(leaders: list[int], a: int, b: int) -> bool:
    """Merge two sets, and say whether they were apart.

    `leader_of` is written out, since this is an inner loop.
    """
    while leaders[a] != a:
        leaders[a] = a = leaders[leaders[a]]
    while leaders[b] != b:
        leaders[b] = b = leaders[leaders[b]]
    leaders[a] = b
    return a != b
