"""The words on a sheet and over its answer key are known before its puzzle is made."""

import re
from dataclasses import dataclass

from mazebook.book.spec import PuzzleSpec
from mazebook.config.settings import Settings
from mazebook.core.placeholders import filled
from mazebook.kinds.registry import kind_of
from mazebook.maze.making.levels import FIENDISH, LEVELS
from mazebook.maze.worlds.world import said

WALL_PAPER_PT = 790
"""Tabloid and A3 paper are just over this across."""


@dataclass(frozen=True, eq=False)
class SheetText:
    """This gives a spec's words with their placeholders filled in, for the layout and the templates."""

    spec: PuzzleSpec
    settings: Settings

    @property
    def number(self) -> int:
        return self.spec.number

    @property
    def title(self) -> str:
        return self._filled(self._written_title)

    @property
    def shown_number(self) -> int | None:
        """Return the number to print before the title, unless the title has it.

        A number in a title that all sheets share, such as "Year 1", does not lead to the answer key.
        """
        if self.settings.is_worksheets and self.settings.answers == "none":
            return None
        numbering = self.spec.numbering
        is_own = "{number}" in self._written_title.lower() or not numbering.shares_title
        return None if is_own and _has_number(self.title, numbering.tag) else numbering.tag

    @property
    def instruction(self) -> str:
        """Return the rule of a kind that needs one, unless the author's text replaces it."""
        spec, settings, kind = self.spec, self.settings, kind_of(self.spec.recipe)
        words = {**settings.words, **kind.words_in(spec.look.scenario, settings.language), **settings.wording}
        return self._filled(kind.instruction(spec.recipe, words, spec.heading.text))

    @property
    def text(self) -> str:
        """Return the author's text, with the instruction under it."""
        return "\n".join(filter(None, (self._filled(self.spec.heading.text) or self._task, self.instruction)))

    @property
    def _task(self) -> str:
        """Return the task that a world sets, if the puzzle is in one. A low slot has only the title."""
        scenario = self.spec.look.scenario
        is_cramped = self.spec.per_page in (3, 6, 9)
        if not scenario.world.name or kind_of(self.spec.recipe).sets_task or is_cramped:
            return ""
        return said(scenario.story.text, self.settings.language) or self.settings.words["world_task"]

    @property
    def is_in_a_world(self) -> bool:
        return bool(self.spec.look.scenario.world.name or self.spec.look.scenery)

    @property
    def is_for_a_wall(self) -> bool:
        """Say whether it is one maze alone on large paper, which has no number and no stars to hang with."""
        settings, first = self.settings, self.settings.entries[0]
        is_alone = settings.answers == "none" and len(settings.entries) == first.count == first.copies == 1
        return is_alone and min(settings.paper.width_pt, settings.paper.height_pt) >= WALL_PAPER_PT

    @property
    def is_poster(self) -> bool:
        """Say whether the heading stands on a sign in the middle of a world's sky."""
        return self.is_in_a_world and self.spec.per_page == 1 and not self.spec.look.text_size_pt

    @property
    def trail_prompt(self) -> str:
        """Return the line over the trail's boxes. If loops lead round the labels, it says which way to go."""
        if not self.spec.trail:
            return ""
        recipe = self.spec.recipe
        if kind_of(recipe).trail_of(recipe):
            return self.settings.words["secret"]
        return self.settings.words["trail_shortest" if recipe.braid and not recipe.one_route else "trail"]

    @property
    def caption(self) -> str:
        """Return the line over the answer key."""
        spec, settings = self.spec, self.settings
        if sharers := spec.numbering.sharers:
            groups = {
                each.level_name: each.handout.group for each in (*sharers[::-1], spec) if each.handout.group
            }
            return ", ".join(groups.values()) or settings.words["everyone"]
        if spec.pupil:
            # With "answers: after" the answer key is on the back of the pupil's own sheet.
            shows_level = spec.handout.group and (spec.pile or settings.answers != "after")
            return f"{tagged_name(spec)} · {spec.handout.group}" if shows_level else tagged_name(spec)
        caption = self._filled(settings.words["maze"])
        return caption if _has_number(caption, spec.number) else f"{caption} {spec.number}"

    @property
    def names(self) -> str:
        """Return the pupils who share the answer key, if there are several."""
        sharers = self.spec.numbering.sharers
        return ", ".join(map(tagged_name, (self.spec, *sharers))) if sharers else ""

    @property
    def shows_grade(self) -> bool:
        """Say whether the sheet has stars. Pupils' sheets must look alike, so they have none."""
        return bool(self.settings.stars) and not self.spec.pupil

    @property
    def possible_words(self) -> list[str]:
        """Return each word that may come beside the stars. Which one does depends on the finished puzzle."""
        if self.spec.heading.word:
            return [self.spec.heading.word]
        if self.spec.difficulty == "any":
            return []
        return [self.settings.words[level] for level in (*LEVELS, FIENDISH)]

    @property
    def _written_title(self) -> str:
        settings = self.settings
        usual = said(self.spec.look.scenario.story.title, settings.language) or settings.words["maze"]
        if settings.is_worksheets and settings.title:
            usual = settings.title
        return self.spec.heading.title or usual

    def _filled(self, text: str) -> str:
        if pupil := self.spec.pupil:
            return filled(text, **{**pupil.marks, "number": self.spec.handout.sheet_number})
        return filled(text, number=self.number)


def _has_number(text: str, number: int | None) -> bool:
    return str(number) in re.findall(r"\d+", text)


def tagged_name(spec: PuzzleSpec) -> str:
    """Return the pupil's name, with the number that their sheet has if it is not the only one to bear it."""
    name, tag = spec.pupil.name if spec.pupil else "", spec.numbering.tag
    return f"{name} ({tag})" if tag else name
