"""The values that put pictures and colours on a page: decorations, scenes, markers and colours."""

import re
from typing import Any

from mazebook.config.entry_values import read_art
from mazebook.config.names import MARKERS, bare, one_of
from mazebook.core.errors import InputError
from mazebook.core.files import Folder
from mazebook.core.geometry import Box
from mazebook.core.images.picture import IMAGE_ENDINGS
from mazebook.core.keys import keyed, scalar, several, text_of
from mazebook.core.values import parse_color, parse_flag, parse_length_pt, parse_number
from mazebook.maze.draw.colors import TRANSPARENT
from mazebook.maze.draw.look import Art, Markers, Scene

COLOR_KEYS = ("wall", "answer", "accent", "fill", "background")
MOST_DECORATIONS = 200
LEAST_MARKER_PT = 12
LEAST_SCENE_PERCENT = 10


def _parse_background(text: str) -> str:
    return TRANSPARENT if bare(text) in (TRANSPARENT, "none") else parse_color(text)


def read_colors(value: Any, folder: Folder) -> dict[str, str]:
    readers = dict.fromkeys(COLOR_KEYS, scalar(parse_color)) | {"background": scalar(_parse_background)}
    return keyed(value, folder, readers)


def _parse_marker_size(text: str) -> float:
    if (size_pt := parse_length_pt(text)) < LEAST_MARKER_PT:
        raise InputError(f'"{text}" is too small for a picture; write a length such as 3cm')
    return size_pt


def read_markers(value: Any, folder: Folder) -> Markers:
    if not isinstance(value, dict):
        return Markers(one_of("markers", MARKERS, {"false": "none"})(text_of(value)))  # type: ignore[arg-type]
    given = keyed(value, folder, {"start": read_art, "finish": read_art, "size": scalar(_parse_marker_size)})
    if given.keys() == {"size"}:
        raise InputError(
            "size is that of the pictures at the gates; add a start or a finish, such as start: 🐭"
        )
    return Markers("pictures", given.get("start"), given.get("finish"), given.get("size"))


def _decorations(value: Any, folder: Folder) -> list[Art]:
    """One emoji or image, a folder of images, or several emoji typed in a row."""
    name = text_of(value).strip()
    if bare(name) in ("none", "false"):
        return []
    if name.endswith(("/", "\\")) or folder.has_folder(name):
        files = folder.find(name, folder=True).iterdir()
        images = sorted(
            each.name for each in files if each.suffix.lower() in IMAGE_ENDINGS and each.name[0] != "."
        )
        if not images or len(images) > MOST_DECORATIONS:
            raise InputError(f'"{name}" has {len(images)} images; put from 1 to {MOST_DECORATIONS} in it')
        return [folder.picture(f"{name}/{image}") for image in images]
    if re.search("[a-zA-Z]", name):
        return [read_art(name, folder)]
    from emoji import emoji_list

    return [read_art(each, folder) for each in [found["emoji"] for found in emoji_list(name)] or [name]]


def read_decorations(value: Any, folder: Folder) -> tuple[Art, ...]:
    found: list[Art] = []

    def add(item: Any, folder: Folder) -> None:
        if len(found) <= MOST_DECORATIONS:  # or each further folder would be read before the refusal
            found.extend(_decorations(item, folder))

    several(add, may_be_empty=True)(value, folder)
    if len(found) > MOST_DECORATIONS:
        raise InputError(f"over the limit of {MOST_DECORATIONS} pictures; leave some out")
    return tuple(found)


def _read_box(value: Any, folder: Folder) -> Box:
    sides = several(scalar(lambda text: parse_number(text.removesuffix("%"), 0, 100)))(value, folder)
    if len(sides) != 4 or min(sides[2] - sides[0], sides[3] - sides[1]) < LEAST_SCENE_PERCENT:
        raise InputError(
            "a box is [left, top, right, bottom] in percent of the picture, and at least "
            f"{LEAST_SCENE_PERCENT}% each way; write, for example, [10, 20, 90, 80]"
        )
    return Box(*(side / 100 for side in sides))


def read_scene(value: Any, folder: Folder) -> Scene | None:
    if isinstance(value, str) and bare(value) in ("none", "false"):
        return None
    readers = {"image": lambda name, _: folder.picture(text_of(name)), "box": _read_box}
    given = keyed(value if isinstance(value, dict) else {"image": value}, folder, readers)
    if "image" not in given:
        raise InputError("the picture is not named; add image: scene.png")
    return Scene(given["image"], given.get("box", Box(0.12, 0.2, 0.88, 0.86)))


def parse_rotate(text: str) -> bool:
    try:
        return bare(text) == "auto" or parse_flag(text)
    except InputError:
        raise InputError(f'unknown value "{text}"; choose from false, auto') from None
