"""The words that class lists use for their columns and levels."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from mazebook.config.roster.languages import Heading, heading_of
from mazebook.core.tables import plain

Role = Literal["name", "first", "last", "nickname", "level", "id", "other"]
NAME_ROLES: tuple[Role, ...] = ("name", "first", "last", "nickname")

PUPIL = (
    "students?|pupils?|child|children|kids?|learners?|participants?|alumn[oa]s?|estudiantes?|eleves?|enfants?"
    "|etudiante?s?|sch(?:u|ue)ler(?:s|in|innen)?|kind(?:er|es)?|leerling(?:en)?|alun[oa]s?|alunn[oaie]"
)
# "Legal first name of the pupil" is "first name". Lone letters come from "pupil's" and "alumno/a".
FILLER = re.compile(rf"\b(?:{PUPIL}|legal|official|your|of|the|and|de[ls]?|du|la|et|und|in|innen|[asly])\b")
_FIRST = "first(?:name)?s?|f(?:ore)?names?|givennames?|christianname|prenoms?|vornamen?|voornaam|imie|имя"
_LAST = (
    "last(?:name)?s?|l(?:ast)?initial|lastinitial|lname|surnames?|familyname|nomfamille"
    "|nachname|familienname|(?:primer|segundo)?apellidos?(?:[12]|paterno|materno)?"
    "|achternaam|cognome|sobrenome|nazwisko|фамилия"
)
_NAME = "names?|nombres?|noms?|namen|naam|nome|namn|navn"
_PART = f"(?:{_FIRST}|{_LAST}|{_NAME})"
_FAMILY_THEN_GIVEN = f"(?:{_LAST})(?:{_FIRST}|{_NAME})|(?:{_NAME})(?:{_FIRST})"
_BARE_PUPIL = f"(?:{PUPIL})(?: s| in| innen)?|alumnos? as?"
_PUPIL_ID = f"(?:{PUPIL}) ?(?:id|number|no|code|nummer)"
# Seeds depend on these, so a new header belongs in `languages`.
ROLES: dict[Role, str] = {
    "first": _FIRST,
    "last": _LAST,
    "name": f"{_NAME}|{_PART}{{2}}|(?:full|display|complete)name|nombrecompleto|nomcomplet|vollstandigername"
    "|vornachname|фио|姓名|氏名|名前|이름|الاسم",
    "nickname": "nickname|preferred(?:first)?name|knownas|rufname|apodo|surnom",
    "level": "(?:maze|ability|difficulty)?levels?|(?:maze)?difficulty|nivel|dificultad|niveau|difficulte"
    "|schwierigkeit(?:sgrad|sstufe)?|stufe",
    "id": "(?:pupil|student|sis|user)?id|idnumber|identifier|identifiant|upn"
    "|admissionn(?:o|umber)|matricul[ae]",
    "other": "no?|nr|num|number|numero|nummer|rollno|e?mail(?:address|adresse)?|correo(?:electronico)?"
    "|courriel|dob|birthday|birthdate|date(?:birth|naissance)?|fechanacimiento|geburtsdatum"
    "|age|edad|alter|gender|sexe?o?|geschlecht"
    "|class|classe|clase|klasse|grade|year|form|group|groupe|grupo|gruppe|curso|room|homeroom|house"
    "|include|notes?|notas?|comments?|score|phone|address|middle(?:name|initial)?|username|timestamp|school(?:name)?"
    "|(?:parent|guardian|mother|father|teacher|tutor|contact|class)(?:name|firstname|lastname|email)?",
}

_LEVEL_WORDS = {
    "beginner": "beginner principiante debutant anfanger anfaenger",
    "easy": "easy support facil facile leicht einfach",
    "medium": "medium core medio moyen mittel",
    "hard": "hard stretch challenge dificil difficile schwer",
    "expert": "expert experto experte",
}
LEVELS = {word: level for level, words in _LEVEL_WORDS.items() for word in words.split()}
LEVEL_CHOICES = (*_LEVEL_WORDS, "support", "core", "stretch", "challenge")
COLORS = (
    "red|orange|yellow|green|blue|purple|pink|gold|silver|bronze|rojo|amarillo|verde|azul"
    "|rouge|jaune|vert|bleu|rot|gelb|grun|blau"
)
MOST_GROUPS = 6
NO_LEVEL = ("", "any", "n a", "na", "none", "null")

# Header words that people are called. An accent tells "Név" and "Họ" from Nev and Ho.
_ALSO_NAMES = re.compile(
    "ad|adi|ho|ten|van|vân|nev|neve|ime|nimi|jina|suna|emri|emer|ismi|zak|żak|žák|zaka|diak|murid|성|أسماء"
)
USUAL_HEADER = "child|kid|kind(?:er)?|first|last|student|sch(?:u|ü|ue)ler"
_IDEOGRAPHS = re.compile("[\u3040-\u9fff\uac00-\ud7a3]")


@lru_cache(maxsize=4096)
def role_of(header: str) -> Role | None:
    """What a column with this header holds, if the header is a known one."""
    if (role := basic_role_of(header)) or len(header) > 60:
        return role
    if heading := heading_of(header):
        return heading.part
    # A list in two languages has headers such as "Ism / Name".
    halves = [heading_of(half) or basic_role_of(half) for half in header.split("/")]
    roles = [half.part if isinstance(half, Heading) else half for half in halves]
    return roles[0] if len(roles) == 2 and all(role in NAME_ROLES for role in roles) else None


def basic_role_of(header: str) -> Role | None:
    if header == "#":
        return "other"
    if len(header) > 60:
        return None
    words = plain(re.sub(r"\(.*\)", "", header))
    key = FILLER.sub("", words).replace(" ", "")
    if not key:
        # "Student A" is somebody; "Student", "Student's" and "Alumno/a" are headers.
        bare = re.fullmatch(_BARE_PUPIL, words)
        return "name" if bare else None
    if re.fullmatch(_PUPIL_ID, words):
        return "id"
    for role, pattern in ROLES.items():
        if any(re.fullmatch(pattern, form) for form in (key, words.replace(" ", ""))):
            return role
    glued = re.fullmatch(rf"(?:{PUPIL})({_PART})", key)
    return basic_role_of(glued[1]) if glued else None


def opens_with_family(header: str) -> bool:
    """Whether the whole names under this header are written family name first, as "Surname Forename" says."""
    key = FILLER.sub("", plain(header)).replace(" ", "")
    if re.fullmatch(_FAMILY_THEN_GIVEN, key):
        # "Last name" and "Name (first)" are made of the same words, and mean one part.
        return basic_role_of(header) == "name" and key != "namefirst"
    heading = heading_of(header)
    return bool(
        heading and heading.part == "name" and heading.family_first and not _IDEOGRAPHS.search(header)
    )


def role_patterns() -> list[tuple[str, str]]:
    """The gallery's script tries these on a header in turn. A "turned" name opens with the family name."""
    parts = [(role, f"(?:{PUPIL})?(?:{ROLES[role]})") for role in ("first", "last")]
    wholes = [("turned", f"{_FAMILY_THEN_GIVEN}|фио"), ("name", f"{_BARE_PUPIL}|(?:{PUPIL})(?:{_NAME})")]
    return [("id", _PUPIL_ID), *parts, *wholes, *ROLES.items()]


def is_also_a_name(header: str) -> bool:
    return bool(_ALSO_NAMES.fullmatch(header.lower())) or is_usual_header(header)


def is_usual_header(header: str) -> bool:
    """Whether this is a family name that is met far more often as a header."""
    return bool(re.fullmatch(USUAL_HEADER, header.lower()))


def looks_like_name(text: str) -> bool:
    """Letters, and nothing that marks an address, a date, a code or a level."""
    has_letters = any(character.isalpha() for character in text)
    return has_letters and not re.search(r"[@\d]|://", text) and plain(text) not in LEVELS


def is_group(values: Sequence[str]) -> bool:
    """Whether these are more like the names of groups than of people: colours, or a few that come again."""
    are_colors = all(re.fullmatch(COLORS, plain(each)) for each in values)
    return len(values) > 1 and (
        are_colors or len({*map(plain, values)}) <= min(2 * len(values) / 3, MOST_GROUPS)
    )
