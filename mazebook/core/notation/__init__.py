"""A label may hold marks: LaTeX between dollar signs, `[clock 3:30]`, `[bar 3/4]` and `[sum 3 + 2 🍎]`."""

from mazebook.core.notation.marks import (
    has_marks,
    parse_label,
    plain,
    split_label,
    with_words_changed,
    words_of,
)

__all__ = ["has_marks", "parse_label", "plain", "split_label", "with_words_changed", "words_of"]
