"""A reader sees one scale."""

import re

import pytest

from mazebook import InputError
from mazebook.book.sheets import StarScale
from tests.books import built

WORDS = ["Beginner", "Easy", "Medium", "Hard", "Expert"]
CROSSED = """
pages:
  - {size: 4, difficulty: expert}
  - {size: 20, difficulty: beginner}
  - {size: 9, difficulty: hard}
"""


def words_in(book):
    return re.findall(r'class="placed level"[^>]*>([^<]*)<', book.text("book.html"))


def test_stars_begin_at_the_documented_efforts():
    efforts = 1, 29, 30, 79, 80, 219, 220, 479, 480, 9999
    assert list(map(StarScale().stars, efforts)) == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]


@pytest.mark.parametrize(
    ("efforts", "stars"),
    [
        (range(500, 510), [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]),
        ([900, 600, 700], [5, 1, 3]),
        ([7, 9, 7], [1, 5, 1]),
        ([100, 100], [3, 3]),
    ],
)
def test_a_books_own_scale_runs_from_one_to_five(efforts, stars):
    scale = StarScale.over(efforts)
    assert list(map(scale.stars, efforts)) == stars


def test_the_word_follows_the_stars_on_the_page_and_on_the_back(tmp_path):
    book = built(tmp_path, f"title: T\ncover: true\nfront_matter: []{CROSSED}", "html,pdf")
    stars = [1 + sum(maze["effort"] >= least for least in (30, 80, 220, 480)) for maze in book.mazes]
    assert stars == [maze["stars"] for maze in book.mazes]
    assert words_in(book) == [WORDS[count - 1] for count in stars]
    assert [maze["difficulty"] for maze in book.mazes] == ["expert", "beginner", "hard"]
    assert f"Beginner – {WORDS[max(stars) - 1]}" in book.pages("cover.pdf")[0]
    assert max(stars) < 4


def test_stars_can_follow_the_book_and_an_entry_can_have_its_own_word(tmp_path):
    entries = "{effort: 20, level: <Cub> & co}, {effort: 150}, {size: 24, difficulty: hard}"
    book = built(tmp_path, f"stars: book\npages: [{entries}, {{kind: jump, level: Hop}}]", "html")
    assert [maze["stars"] for maze in sorted(book.mazes, key=lambda maze: maze["effort"])] == [1, 2, 4, 5]
    assert words_in(book) == [
        "&lt;Cub&gt; &amp; co",
        WORDS[StarScale().stars(book.mazes[2]["effort"]) - 1],
        "Hop",
    ]


def test_a_word_that_would_run_into_the_title_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"level: .* does not fit beside the stars"):
        built(tmp_path, "pages: [{size: 4, level: Quite extraordinarily hard}]")


def test_the_gallerys_words_and_filter_follow_the_stars(tmp_path):
    book = built(tmp_path, f"site: true{CROSSED}  - {{effort: 230, level: Ouch}}", "site")
    index = book.text("site/index.html")
    cards = re.findall(r'<li class="card".*?data-difficulty="(\w+)".*?--stars:(\d).*?<small>(\w+)', index)
    assert [level for level, _, _ in cards] == [WORDS[int(stars) - 1].lower() for _, stars, _ in cards]
    assert [word for _, _, word in cards] == [level.capitalize() for level, _, _ in cards[:3]] + ["Ouch"]
    chips = dict(re.findall(r'name="difficulty" value="(\w+)"><span>(\w+)', index))
    assert chips == {level: word for level, _, word in cards}


def test_on_a_books_own_scale_the_word_is_still_true_of_the_page(tmp_path):
    config = "title: T\ncover: true\nstars: book\npages: [{count: 5, size: 12..16, difficulty: fiendish}]"
    book = built(tmp_path, config, "html,pdf")
    assert sorted(maze["stars"] for maze in book.mazes) == [1, 2, 3, 4, 5]
    assert words_in(book) == ["Fiendish"] * 5
    assert re.findall("|".join([*WORDS, "Fiendish"]), book.pages("cover.pdf")[0]) == ["Fiendish"]


def test_an_author_can_name_the_steps_of_a_books_own_scale(tmp_path):
    head = "stars: book\nwording: {beginner: Hard, expert: Brutal}\n"
    book = built(tmp_path, head + "pages: [{count: 2, size: 25..35, difficulty: hard}]", "html")
    assert words_in(book) == ["Hard", "Brutal"]


def test_no_word_is_printed_where_effort_is_not_the_work(tmp_path):
    entries = (
        "{questions: multiply}, {rule: primes}, {size: 7, difficulty: fiendish}, {rule: odd, level: Mine}"
    )
    book = built(tmp_path, f"site: true\ndefaults: {{difficulty: easy}}\npages: [{entries}]", "html,site")
    assert words_in(book) == ["Mine"]
    assert set(re.findall(r'data-difficulty="(\w+)"', book.text("site/index.html"))) == {"any"}


def test_a_reroll_moves_no_other_pages_stars(tmp_path):
    def stars(reroll):
        book = built(tmp_path, f"stars: book\npages: [{{count: 10, size: 9, reroll: {reroll}}}]")
        return [maze["stars"] for maze in book.mazes]

    first = stars([])
    for at in range(5):
        again = stars([at + 1])
        assert again[:at] + again[at + 1 :] == first[:at] + first[at + 1 :]


def test_an_entrys_rating_gives_its_stars_and_no_word(tmp_path):
    book = built(tmp_path, "pages: [{count: 2, size: 4, difficulty: easy, rating: [5, 2]}]", "html")
    assert [maze["stars"] for maze in book.mazes] == [5, 2]
    assert words_in(book) == []
