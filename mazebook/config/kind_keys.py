"""The entry keys that belong to one kind. Each goes into `Recipe.own`, the seed and the manifest."""

from functools import partial
from typing import Annotated

from mazebook.config import names
from mazebook.config.entry_values import SHAPE_SCHEMA, read_shape
from mazebook.config.question_values import QUESTIONS_SCHEMA, read_questions
from mazebook.config.rule_values import RULE_SCHEMA, read_rule
from mazebook.core.keys import NUMBER, Key, Model, choice, limited_turns, ramped, scalar
from mazebook.core.values import Ramp, parse_whole
from mazebook.maze.making.recipe import Compound
from mazebook.maze.shapes.shape import Shape

PATHS = ("straight", "wave", "zigzag", "loops", "spiral")
GUIDES = ("dotted", "none")


def _how_many(least: int, most: int, description: str) -> Key:
    return limited_turns(ramped(partial(parse_whole, least=least, most=most)), NUMBER, description)


def _named(what: str, known: tuple[str, ...], description: str, **aliases: str) -> Key:
    return limited_turns(scalar(names.one_of(what, known, aliases)), choice(known), description)


class KindKeys(Model):
    picture: Annotated[
        tuple[Shape, ...], limited_turns(read_shape, SHAPE_SCHEMA, "What the route draws.")
    ] = ()
    keys: Annotated[tuple[Ramp[int], ...], _how_many(1, 6, "How many keys and doors.")] = (Ramp(3, 3),)
    floors: Annotated[tuple[Ramp[int], ...], _how_many(2, 6, "How many floors.")] = (Ramp(2, 2),)
    starts: Annotated[tuple[Ramp[int], ...], _how_many(2, 6, "How many starts.")] = (Ramp(3, 3),)
    rule: Annotated[tuple[Compound, ...], limited_turns(read_rule, RULE_SCHEMA, "Which squares fit.")] = ()
    questions: Annotated[
        tuple[Compound, ...], limited_turns(read_questions, QUESTIONS_SCHEMA, "Sums, or a file of questions.")
    ] = ()
    path: Annotated[tuple[str, ...], _named("path", PATHS, "The road to trace.", loop="loops")] = PATHS[:1]
    guide: Annotated[
        tuple[str, ...], _named("guide", GUIDES, "The line along the road.", false="none", dots="dotted")
    ] = GUIDES[:1]
