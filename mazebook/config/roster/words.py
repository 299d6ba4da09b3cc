"""The words that class lists use for their columns, levels, titles and totals."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

Role = Literal["name", "first", "last", "nickname", "level", "id", "other"]
NAME_ROLES: tuple[Role, ...] = ("name", "first", "last", "nickname")

_PUPIL = (
    "students?|pupils?|child|children|kids?|learners?|participants?|alumn[oa]s?|estudiantes?|eleves?|enfants?"
    "|etudiante?s?|sch(?:u|ue)ler(?:s|in|innen)?|kind(?:er|es)?|leerling(?:en)?|alun[oa]s?|alunn[oaie]"
)
# "Legal first name of the pupil" is "first name". Lone letters come from "pupil's" and "alumno/a".
_FILLER = re.compile(rf"\b(?:{_PUPIL}|legal|official|your|of|the|and|de[ls]?|du|la|et|und|in|innen|[asly])\b")
_FIRST = "first(?:name)?s?|f(?:ore)?names?|givennames?|christianname|prenoms?|vornamen?|voornaam|imie|имя"
_LAST = (
    "last(?:name)?s?|l(?:ast)?initial|lastinitial|lname|surnames?|familyname|nomfamille"
    "|nachname|familienname|(?:primer|segundo)?apellidos?(?:[12]|paterno|materno)?"
    "|achternaam|cognome|sobrenome|nazwisko|фамилия"
)
_NAME = "names?|nombres?|noms?|namen|naam|nome|namn|navn"
_PART = f"(?:{_FIRST}|{_LAST}|{_NAME})"
_ROLES: dict[Role, str] = {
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
    "|notes?|notas?|comments?|score|phone|address|middle(?:name|initial)?|username|timestamp|school(?:name)?"
    "|(?:parent|guardian|mother|father|teacher|tutor|contact|class)(?:name|firstname|lastname|email)?",
}

_LEVEL_WORDS = {
    "beginner": "beginner principiante debutant anfanger anfaenger",
    "easy": "easy support facil facile leicht einfach",
    "medium": "medium core medio moyen mittel",
    "hard": "hard stretch dificil difficile schwer",
    "expert": "expert experto experte",
}
LEVELS = {word: level for level, words in _LEVEL_WORDS.items() for word in words.split()}
LEVEL_CHOICES = (*_LEVEL_WORDS, "support", "core", "stretch")
NO_LEVEL = ("", "any", "n a", "na", "none", "null")

_TITLE = re.compile(
    r"\b(?:class(?:e|es|list|room)?|clase|klasse(?:nliste)?|roster|register|grade|homeroom|kindergarten|school"
    r"|schule|grundschule|schuljahr|ecole|escuela|colegio|curso|teacher|lehrer(?:in)?|enseignante?|report"
    r"|group|groupe|grupo|gruppe|(?:year|room|period|term|table|section) \d+\w?|(?:19|20)\d\d"
    rf"|(?:{_PUPIL}|names?) list|list(?:e|a|ado)? (?:of|des?|der))\b"
)
_SUMMARY = re.compile(
    r"(?:(?:grand |sub ?)?totals?|totale|sum|summe|gesamt|insgesamt|anzahl|count|average|effectif)"
    rf"(?: (?:{_PUPIL}|number|of|de|d|rows|records|\d+))*"
    rf"|\d+ (?:{_PUPIL}|rows|records|names|total)\b.*|number of .*|page \d+.*|end of .*"
    r"|(?:printed|exported|generated|created|updated|last updated|source) .*"
)


def plain(text: str) -> str:
    """Lower-case words without accents or punctuation, for comparing."""
    letters = (each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return " ".join(re.findall(r"[^\W_]+", "".join(letters).casefold()))


@lru_cache(maxsize=4096)
def role_of(header: str) -> Role | None:
    """What a column with this header holds, if the header is a known one."""
    if header == "#":
        return "other"
    if len(header) > 60:
        return None
    words = plain(re.sub(r"\(.*\)", "", header))
    key = _FILLER.sub("", words).replace(" ", "")
    if not key:
        # "Student A" is somebody; "Student", "Student's" and "Alumno/a" are headers.
        bare = re.fullmatch(rf"(?:{_PUPIL})(?: s| in| innen)?|alumnos? as?", words)
        return "name" if bare else None
    if re.fullmatch(rf"(?:{_PUPIL}) ?(?:id|number|no|code|nummer)", words):
        return "id"
    for role, pattern in _ROLES.items():
        if any(re.fullmatch(pattern, form) for form in (key, words.replace(" ", ""))):
            return role
    glued = re.fullmatch(rf"(?:{_PUPIL})({_PART})", key)
    return role_of(glued[1]) if glued else None


def is_title(text: str) -> bool:
    return (
        text.startswith(("# ", "##", "//", "```")) or text.endswith(":") or bool(_TITLE.search(plain(text)))
    )


def is_summary(text: str) -> bool:
    return bool(_SUMMARY.fullmatch(plain(text[:200])))


def looks_like_name(text: str) -> bool:
    """Letters, and nothing that marks an address, a date, a code or a level."""
    has_letters = any(character.isalpha() for character in text)
    return has_letters and not re.search(r"[@\d]|://", text) and plain(text) not in LEVELS
