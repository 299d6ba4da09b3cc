"""Different work for each level or pupil, and a week printed in piles."""

import numpy as np
import pytest

from mazebook import InputError
from tests.books import built

CLASS = "Name,Group,Spelling word\nAda,Red,cat\nBo,blue,whale\nCy,RED,dog\nDi,Blue,tiger\nEd,,owl\n"
LEVELS = "levels: {Red: {age: 5}, Blue: {age: 9, kind: jump}}"


def week(folder, config, names=CLASS, only="svg"):
    return built(folder, "answers: separate\n" + config, only, {"c.csv": names})


def trails(output):
    datas = map(output.data, output.mazes)
    return [
        [dict(data["trail"])[cell] for cell in data["solution"] if cell in dict(data["trail"])]
        for data in datas
    ]


def test_each_level_has_its_own_work_equally_hard_and_all_different(tmp_path):
    output = week(tmp_path, f"pages: [{{roster: c.csv, size: 8, {LEVELS}}}]", only="pdf")
    ada, bo, cy, di, _ = mazes = output.mazes
    assert [(each["kind"], each["size"]) for each in mazes] == [
        *[("maze", "7x9"), ("jump", "6x7")] * 2,
        ("maze", "8"),
    ]
    assert len({each["id"] for each in mazes}) == 5
    assert max(abs(ada["effort"] - cy["effort"]), abs(bo["effort"] - di["effort"])) <= 2
    assert not [page for page in output.pages() if "red" in page.lower() or "blue" in page.lower()]
    assert "Ada · Red Bo · blue" in output.pages("answers.pdf")[0]
    assert output.warnings == ()


@pytest.mark.parametrize(
    "names",
    [
        "Ada Ash (Red)\nBo Elm - Blue\n",
        "Name\nAda Ash: red\nBo Elm (blue)\n",
        "Red;Ada Ash\nBlue;Bo Elm\n",
        "Level\tName\tHouse\nRed\tAda Ash\tBlue\nBlue\tBo Elm\tRed\n",
    ],
)
def test_the_levels_are_found_however_the_list_is_written(tmp_path, names):
    mazes = week(tmp_path, f"defaults: {{{LEVELS}}}\npages: [{{roster: c.csv}}]", names).mazes
    assert [(each["name"], each["kind"]) for each in mazes] == [("Ada Ash", "maze"), ("Bo Elm", "jump")]


def test_a_usual_level_keeps_its_difficulty_unless_it_is_given_another(tmp_path):
    config = (
        "pages: [{roster: c.csv, size: 9, levels: {support: {trail: AB}, stretch: {difficulty: medium}}}]"
    )
    output = week(tmp_path, config, "Name,Level\nAda,support\nBo,stretch\nCy,expert")
    assert [each["difficulty"] for each in output.mazes] == ["easy", "medium", "expert"]
    assert trails(output) == [["A", "B"], [], []]


@pytest.mark.parametrize(
    ("entry", "names", "message"),
    [
        ("Red: {age: 5}", "Name,Group\nAda,Red\nBo,Rde", 'c.csv:3: unknown level "Rde"; did you mean .?red'),
        ("Red: {aeg: 5}", "Ada,Red", r"book.yaml:5: pages\[0\].levels.red.aeg: unknown key.*age"),
        ("Red: {count: 2}", "Ada,Red", r"book.yaml:5: .*red.count: .*move it to the entry"),
        ("Red: {rule: even, braid: 1}", "Ada,Red", r'book.yaml:5: .*red.braid: "kind: rule" cannot use'),
        ("Red: {size: 3, trail: HIPPOPOTAMUS}", "Ada,Red", r"book.yaml:5: .*red.trail: the route has room"),
        (
            "Red: {rule: {right: [\U00017000], wrong: [b]}}",
            "Ada,Red",
            r"book.yaml:5: .*red.rule: no font has",
        ),
        ("Red: hard", "Ada,Red", r"book.yaml:5: .*red: a level has entry keys"),
    ],
)
def test_a_fault_in_a_level_is_named_with_its_line(tmp_path, entry, names, message):
    with pytest.raises(InputError, match=message):
        week(tmp_path, f"pages:\n  - roster: c.csv\n    levels:\n      {entry}", names)


def test_a_level_that_nobody_has_is_a_warning(tmp_path):
    (warning,) = week(tmp_path, "pages: [{roster: c.csv, levels: {Red: , Blue: , Gren: {age: 5}}}]").warnings
    assert "levels.gren: no pupil has this level" in warning


@pytest.mark.parametrize(
    ("keys", "warned"),
    [
        ("roster: c.csv, levels: {Red: {}, Blue: {}}", ""),
        ("levels: {Red: {}}", ""),
        ("roster: c.csv, levels: {Red: {age: 5}}", 'levels: no pupil in "c.csv" has a level, so all get the'),
        ("roster: c.csv, reroll: [3]", "reroll: 3 replaces no maze, since this entry has positions 1 to 2"),
    ],
)
def test_what_was_meant_for_an_earlier_list_does_not_stop_the_next(tmp_path, keys, warned):
    warnings = week(tmp_path, f"version: 2\npages: [{{size: 4, {keys}}}]", "Ada\nBo").warnings
    assert [warned in each for each in warnings] == [True] * bool(warned)


def test_any_column_works_where_the_name_does(tmp_path):
    entry = 'size: 9, trail: {Spelling word}, title: "{name} <{spelling_word}>"'
    output = week(tmp_path, f"pages: [{{roster: c.csv, {entry}}}]", CLASS + "Flo,,{name}\nGus,,\n")
    assert ["".join(each) for each in trails(output)] == ["cat", "whale", "dog", "tiger", "owl", "{name}", ""]
    assert [each["title"] for each in output.mazes][::5] == ["Ada <cat>", "Flo <{name}>"]
    assert any("Gus gets no trail: line 8" in each for each in output.warnings)


def test_columns_stay_off_a_site_without_names(tmp_path):
    output = week(
        tmp_path,
        'site: true\npages: [{roster: c.csv, size: 5, title: "{Spelling word} {Group}"}]',
        only="site",
    )
    assert not any(word in output.text("site/index.html") for word in ("whale", "Blue", "{Group}"))


def test_graded_decoys_rise_with_the_level(tmp_path):
    def decoys(version):
        config = f"version: {version}\npages: [{{roster: c.csv, age: 8, trail: JUNGLES}}]"
        output = week(tmp_path, config, "Name,Level\nAda,support\nBo,core\nCy,stretch")
        return [len(output.data(each)["trail"]) - 7 for each in output.mazes]

    assert decoys(2) == [6, 9, 14]
    assert decoys(1)[0] > decoys(1)[2]


DAYS = "pages: [{title: Monday, size: 6}, {title: [Tuesday, Friday], count: 2, size: 7}]"


def test_piles_hold_the_same_mazes_as_packets_a_day_at_a_time(tmp_path):
    packets = week(tmp_path, "defaults: {roster: c.csv}\n" + DAYS).mazes
    output = week(tmp_path, "collate: sheet\ndefaults: {roster: c.csv}\n" + DAYS, only="pdf")
    assert [each["id"] for each in output.mazes] == np.reshape(
        [each["id"] for each in packets], (5, 3)
    ).T.ravel().tolist()
    assert output.pages()[4:6] == ["Name Ed Monday", "Name Ada Tuesday"]
    assert [page.partition("S ")[2] for page in output.pages("answers.pdf")] == [
        f"{day} Ada Bo Cy Di Ed" for day in ("Monday", "Tuesday", "Friday")
    ]


def test_a_marking_page_has_each_distinct_maze_once_with_its_level_and_names(tmp_path):
    config = "defaults: {roster: {file: c.csv, same_maze: true}, collate: sheet, levels: {Red: , Blue: }}\n"
    output = week(tmp_path, config + DAYS, only="pdf")
    assert output.pages("answers.pdf")[0].endswith("Monday Red Ada, Cy blue Bo, Di Ed")
    assert len({(each["id"], str(each["answer"])) for each in output.mazes}) == 9


def test_thirty_keys_share_one_marking_page_that_follows_its_pile(tmp_path):
    names = "Name\n" + "\n".join(
        f"{given} {family}" for given in ("Ada", "Bo", "Cy") for family in "ABCDEFGHIJ"
    )
    config = "answers: after\npages: [{roster: c.csv, collate: sheet, size: 6, per_page: 6, count: 2}]"
    pages = built(tmp_path, config, "pdf", {"c.csv": names}).pages()
    assert ["ANSWERS" in page.replace(" ", "") for page in pages] == [*[False] * 5, True] * 2


def test_one_pupils_long_word_changes_no_size_and_a_level_can_do_without_the_trail(tmp_path):
    entry = 'age: 7, trail: {items: ["{Spelling word}", end]}, levels: {Red: , Blue: , Gold: {trail: none}}'
    output = week(tmp_path, f"pages: [{{roster: c.csv, {entry}}}]", CLASS + "Flo,,caterpillar\nGus,Gold,x\n")
    assert len({(each["size"], each["recipe"]["effort"]) for each in output.mazes[:-1]}) == 1
    assert trails(output)[-2:] == [["caterpillar", "end"], []]


def test_a_marking_page_keeps_the_day_of_a_title_that_has_a_name(tmp_path):
    config = 'collate: sheet\npages: [{roster: c.csv, size: 4, title: "{first_name}\'s Tuesday"}]'
    assert ">Tuesday<" in week(tmp_path, config, only="html").text("answers.html")


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("rule: even, questions: add", r'"rule" and "questions" make different kinds.*kind: \[rule, quiz\]'),
        ("chamber: 4", r"write gates: \{chamber: 4\}"),
        ("kind: reveal, corridor: 2cm", r"corridor: with these corridors .*too fine"),
        ("kind: keys, effort: 9", r"out of reach for keys .*ask for that, or change keys"),
        ('roster: c.csv, size: 4, title: "{Spelling word}"', "c.csv:7: no font has the Tangut letters"),
    ],
)
def test_a_slip_gets_its_own_cure(tmp_path, entry, message):
    with pytest.raises(InputError, match=message):
        week(tmp_path, f"pages: [{{{entry}}}]", CLASS + "Flo,,\U00017000\n", "pdf")


def test_what_is_probably_not_meant_is_a_warning(tmp_path):
    output = week(tmp_path, "pages: [{kind: [rule, trace], count: 2, per_page: 2}, {size: 6, trail: none}]")
    assert ["roads lie in rows" in each for each in output.warnings] == [True, False]
    assert 'spells the word "none"' in output.warnings[1]


def test_a_pupil_with_no_level_stops_a_book_whose_levels_alone_name_the_work(tmp_path):
    files = {"c.csv": "Name,Group\nAda Lee,Red\nBo Ray,\nCy,Red"}
    entry = "title: Times tables, roster: c.csv, levels: {Red: {questions: multiply}}"
    with pytest.raises(
        InputError, match=r"book.yaml:1: pages\[0\].levels: .* to Bo Ray \(line 3\); write one of"
    ):
        built(tmp_path, f"pages: [{{{entry}}}]", files=files)
    book = built(tmp_path, f"pages: [{{{entry}, questions: add}}]", files=files)
    assert [maze["kind"] for maze in book.mazes] == ["quiz"] * 3
