"""The words that are printed with a puzzle and with its key."""

import re

from mazebook.book.spec import Order
from mazebook.config.settings import Settings
from mazebook.core.placeholders import filled
from mazebook.kinds.registry import kind_of


def _filled_in(text: str, order: Order) -> str:
    own = order.pupil.marks if order.pupil else {}
    return filled(text, **{**own, "number": order.packet[0] if order.pupil else order.number})


def _title_as_written(order: Order, settings: Settings) -> str:
    usual = settings.title if settings.is_worksheets and settings.title else settings.words["maze"]
    return order.title or usual


def title_of(order: Order, settings: Settings) -> str:
    return _filled_in(_title_as_written(order, settings), order)


def _has_number(text: str, number: int | None) -> bool:
    return str(number) in re.findall(r"\d+", text)


def number_before_title(order: Order, settings: Settings) -> int | None:
    """The number that leads to the key, unless the title has it. One that all share, as "Year 1", has not."""
    if settings.is_worksheets and settings.answers == "none":
        return None
    is_own = "{number}" in _title_as_written(order, settings).lower() or not order.shares_title
    return None if is_own and _has_number(title_of(order, settings), order.tag) else order.tag


def instruction_of(order: Order, settings: Settings) -> str:
    """The rule of a kind that needs one, unless the author's line stands in for it."""
    return _filled_in(
        kind_of(order.recipe).instruction(order.recipe, settings.words, bool(order.text)), order
    )


def text_of(order: Order, settings: Settings) -> str:
    """The author's line, and under it the instruction."""
    return "\n".join(filter(None, (_filled_in(order.text, order), instruction_of(order, settings))))


def trail_prompt_of(order: Order, settings: Settings) -> str:
    """Where loops can lead round the labels, the line must say which way has them."""
    if not order.trail:
        return ""
    return settings.words["trail_shortest" if order.recipe.braid and not order.recipe.one_route else "trail"]


def _tagged_name(order: Order) -> str:
    return (order.pupil.name if order.pupil else "") + f" ({order.tag})" * bool(order.tag)


def names_of(order: Order) -> str:
    """Under the caption of a key that several pupils share."""
    return ", ".join(map(_tagged_name, (order, *order.sharers))) if order.sharers else ""


def caption_of(order: Order, settings: Settings) -> str:
    """Over its key."""
    if order.sharers:
        groups = {each.level_key: each.group for each in (*order.sharers[::-1], order) if each.group}
        return ", ".join(groups.values()) or settings.words["everyone"]
    if order.pupil:
        # With "answers: after" the key is on the back of the pupil's own sheet.
        shows_level = order.group and (order.pile or settings.answers != "after")
        return _tagged_name(order) + f" · {order.group}" * bool(shows_level)
    caption = _filled_in(settings.words["maze"], order)
    return caption if _has_number(caption, order.number) else f"{caption} {order.number}"


def shows_grade(order: Order, settings: Settings) -> bool:
    """Pupils' sheets must look alike, so they show no level."""
    return bool(settings.stars) and not order.pupil
