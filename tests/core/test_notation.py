"""Marks are found, typed as plain text, and refused if they are wrong."""

import random
import re
from fractions import Fraction

import pytest

from mazebook import InputError
from mazebook.core.notation import has_marks, plain, split_label, words_of


@pytest.mark.parametrize(
    ("label", "typed"),
    [
        (r"$\frac{3}{4}+\frac18$", "3/4 + 1/8"),
        (r"$-1\frac{1}{2}$", "−1 1/2"),
        (r"3$\frac12$ or $1 1/2$", "3 1/2 or 1 1/2"),
        (r"$(-3)\times4$", "(−3) × 4"),
        (r"$2^3 – 10^{-2}$", "2^3 − 10^(−2)"),
        (r"$ 2x+3=11 $", "2x + 3 = 11"),
        (r"$25% \text{ of } 80$", "25% of 80"),
        (r"\(\frac{1}{2}x <= \sqrt[3]{27}\)", "(1/2)x ≤ ∛27"),
        (r"$$\theta = 90^\circ$$", "θ = 90°"),
        (r"H$_2$O", "H_2O"),
        (r"$(3, 4)$ and $0{,}5 + 3,5$", "(3, 4) and 0,5 + 3,5"),
        (r"A $2 pen and $\frac12$ of \$8", "A $2 pen and 1/2 of $8"),
        ("[clock 15.05] [bar 1 1/4]", "3:05 5/4"),
        ("[sum 5 - 2 🍎] = ?", "5 − 2 = ?"),
    ],
)
def test_a_label_is_typed_as_a_person_would(label, typed):
    assert plain(label) == typed


@pytest.mark.parametrize(
    "text",
    [
        "$3 + $4",
        "US$5 or $6",
        "$3+$4",
        "5$+3$",
        "5 $ + 3 $",
        "$1.50/$3",
        "$A$1:$B$2",
        r"C:\temp",
        "[sum of all]",
    ],
)
def test_prices_and_their_like_stay_text(text):
    assert not has_marks(text)
    assert plain(text) == text


@pytest.mark.parametrize(
    ("label", "cure"),
    [
        (r"$\frak{1}{2}\foo$", r"use commands such as \frac"),
        (r"$\frac{1}$", "each command its parts"),
        (r"$\frac{}{2}$", r"write \square"),
        (r"$\frac{1}{2}", "no $ on each side"),
        (r"$frac{1}{2}$", r"write \frac"),
        ("$2^10$", "write ^{10}"),
        (r"$\sqrt(9)$", "curly brackets"),
        (r"$25\% of 80$", r"write \text{ of }"),
        (r"$a\\b$", "two formulas"),
        (r"$\binom{4}{2}$", "cannot be printed"),
        (r"$\def\a{\a\a}\a$", "leave it out"),
        ("$" + r"\sqrt{" * 5 + "2" + "}" * 5 + "$", "more simply"),
        ("$" + "(" * 140 + "2" + ")" * 140 + "$", "more simply"),
        ("$" + "x+" * 200 + "1$", "shorten it"),
        ("$🍎^2$", "outside the dollar signs"),
        ("[clock 25:99]", "[clock 3:05]"),
        ("[clock 3:30", "put ] after it"),
        ("[bar 7/0]", "[bar 3/4]"),
        ("[bar 99/2]", "at most 4"),
        ("[sum 3 + 2]", "one emoji"),
        ("[sum 2 − 3 🍎]", "larger number first"),
    ],
)
def test_a_wrong_mark_is_refused_with_a_cure(label, cure):
    with pytest.raises(InputError, match=re.escape(cure)):
        plain(label)


def test_the_plain_text_of_a_sum_has_the_sums_value():
    draw = random.Random(1)

    def made(depth):
        if not depth or draw.random() < 0.2:
            whole, top, bottom = (draw.randint(1, 12) for _ in range(3))
            mixed = rf"{whole}\frac{{{top}}}{{{bottom}}}", whole + Fraction(top, bottom)
            return draw.choice([(str(whole), Fraction(whole)), mixed])
        (a, x), (b, y) = made(depth - 1), made(depth - 1)
        forms = [
            (f"{a} + {b}", x + y),
            (rf"\frac{{{a}}}{{{b}}}", x / y),
            (rf"({a}) \div \frac{{{b}}}{{7}}", x / (y / 7)),
            (rf"\frac{{{a}}}{{3}}^{{-2}}", (x / 3) ** -2),
            (rf"({a}) \times \left({b}\right)^2", x * y**2),
        ]
        return draw.choice(forms)

    for latex, value in (made(2) for _ in range(200)):
        text = re.sub(r"(\d+) (\d+/\d+)", r"(\1+\2)", plain(f"${latex}$")).replace("^", "**")
        assert eval(re.sub(r"\d+", r"Fraction(\g<0>)", text.translate(str.maketrans("−×÷", "-*/")))) == value


def test_what_is_within_a_mark_is_neither_a_placeholder_nor_a_separator():
    assert words_of(r"{name} $\frac{a}{b}$").split() == ["{name}"]
    assert split_label("$|x|$|[bar 1/2]|3", r"\|") == ["$|x|$", "[bar 1/2]", "3"]
