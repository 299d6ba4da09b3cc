"""Sites in other languages, as a browser shows them."""

import json
import re

import pytest
import yaml

from mazebook import InputError
from mazebook.config.wording import words
from mazebook.core.words import LANGUAGES, Words
from mazebook.maze.generators.registry import GENERATORS
from tests.output.site.galleries import PHONE, STANDING, arrow_keys, build, press, shared
from tests.output.site.test_catalogues import CATALOGUES, SITE

PAGES = """
site: true
pages:
  - {size: 4x4, difficulty: easy}
  - {kind: keys, size: 6x6, keys: 1}
  - {kind: which, size: 7x7}
  - {kind: floors, size: 5x4}
  - {kind: one-way, size: 6x6}
  - {rule: even, size: 4}
  - {questions: add, size: 3}
  - {path: wave}
  - {size: 3, grid: polar, generator: prim}
  - {kind: collect, size: 6x6, items: 2, hazards: 1}
"""
ALL_WORDS = """() => {
  const parts = [...document.querySelectorAll("*:not(script, style, noscript, #yaml, code, kbd)")];
  const own = part => [...part.childNodes].filter(node => node.nodeType === 3).map(node => node.data);
  const spoken = part => ["aria-label", "title", "placeholder", "alt"].map(name => part.getAttribute(name));
  const { barred = [], finds = [] } = JSON.parse(document.getElementById("page-data")?.text ?? "{}");
  const description = document.querySelector("[name=description]").content;
  return [...parts.flatMap(own), ...parts.flatMap(spoken), description,
    ...barred.map(step => step[2]), ...finds.map(find => find.name)].join(" ");
}"""


def masked(messages):
    """Every Latin letter outside the braces becomes a Cyrillic one."""
    return {
        key: re.sub(r"(\{\w+\})|[^\W\d]", lambda found: found[1] or "ж", text)
        for key, text in messages.items()
    }


@pytest.fixture(scope="module")
def masked_site(tmp_path_factory):
    """German, with a theme that leaves none of the catalogue's words in Latin letters."""
    folder = tmp_path_factory.mktemp("masked")
    (folder / "mine/site/words").mkdir(parents=True)
    (folder / "mine/site/words/de.yaml").write_text(yaml.safe_dump(masked(CATALOGUES["de"])))
    wording = json.dumps(masked(words("de", {})), ensure_ascii=False)
    return build(folder, f"title: Ж\nlanguage: de\ntheme: mine\nwording: {wording}\n{PAGES}")


@pytest.fixture(scope="module")
def german(tmp_path_factory):
    pages = "[{size: 4x4}, {size: 45, grid: hex, shape: circle, generator: origin-shift}]"
    return shared(tmp_path_factory, "german", f"title: Rätsel\nlanguage: de\nsite: true\npages: {pages}")


def test_no_word_on_any_page_comes_from_outside_the_catalogue(masked_site, visit):
    page, seen = visit("about:blank", lambda page: page.add_init_script("print = () => {}")), []

    def look(path=None, ready="body"):
        if path is not None:
            page.goto(masked_site.address(path))
        page.wait_for_selector(ready, state="attached")
        seen.append(page.evaluate(ALL_WORDS))

    for index in range(len(masked_site.mazes)):
        look(index)
        press(page, ["1", "ArrowDown", "ArrowRight", "l", "h", "r"])
        look()
    look(0)
    press(page, arrow_keys(masked_site.data(0)))
    look(ready="#verdict:not(:empty)")
    look("index.html?difficulty=fiendish", ".solved")
    look("instructions/index.html")
    look("statistics/index.html?samples=20", "#chart rect")
    look("how/index.html")
    seen.append(
        page.evaluate(
            "names => [...new Set(names.flatMap(name => generatorFilm(pageData(), name).scenes"
            ".map(scene => scene.caption)))].join(' ')",
            list(GENERATORS),
        )
    )
    seeds = re.findall(r"\b[bcdfghjkmnpqrstvwxz]{7}\b", seen[-2])
    look("make/index.html", "#preview svg")
    page.fill("#names", "Имя\nЯна\nЯна")
    page.click("#print-class")
    look(ready="#worksheets .answers")
    seeds.append(page.inner_text("#preview .set").split()[-1])
    look("make/index.html?seed=7&columns=5&rows=0&fair=true", "#stage[aria-busy=false]")
    page.fill("#pupils", "2")
    page.click("#class-set button")
    look(ready="#sheets .keys")
    page.fill("#rows", "1")
    look()

    latin = set(re.findall(r"[A-Za-z][A-Za-z-]+", " ".join(seen))) - set(seeds)
    assert latin == {"PDF", "PNG", "SVG", "rows"}, "the last is the link's own word"


def test_a_german_site_says_so_counts_in_german_and_fits_a_phone(german, visit):
    page = visit("about:blank", **PHONE)
    for path in [*STANDING, "make/index.html?seed=a&columns=50&rows=50", german.path(0)]:
        page.goto(german.address(path if "?" in path else f"{path}?samples=1000"))
        assert page.get_attribute("html", "lang") == "de"
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"], path
        cut = (
            "all => all.filter(each => each.scrollWidth > each.clientWidth + 1).map(each => each.textContent)"
        )
        assert page.eval_on_selector_all(".button, .chips span, nav a", cut) == [], path
    press(page, arrow_keys(german.data(0)))
    assert re.fullmatch(r"Gelöst in \d+,\d\d\.", page.inner_text("#verdict"))
    [time] = page.evaluate("JSON.parse(localStorage['mazebook.progress']).solved").values()
    assert list(time) == ["sighted"]
    page.goto(german.address("index.html?grid=hex"))
    assert page.inner_text("#shown") == "1 von 2 Labyrinthen"
    assert re.search(r" · 1\.\d{3} Felder · Waben$", page.inner_text(".card:visible small"))


def test_python_counts_as_a_browser_does(visit):
    page, numbers = visit("about:blank"), [0, 1, 2, 999, 1000, 9999, 10_000, 202_500, 1_234_567]
    for language in LANGUAGES:
        said = Words(language, {"n.one": "{count} one", "n.other": "{count} other"})
        assert [f"{said.say('n', count=n)} {said.figure(n + 0.5, 1)}" for n in numbers] == page.evaluate(
            """([language, numbers]) => numbers.map(n => [n.toLocaleString(language),
              new Intl.PluralRules(language).select(n), (n + 0.5).toLocaleString(language)].join(" "))""",
            [language, numbers],
        )


def themed(folder, files, language="en"):
    for name, text in files.items():
        (folder / "mine/site" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "mine/site" / name).write_text(text, "utf-8")
    return build(folder, f"title: T\nlanguage: {language}\ntheme: mine\nsite: true\npages: [{{size: 3}}]")


def test_a_themes_own_make_page_needs_no_class_form_and_its_words_stay_text(tmp_path, visit):
    page = re.sub(
        r'<header class="make-head">.*?</header>', "", (SITE / "make.html").read_text("utf-8"), flags=re.S
    )
    page = page.replace('{% include "site/class.html" %}', "").replace('"ready" hidden', '"ready"')
    own = 'game: {no_best: "<b>Rien</b>"}\nhelp: {move: "<b>{keys}</b>"}'
    site = themed(tmp_path, {"make.html": page, "words/fr.yaml": own}, "fr")
    page = visit(site.address("make/index.html"))
    page.wait_for_selector("#stage[aria-busy=false]")
    assert (page.inner_text("#best"), page.inner_text("#hint")) == ("<b>Rien</b>", "Indice")
    page.goto(site.address("instructions/index.html"))
    assert page.inner_text("td") == "<b>W A S D</b>"
    assert page.locator("td kbd").first.inner_text() == "W"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("game:\n  hnit: Clue", 'unknown key "game.hnit"; did you mean "?game.hint'),
        ("game:\n  best: Top {tiem}", "nothing to put in {tiem}"),
        ("game:\n  hint: Clue: here", "need quotes"),
        ("game:\n  hint: [Clue]", "must be a line of words"),
    ],
)
def test_a_slip_in_a_themes_words_is_named_with_its_line(tmp_path, text, problem):
    with pytest.raises(InputError, match=rf"en\.yaml\D+2\b.*{problem}"):
        themed(tmp_path, {"words/en.yaml": text})
