"""Each topic's plain text is worked out again here, in exact arithmetic that shares no code with it."""

import json
import re
from collections import Counter, defaultdict
from fractions import Fraction
from hashlib import sha256
from itertools import combinations, product
from math import floor, gcd, lcm
from operator import methodcaller
from statistics import mean

import pytest

from mazebook import InputError, make_maze
from mazebook.config.settings import Settings
from mazebook.core.notation import has_marks, plain
from mazebook.core.notation.layout import layouts
from mazebook.core.rng import stream
from mazebook.core.words import LANGUAGES
from mazebook.kinds.maths.topics import TOPICS
from mazebook.kinds.quiz.arrows import Manner, laid_out, lattice_of, route_lengths
from mazebook.kinds.quiz.dealing import dealt
from mazebook.kinds.quiz.options import QUESTIONS
from mazebook.kinds.quiz.questions import Sums
from mazebook.kinds.rule.options import RULE
from mazebook.kinds.rule.reading import named_squares

AGES = range(3, 15)
ARITHMETIC = ("negatives", "decimals", "fractions", "percentages", "powers", "order", "equations")
ARROWS = [laid_out(lattice_of(4, 5), route_lengths(20)[at], Manner(3, False), stream(at)) for at in (0, -1)]
STEPS = {"whole number": 1, "tenth": Fraction(1, 10), "hundredth": Fraction(1, 100)}


def value(text, unknown=None):
    """Return what an expression comes to. Times are in minutes, and money is in euros."""
    for pattern, meaning in (
        (r"(?<=\d) (?=\d{3}\b)|€| min", ""),
        (r"^(\d+) ([+−]) (\d+)%$", r"\1 \2 \3% of \1"),
        (r"(\d+) (\d+)/(\d+)", r"(\1+\2/\3)"),
        (r"([\dx?]+)/([\d?]+)", r"(\1/\2)"),
        (r"(\d+):0?(\d+)", r"(\1*60+\2)"),
        (r" h (?=\d)", "*60+"),
        (r" h\b", "*60"),
        (r"(\d)([x(])", r"\1*\2"),
        (r"√\(?(\d+)\)?", lambda found: str(round(int(found[1]) ** 0.5))),
        (r"[\d.]+", r"F('\g<0>')"),
    ):
        text = re.sub(pattern, meaning, text)
    for sign, meaning in zip("−×÷^%¢?", ("-", "*", "/", "**", "/100", "/100", "x"), strict=True):
        text = text.replace(sign, meaning)
    return eval(text.replace(" of ", "*"), {"F": Fraction, "x": unknown})


def is_right(question, answer):
    given, question = value(answer), question.removeprefix("Shaded? ")
    question = re.sub(r"(.*) after (.*)", r"\2 + \1", re.sub(r"(.*) before (.*)", r"\2 − \1", question))
    if not re.search(r"\d", question):
        return given == len(question)
    if "=" in question:
        left, right = question.split(" = ")
        return value(left, given) == value(right, given)
    if question.endswith(", ?"):
        a, b, c = map(value, question.split(", ")[:3])
        return b - a == c - b == given - c
    if found := re.fullmatch(r"Round (.*) to (?:the nearest (.*)|(\d) sig.*)", question):
        number = value(found[1])
        leading = max(each for each in range(-9, 9) if Fraction(10) ** each <= number)
        step = (
            Fraction(10) ** (leading + 1 - int(found[3]))
            if found[3]
            else STEPS.get(found[2]) or value(found[2])
        )
        return given == floor(number / step + Fraction(1, 2)) * step
    if found := re.fullmatch(r"From (.*) to (.*)", question):
        return given == value(found[2]) - value(found[1])
    if found := re.fullmatch(r"(\D+) of (\d+)(?: (?:and|÷) (\d+))?", question):
        a, b = int(found[2]), int(found[3] or 1)
        return (
            {
                "A factor": a % given == 0,
                "A multiple": given % a == 0,
                "A prime factor": a % given == 0 and sum(given % each == 0 for each in range(1, a + 1)) == 2,
                "HCF": given == gcd(a, b),
                "LCM": given == lcm(a, b),
                "Remainder": given == a % b,
            }[found[1]]
            if given
            else False
        )
    return (given - value(question)) % 720 == 0 if ":" in answer else given == value(question)


def asked(questions, age=None, most=None):
    """Return plain questions, each with its answers, of which the right one is first."""
    (read,) = QUESTIONS.parse(questions)
    read = read.for_age(age) if age else read
    chosen = map(read.at, read.dealt(most, stream("test")) if most else range(len(read)))
    return [(plain(text), [*map(plain, (right, *wrong))]) for text, right, wrong in chosen]


def assert_sound(questions):
    for question, answers in questions:
        assert [is_right(question, each) for each in answers] == [True] + [False] * (len(answers) - 1), (
            question
        )
        assert len({*map(value, answers)}) == len(answers) >= 4, question


@pytest.mark.parametrize("topic", TOPICS)
def test_only_the_right_answer_is_right_and_neither_rank_nor_length_shows_it(topic):
    tells = Counter()
    for age in AGES:
        assert_sound(questions := asked(topic, age, 24))
        assert len({answers[0] for _, answers in questions}) >= 3
        for _, (right, *wrong) in questions:
            assert max(map(len, (right, *wrong))) <= 8
            sides = Counter(value(each) > value(right) for each in wrong)
            tells["one side"] += len(sides) < 2
            pairs = [*combinations(map(len, wrong), 2)]
            tells["longest"] += sum(len(right) > max(pair) for pair in pairs) / len(pairs)
            tells["shortest"] += sum(len(right) < min(pair) for pair in pairs) / len(pairs)
    assert max(tells.values()) < 0.17 * 24 * len(AGES)


def sheets(questions, ages):
    """Yield the boxes of some sheets: each one's question, its wrong answers, and if the right one shows."""
    for age, (at, arrows) in product(ages, enumerate(ARROWS)):
        read, random = QUESTIONS.parse(questions)[0].for_age(age), stream("test", age, at)
        deck = [*map(read.at, read.dealt(60, random))]
        by_text = {each.text: each for each in deck}
        for cell, text, exits in dealt(arrows, deck, random):
            yield by_text[text], [each.answer for each in exits[cell in arrows.right :]], cell in arrows.right


@pytest.mark.parametrize("topic", TOPICS)
def test_a_sheet_offers_real_mistakes_and_no_way_of_guessing_pays(topic):
    are_real, wins = [], defaultdict(list)
    for question, wrong, has_right in sheets(topic, (6, 8, 10, 13)):
        are_real += (each in question.mistakes for each in wrong)
        answers = [*map(plain, (question.right, *wrong))]
        for mark, end in product((value, len, methodcaller("count", "−")), (min, max)):
            if has_right and wrong:
                marks = [*map(mark, answers)]
                wins[str(mark), end].append((marks[0] == end(marks)) / marks.count(end(marks)))
    assert mean(are_real) > 0.92
    assert max(map(mean, wins.values())) < 0.6


def test_a_product_of_negatives_is_offered_with_the_other_sign():
    boxes = [
        each for each in sheets("negatives", (12, 13, 14)) if re.fullmatch(r"\S+ [×÷] \S+", each[0].text)
    ]
    assert mean(-value(question.right) in map(value, wrong) for question, wrong, _ in boxes if wrong) > 0.8


@pytest.mark.parametrize(
    ("questions", "age", "line"),
    [
        ({"percentages": "increase"}, 13, r"\d+|(\d+ )?[+−] \d+% of \d+"),
        ("rounding", 10, r"(?=.)(Round [\d. ]+)?( ?to the nearest)?( ?(10+|whole number|tenth))?"),
        ({"time": "later"}, 9, r"(?=.)(\d+ min)? ?((after|before) [\d:]+)?"),
    ],
)
def test_a_question_breaks_only_where_it_reads_rightly(questions, age, line):
    read = QUESTIONS.parse(questions)[0].for_age(age)
    for text in (read.at(at).text for at in range(9)):
        ways = [each.before.lines for each in layouts(text, None, has_marks(text))]
        lines = {plain("".join(map(str, each))) for way in ways for each in way}
        assert len(ways) > 1
        assert [each for each in lines if not re.fullmatch(line, each)] == []


def test_the_topics_ask_what_they_always_have():
    pools = [[*Sums(topic, age=age).pools[0]] for topic in TOPICS for age in AGES]
    assert sha256(json.dumps(pools).encode()).hexdigest()[:12] == "3e7d0eb3d437"


@pytest.mark.parametrize("topic", ARITHMETIC)
def test_from_ten_up_the_usual_questions_are_bare_arithmetic(topic):
    for age in range(10, 15):
        questions = asked(topic, age)
        assert len(questions) >= 60
        for question, answers in questions:
            assert re.fullmatch(r"([\d. ()/+−×÷^]|% of )+|[\d /+−x]+ = [\d +−x]+", question)
            assert all(re.fullmatch(r"−?[\d.]+|(\d+ )?\d+/\d+", each) for each in answers)


@pytest.mark.parametrize("topic", [name for name in TOPICS if len(TOPICS[name].sorts) > 1])
def test_any_sort_can_be_asked_for_at_any_age(topic):
    for sort in TOPICS[topic].sorts:
        for age in (4, 14):
            read = Sums(topic, ask=(sort,), size=6).for_age(age)
            assert_sound((plain(a), [*map(plain, (b, *c))]) for a, b, c in map(read.at, range(len(read))))
            assert read.is_varied


@pytest.mark.parametrize(
    ("questions", "age", "question", "mistake"),
    [
        ({"fractions": {"ask": "add", "denominators": ["2", "3"]}}, 11, "1/2 + 1/3", "2/5"),
        ({"subtract": "29..31"}, 8, "31 − 29", "18"),
        ({"multiply": "6..8"}, 8, "7 × 8", "48"),
        ({"negatives": {"ask": "multiply", "up_to": "5"}}, 12, "(−3) × (−4)", "−12"),
        ({"time": {"minutes": "30"}}, 6, "3:00", "12:15"),
        ({"decimals": {"ask": "add", "up_to": "1"}}, 9, "0.7 + 0.5", "0.12"),
        ("powers", 10, "2^3", "6"),
        ({"add": "22..24"}, 7, "22 + 24", "56"),
        ({"add": "26..28"}, 7, "26 + 27", "43"),
        ({"money": {"ask": "change"}}, 8, "€5 − €4.30", "€1.30"),
        ({"order": {"ask": "no-brackets", "up_to": "5"}}, 8, "2 + 3 × 4", "20"),
    ],
)
def test_wrong_answers_are_the_mistakes_that_pupils_make(questions, age, question, mistake):
    assert mistake in dict(asked(questions, age))[question][1:]


@pytest.mark.parametrize(
    ("questions", "age", "pattern"),
    [
        ("multiply", 13, r"\d\d × \d\d"),
        ({"multiply": {"age": "7"}}, 13, r"\d+ × ([2-5]|10)"),
        ({"multiply": "7"}, 4, r"\d+ × 7"),
        ({"subtract": "0..2"}, 13, r"[12] − [01]"),
        ({"add": {"numbers": "15..24", "carry": "true"}}, 7, r"\d[1-9] \+ \d[1-9]"),
        ({"count": "10..12"}, 9, r"\D{10,12}"),
        ({"count": {"steps": "100"}}, 6, r"\d*0, \d+00, \d+00, \?"),
        ({"decimals": {"places": "3", "ask": "add"}}, 6, r".*\.\d{3}.*"),
        ({"fractions": {"denominators": "7"}}, 11, r"\d/7 . (\d/7|\d)"),
        ({"percentages": {"percents": ["1", "200"], "up_to": "999"}}, 11, r"(1|200)% of \d+"),
        ({"money": {"up_to": "100", "ask": "change"}}, 7, r"€\d+ − €\d\d?"),
        ({"time": {"minutes": "60"}}, 7, r"\d+:00"),
        ({"rounding": {"nearest": "0,01"}}, 13, r".* hundredth"),
        ({"factors": {"up_to": "24", "ask": "hcf"}}, 14, r"HCF of \d+ and (\d|1\d|2[0-4])"),
        ({"powers": {"bases": "28..30"}}, 9, r"(28|29|30)\^2.*"),
        ({"equations": {"negatives": "false", "ask": "brackets"}}, 14, r"\d\(x . \d\) = \d+"),
    ],
)
def test_options_are_kept_to(questions, age, pattern):
    assert_sound(found := asked(questions, age, 12))
    assert [question for question, _ in found if not re.fullmatch(pattern, question)] == []


def test_the_youngest_get_pictures():
    def labels(questions, age):
        read = QUESTIONS.parse(questions)[0].for_age(age)
        return [read.at(at).text for at in range(len(read))]

    for questions in "add", "subtract", {"add": "1..5"}:
        assert all(each.startswith("[sum") for each in labels(questions, 6))
        assert len({each[-2] for each in labels(questions, 6)}) > 10
        assert not any("[" in each for each in labels(questions, 7))
    assert not any("[" in each for each in labels({"add": {"pictures": "no"}}, 5))


def test_a_mix_shares_a_sheet_fairly_and_its_recipe_gives_it_again():
    mix = {"mix": [{"multiply": 7}, "equations", {"rounding": {"nearest": [0.1, 10]}}]}
    maze = make_maze(questions=mix, age=12, size="4x4")
    labels = maze._single.book.sheets[0].puzzle.labels
    assert all(4 <= sum(sign in each for each in labels) <= 6 for sign in ("× 7", "=", "Round"))
    assert make_maze(**json.loads(json.dumps(maze.recipe))) == maze


@pytest.mark.parametrize(
    ("keys", "label", "printed"),
    [
        ({}, "€5 − €1.20", "$5 − $1.20"),
        ({"signs": {"currency": "£"}}, "20¢ + 5¢", "20p + 5p"),
        ({"signs": {"currency": "kr", "decimal": ","}}, "20¢", "kr 0,20"),
        ({"language": "de"}, "3 × €1.20 ÷ 2", "3 · 1,20 € : 2"),
        ({"language": "de", "signs": {"times": "cross"}}, "3 × 2", "3 × 2"),
        ({"language": "fr", "signs": {"currency": "$"}}, "€3.50 + €4", "3,50 $ + 4 $"),
        ({"language": "fr"}, "From 9:05 to 9:40", "De 9 h 05 à 9 h 40"),
        ({"language": "es"}, "2.5% of 80", "2,5 % de 80"),
        ({"language": "es"}, "Round\xa0347 to\xa0the\xa0nearest 100", "Redondea 347 a las centenas"),
        ({"wording": {"ask_hcf": "GCF of"}}, "HCF of 8 and 12", "GCF of 8 and 12"),
    ],
)
def test_signs_follow_the_language_and_can_be_set(keys, label, printed):
    settings = Settings({name: Settings.KEYS[name].parse(each) for name, each in keys.items()})
    assert plain(settings.maths_signs.printed(label)) == printed


def test_no_english_is_left_in_another_language():
    signs = Settings({"language": "fr"}).maths_signs
    texts = {question for topic in TOPICS for age in (9, 11, 14) for question, _ in asked(topic, age, 24)}
    words = {word for text in texts for word in re.findall("[A-Za-z]{2,}", text)} - {"min", "multiple"}
    read = [Sums(topic, age=age) for topic in TOPICS for age in (9, 11, 14)]
    labels = (each.at(at).text for each in read for at in range(len(each)))
    assert {"Round", "HCF", "From", "of", "after", "Shaded"} <= words
    assert words.isdisjoint(word for each in labels for word in re.findall(r"\w+", signs.printed(each)))


@pytest.mark.parametrize(
    "keys", [{"questions": {"mix": ["money", "rounding", "decimals"]}}, {"rule": {"money": 5}}]
)
def test_signs_change_the_labels_and_nothing_else(keys):
    made = [make_maze(**keys, age=11, language=each) for each in ("en", "de")]
    english, german = (each._single.book.sheets[0].puzzle.labels for each in made)
    assert english != german
    assert made[0].id == made[1].id
    digits = ([re.sub(r"nearest.*|\D", "", label) for label in each] for each in (english, german))
    assert next(digits) == next(digits)


RULES = [
    ({"equals": "1/2"}, lambda label: value(label) == Fraction(1, 2)),
    ({"equals": "35 %"}, lambda label: value(label) == Fraction(7, 20)),
    ({"equals": "5/3"}, lambda label: value(label) == Fraction(5, 3)),
    ({"equals": "-3"}, lambda label: value(label) == -3),
    ({"equals": "24", "using": ["multiply", "divide"]}, lambda label: value(label) == 24),
    ({"money": "0.20"}, lambda label: value(label) == Fraction(1, 5)),
    ({"money": "£1"}, lambda label: value(label) == 1),
    ({"money": "7,50"}, lambda label: value(label) == Fraction(15, 2)),
    ({"factors_of": "36"}, lambda label: 36 % value(label) == 0),
    ({"rounds_to": "100", "nearest": "10"}, lambda label: 95 <= value(label) < 105),
    ({"rounds_to": "2.5"}, lambda label: Fraction("2.45") <= value(label) < Fraction("2.55")),
    ({"time": "15:35"}, "3:35".__eq__),
    ({"time": "quarter to"}, lambda label: label.endswith(":45")),
    ({"time": "o'clock"}, lambda label: label.endswith(":00")),
]


@pytest.mark.parametrize(("keys", "fits"), RULES)
def test_a_rule_s_items_fit_its_misses_do_not_and_the_proof_reads_them_so(keys, fits):
    for age, language, currency in zip((4, 9, 11, 14), LANGUAGES, ("£", "kr", "$", "€"), strict=True):
        settings = Settings({"language": language, "signs": {"currency": currency}})
        rule = RULE.parse(keys)[0].for_age(age).with_signs(settings.maths_signs)
        wrong = [miss.text for each in rule.fitting for miss in rule.misses(each)[:2]]
        assert len(rule.fitting) >= 3
        assert all(fits(plain(each)) for each in rule.fitting)
        assert not any(fits(plain(each)) for each in wrong)
        name, it = rule.phrase
        instruction = settings.words["rule"].replace("{what}", settings.words[name].replace("{it}", it))
        labels = [*map(rule.printed, (*rule.fitting, *wrong))]
        assert named_squares(instruction, labels) == [set(range(len(rule.fitting)))]
        assert RULE.parse(json.loads(json.dumps(rule.written), parse_int=str))[0].fitting == rule.fitting


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"questions": "fraction"}, 'did you mean "fractions"'),
        ({"questions": {"fractions": "ad"}}, 'did you mean "add"'),
        ({"questions": {"mix": ["add", "words.csv"]}}, 'unknown topic "words.csv"'),
        ({"questions": {"mix": []}}, "the list is empty"),
        ({"questions": {"mix": ["add"] * 21}}, "over the limit of 20"),
        ({"questions": {"mix": [{"mix": ["add"]}]}}, 'unknown key "mix"'),
        ({"questions": {"fractions": {"denominators": 13}}}, "denominators: .*from 2 to 12"),
        ({"questions": {"time": {"minutes": 7}}}, "choose from 60, 30, 15, 5, 1"),
        ({"questions": {"add": {"numbers": "1..4", "carry": True}}}, "too few different questions"),
        ({"questions": {"multiply": {"numbers": "1..4", "tables": 2}}}, "tables: .*remove one"),
        ({"questions": "money", "signs": {"currency": "<b>"}}, "is not a currency"),
        ({"rule": {"equals": "1/0"}}, "such as 1/2"),
        ({"rule": {"equals": "1/2", "using": "add"}}, 'no use for "using"'),
        ({"rule": {"rounds_to": 55, "nearest": 10}}, "nothing rounds to 55"),
        ({"rule": {"factors_of": 7}}, "fewer than 3"),
        ({"rule": {"time": "3:33"}}, "no time for a clock"),
        ({"rule": {"money": 1, "factors_of": 8}}, "not one rule"),
    ],
)
def test_what_cannot_be_asked_is_refused(keys, message):
    with pytest.raises(InputError, match=message):
        make_maze(**keys)
