import re
from collections import Counter

import numpy as np
from scipy.stats import chisquare

from mazebook.core.rng import derive, pick, shuffle, stream, take


def test_a_stream_is_mt19937_keyed_by_the_bytes_of_its_name():
    key = "Zoë 2026/7".encode() + b"\x01"
    words = np.frombuffer(key + bytes(-len(key) % 4), "<u4")
    random = stream("Zoë 2026", 7)
    assert [random() for _ in range(700)] == np.random.RandomState(words).random_sample(700).tolist()


def test_names_that_differ_give_streams_that_differ():
    names = [("",), ("\0",), ("a",), ("a\0",), (1, 23), (12, 3), (-1,), (1,)]
    assert len({stream(*name)() for name in names}) == len(names)


def test_a_derived_seed_is_short_text_and_minds_where_its_parts_end():
    assert re.fullmatch("m[0-9a-f]{11}", derive("ab", "c"))
    assert derive("ab", "c") == derive("ab", "c") != derive("a", "bc")


def test_every_order_is_shuffled_equally_often():
    random, orders = stream("shuffle"), Counter()
    for _ in range(4800):
        shuffle(random, items := [1, 2, 3, 4])
        orders[tuple(items)] += 1
    assert len(orders) == 24
    assert chisquare(list(orders.values())).pvalue > 0.001


def test_pick_reaches_both_ends_and_no_further():
    assert [pick(lambda draw=draw: draw, "abc") for draw in (0, 0.5, 1 - 2**-53)] == ["a", "b", "c"]


def test_take_removes_each_item_once():
    random, items = stream("take"), list(range(50))
    taken = [take(random, items) for _ in range(50)]
    assert not items
    assert sorted(taken) == list(range(50)) != taken
