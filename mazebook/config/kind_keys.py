"""These entry keys each belong to one kind."""

from typing import Any

from mazebook.config.question_values import read_questions
from mazebook.config.rule_values import read_rule
from mazebook.core.keys import Field, Key
from mazebook.core.readers import named, ramped, turns, whole
from mazebook.kinds.quiz.questions import OPERATIONS
from mazebook.kinds.rule.criteria import FAMILIES
from mazebook.maze.shapes.reading import read_shape

PATHS = ("straight", "wave", "zigzag", "loops", "spiral")
GUIDES = ("dotted", "none")

OPTIONS: dict[str, dict[str, Key[Any]]] = {
    "reveal": {
        "picture": Key(
            turns(read_shape),
            "What the route draws.",
            form=Field("Hidden picture", control="shape", takes=("emoji", "picture")),
        )
    },
    "keys": {"keys": Key(turns(ramped(whole(1, 6))), "How many keys and doors there are.", default="3")},
    "floors": {"floors": Key(turns(ramped(whole(2, 6))), "How many floors there are.", default="2")},
    "which": {"starts": Key(turns(ramped(whole(2, 6))), "How many starts there are.", default="3")},
    "rule": {
        "rule": Key(
            turns(read_rule),
            "Which squares fit.",
            form=Field(main_part="numbers", is_open=True),
            lists={"number rules": (*FAMILIES, "multiples_of", "equals")},
        )
    },
    "quiz": {
        "questions": Key(
            turns(read_questions),
            "A kind of sum, or a file with questions of your own.",
            form=Field(control="questions", is_open=True),
            lists={"quiz sums": OPERATIONS},
        )
    },
    "trace": {
        "path": Key(
            turns(named("path", PATHS, {"loop": "loops"})),
            "The road to trace.",
            default="straight",
            form=Field("Road", swatch={"paper": "12x11cm", "theme": "kids", "age": "5"}, is_half=True),
            lists={"trace paths": PATHS},
        ),
        "guide": Key(
            turns(named("guide", GUIDES, {"false": "none", "dots": "dotted"})),
            "The line along the road.",
            default="dotted",
            form=Field(is_half=True),
            lists={"trace guides": GUIDES},
        ),
    },
}
