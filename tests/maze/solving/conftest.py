import pytest
from hypothesis import strategies as st


@pytest.fixture(scope="session")
def graphs():
    """Random trees, from bushy to stringy, with extra edges if asked; and two cells of each."""

    @st.composite
    def graphs(draw, most_loops):
        count, reach = draw(st.integers(2, 90)), draw(st.sampled_from([2, 3, 6, 90]))
        random = draw(st.randoms(use_true_random=True))
        cells = random.sample(range(count), count)
        pairs = [(cells[n], random.choice(cells[max(0, n - reach) : n])) for n in range(1, count)]
        pairs += [random.sample(cells, 2) for _ in range(draw(st.integers(0, most_loops)))]
        links = [set() for _ in cells]
        for a, b in pairs:
            links[a].add(b)
            links[b].add(a)
        return [sorted(around) for around in links], *random.sample(cells, 2)

    return graphs
