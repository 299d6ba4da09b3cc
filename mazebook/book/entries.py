"""What an entry orders at one of its positions."""

from dataclasses import replace

from mazebook.book.spec import Insert, Order
from mazebook.config.ages import AGES
from mazebook.config.entry import Entry
from mazebook.config.recipes import Position, recipe_at
from mazebook.config.seeds import seed_at
from mazebook.core.rng import derive
from mazebook.maze.draw.look import Look, Markers


def inserts(index: int, entry: Entry) -> list[Order | Insert]:
    return [
        Insert(index, content, None if at else entry.chapter, Position(at, 1).turn(entry.frame))
        for at, content in enumerate(entry.page)
    ]


def rerolled(seed: str, entry: Entry, reroll_at: int) -> str:
    times = entry.reroll.count(reroll_at)
    return derive(seed, "reroll", times) if times else seed


def order_at(index: int, entry: Entry, entry_seed: str, position: Position, look: Look) -> Order:
    entry = entry.at(position.at)
    age = position.whole(entry.age)
    seed, page = seed_at(entry, entry_seed, position.at), Position(entry.page_at(position.at), position.total)
    return Order(
        entry=index,
        number=0,
        recipe=recipe_at(entry, position, rerolled(seed, entry, position.at + 1)),
        seed_before_reroll=seed,
        reroll_at=position.at + 1,
        look=replace(
            look,
            style=position.turn(entry.style) or look.style,
            markers=position.turn(entry.markers) or Markers(),
            palette=look.palette.recolored(colors)
            if (colors := position.turn(entry.colors))
            else look.palette,
            text_size_pt=max(look.text_size_pt, position.turn(entry.text_size) or 0),
            art=bool(position.turn(entry.art)),
            rotate=bool(position.turn(entry.rotate)),
            decorations=entry.decorate,
            scene=position.turn(entry.scene),
            wall_pt=position.number(entry.wall) or (AGES[age].wall_pt if age else None),
        ),
        title=position.turn(entry.title) or "",
        text=position.turn(entry.text) or "",
        level=position.turn(entry.level) or "",
        chapter=None if position.at else entry.chapter,
        per_page=page.turn(entry.per_page) or 1,
        frame=page.turn(entry.frame),
        trail=position.turn(entry.trail),
        grades_decoys=entry.decoys == "graded",
        corridor_pt=position.number(entry.corridor),
        age=age,
        fit=entry.fit,
        sized_by_age=bool(age and not entry.size and not entry.corridor),
    )
