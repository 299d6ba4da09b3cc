"""The words that are printed with a puzzle and with its key."""

from mazebook.book.orders import Order, named
from mazebook.config.settings import Settings
from mazebook.config.wording import filled
from mazebook.kinds.registry import kind_of


def _filled_in(text: str, order: Order) -> str:
    text = filled(text, number=order.packet[0] if order.pupil else order.number)
    return named(text, order.pupil) if order.pupil else text


def title_of(order: Order, settings: Settings) -> str:
    usual = settings.title if settings.is_worksheets and settings.title else settings.words["maze"]
    return _filled_in(order.title or usual, order)


def text_of(order: Order, settings: Settings) -> str:
    """The author's line, and under it the instruction of a kind that needs one."""
    key = kind_of(order.recipe).instruction
    return _filled_in("\n".join(filter(None, (order.text, key and settings.words[key]))), order)


def caption_of(order: Order, settings: Settings) -> str:
    """Over its key."""
    if order.pupil:
        return order.pupil.name + (f" ({order.packet[0]})" if order.packet[1] > 1 else "")
    return _filled_in(settings.words["maze"], order)


def shows_grade(order: Order, settings: Settings) -> bool:
    """Pupils' sheets must look alike, so they show no level."""
    return settings.stars and not order.pupil
