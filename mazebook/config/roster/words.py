"""Class lists use these words for their columns and levels, and where a pupil's name would be."""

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
    ""
    ""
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
    """Return what a column with this header holds, if the header is a known one."""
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
    """Say whether this header puts the family name first, as "Surname Forename" does."""
    key = FILLER.sub("", plain(header)).replace(" ", "")
    if re.fullmatch(_FAMILY_THEN_GIVEN, key):
        # "Last name" and "Name (first)" are made of the same words, and mean one part.
        return basic_role_of(header) == "name" and key != "namefirst"
    heading = heading_of(header)
    return bool(
        heading and heading.part == "name" and heading.family_first and not _IDEOGRAPHS.search(header)
    )


def role_patterns() -> list[tuple[str, str]]:
    """Return the patterns that the gallery's script tries on a header.

    A "turned" name opens with the family name.
    """
    parts = [(role, f"(?:{PUPIL})?(?:{ROLES[role]})") for role in ("first", "last")]
    wholes = [("turned", f"{_FAMILY_THEN_GIVEN}|фио"), ("name", f"{_BARE_PUPIL}|(?:{PUPIL})(?:{_NAME})")]
    return [("id", _PUPIL_ID), *parts, *wholes, *ROLES.items()]


def is_also_a_name(header: str) -> bool:
    return bool(_ALSO_NAMES.fullmatch(header.lower())) or is_usual_header(header)


def is_usual_header(header: str) -> bool:
    """Say whether this is a family name that is met far more often as a header."""
    return bool(re.fullmatch(USUAL_HEADER, header.lower()))


def looks_like_name(text: str) -> bool:
    """Say whether it has letters, and nothing that marks an address, a date, a code or a level."""
    has_letters = any(character.isalpha() for character in text)
    return has_letters and not re.search(r"[@\d]|://", text) and plain(text) not in LEVELS


def is_group(values: Sequence[str]) -> bool:
    """Say whether these seem to name groups and not people: they are colours, or a few words repeated."""
    are_colors = all(re.fullmatch(COLORS, plain(each)) for each in values)
    return len(values) > 1 and (
        are_colors or len({*map(plain, values)}) <= min(2 * len(values) / 3, MOST_GROUPS)
    )


_TITLE = re.compile(
    r"\b(?:class(?:e|es|list|room)?|clase|klasse(?:nliste)?|roster|register|grade|homeroom|kindergarten|school"
    r"|schule|grundschule|schuljahr|ecole|escuela|colegio|curso|teacher|lehrer(?:in)?|enseignante?|report"
    r"|group|groupe|grupo|gruppe|(?:year|room|period|term|table|section) \d+\w?|(?:19|20)\d\d"
    rf"|(?:{PUPIL}|names?) list|list(?:e|a|ado)? (?:of|des?|der))\b"
)
_SUMMARY = re.compile(
    r"(?:(?:grand |sub ?)?totals?|totale|sum|summe|gesamt|insgesamt|anzahl|count|average|effectif)"
    rf"(?: (?:{PUPIL}|number|of|de|d|rows|records|\d+))*"
    rf"|\d+ (?:{PUPIL}|rows|records|names|total)\b.*|number of .*|page \d+.*|end of .*"
    r"|(?:printed|exported|generated|created|updated|last updated|source) .*"
)
_SURNAMES = "teacher|lehrer|register|grade|house|alter|parent|tutor|åge"
_BEFORE_TITLE_WORD = re.compile(
    ""
    ""
    "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|head|my|our|the|attendance|daily|morning"
)
# With their capitals, since "MS Dhoni" has initials.
HONORIFIC = re.compile(
    r"(?:^|, )(?:Mrs?|MRS?|mrs?|Ms|Miss|Mx|Dr|Prof|Mme|Mlle|Frau|Sra?|Srta)(?:\.? \w|\.\w)"
    r"|, (?:Mrs?|Ms|Miss|Dr)\.?$|^Herr \w"
)
_STAFF = (
    "(?:class |form |head |lead |co ?|student |non editing |editing|supply |substitute )?teacher"
    "|(?:teaching|classroom|learning support) assistant|ta|hlta|lsa|aide|instructor|professor|lecturer|tutor"
    "|staff|faculty|principal|parent|guardian|volunteer|lehrer(?:in)?|lehrkraft|trainer(?: in)?"
    "|enseignante?|professeure?|profesora?|maestr[oa]|docente?|insegnante|leerkracht|учитель"
)
_STAFF_ROLE = re.compile(
    f"{_STAFF}|(?:co ?)?organi[sz]er|organisat(?:or|eur)|organizador|owner|(?:co ?)?host|observer|designer"
    "|grader|course (?:builder|creator)|manager|admin(?:istrator)?|assistant|mentor|proctor|relative"
)
_PUPIL_ROLE = re.compile(f"{PUPIL}|member|attendee|presenter|teilnehmer(?: in)?|asistente|studente|ученик")
_ROLE_HEADER = re.compile(
    "(?:(?:user|course|meeting|member|account|person|participant|enroll?ment) ?)?"
    "(?:roles?|rol|rollen?|ruolo|papel|роль|type|position|status|category)|"
)
_MARKED_STAFF = re.compile(rf"(?:\(| [-–—] )(?:{_STAFF})\)?$|^(?:{_STAFF}) ?:|.(?:先生|老师|老師|선생님)$")

_STATISTIC = (
    "totals?|averages?|avg|median|maximum|minimum|highest|lowest|range|variance|std ?dev|stdev"
    "|standard deviation|points|pts|scores?|grades|percent(?:age)?|weighting|deadline|possible"
    ""
    ""
    "|moyenne|mediane|bareme|coefficient|promedio|puntos|puntuacion|fecha|durchschnitt|mittelwert|punkte|datum"
    "|gemiddelde|punteggio|pontos"
    "|итого|всего|среднее|средний балл|平均点?|平均分|合計|合计|总计|満点|满分|평균|합계"
)
_ALSO_NAME = "max|min|mean|mode|marks?|dates?|due|weight|sum|count|high|low|top|media|nota|grade|present"
_QUALIFIER = (
    "class|overall|group|section|course|available|out|of|per|final|raw|pass|number|posibles|possibles"
    "|mogliche|maximale|general|de|la|del|classe|clase|on|roll|in|absent"
)
_FIGURE_WORD = rf"(?:{_STATISTIC}|{_ALSO_NAME}|{_QUALIFIER}|{PUPIL}|\d+)"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_WEEKDAY = "(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
_DAY = rf"(?:\d\d?(?:st|nd|rd|th)? {_MONTH}|{_MONTH} \d\d?(?:st|nd|rd|th)?)"
_FIGURES = re.compile(
    # "Mark Page" and "Max Low" are people, so one word must be of the kind that nobody is called.
    rf"(?:{_FIGURE_WORD} )*(?:{_STATISTIC})(?: (?:{_STATISTIC}|{_QUALIFIER}|{PUPIL}|marks|\d+))*"
    r"|(?:due|start|end|assigned) date|date (?:due|assigned|set)|out of|(?:max|min|full|pass) marks"
    r"|(?:max|min|pass|mean) (?:mark|grade)|(?:class|overall) mean|(?:manual|automatic) posting|read only"
    r"|(?:total )?(?:(?:boys|girls|males?|females?|present|absent|(?:number )?on roll) \d+ ?)+(?:total \d+)?"
    r"|\d+ (?:boys|girls|males|females)\b.*"
    # "May 2" may be the second May in the class, and "3 April" the third name.
    rf"|{_WEEKDAY} (?:{_DAY}|\d[\d ]+)(?: \d+)*|(?:{_DAY}|{_MONTH}) (?:19|20)\d\d\b.*|\d\d? {_MONTH} \d\d"
)
_GROUPS = f"boys|girls|males|females|absent|absentees|leavers|jungen|madchen|garcons|filles|(?:{PUPIL})(?<=s)"
_TEST = "test|demo|sample|dummy|preview|example|prueba|teste|prova"
_SOMEONE = f"(?:{PUPIL}|user|account|teilnehmer|studente)"
_TEST_ACCOUNT = (
    rf"(?:(?:{_TEST}) ?{_SOMEONE}|{_SOMEONE} (?:de |di )?(?:{_TEST})|test test)(?: ?\d+)?|.*previewuser.*"
)
_MAY_BE_FIGURES = f"(?!mark$)(?:{_ALSO_NAME}|{_GROUPS}|male|female|score|range)"
_GIVEN_NAMES = ("max", "min", "sum")
_VISITS = ("Joined", "Joined before", "Left")
_GROUP_HEADING = f"{_GROUPS}|children"
_STAFF_HEADING = f"(?:{_STAFF})s|staff|adults|lehrkrafte|profesores"


def has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def is_title(text: str) -> bool:
    return (
        text.startswith(("# ", "##", "//", "```")) or text.endswith(":") or bool(_TITLE.search(plain(text)))
    )


def may_be_title(cells: Sequence[str]) -> bool:
    """Say whether a row could be a title, if it stands above the list."""
    first, *others = cells
    return (
        role_of(first) == "other" or (is_title(first) and not first[0].isdigit())
        if others
        else is_title(first)
    )


def is_title_or_total(cells: Sequence[str]) -> bool:
    """Say whether a row is surely no pupil. Sum, Grade and Register are also surnames, so this is strict."""
    first, *others = cells
    if not any(map(str.isalnum, "".join(cells))):
        return True
    if _SUMMARY.fullmatch(plain(first[:200])) and (others or first.lower() != "sum"):
        return not any(looks_like_name(cell) and not role_of(cell) for cell in others)
    return (
        not others
        and is_title(first)
        and (is_title(first.split()[0]) or first.endswith(":") or has_digit(first))
    )


def reads_as_person(cells: Sequence[str]) -> bool:
    """Say whether this is "Ann Teacher" or "Grade, Lu", where a word of titles is the family name."""
    texts = cells[0], ", ".join(cells[:3])
    for found in (
        re.fullmatch(rf"(\w+) (?:{_SURNAMES})|(?:{_SURNAMES}), (\w+)", each.lower()) for each in texts
    ):
        if found and looks_like_name(given := found[1] or found[2]):
            return not (is_title(given) or role_of(given) or _BEFORE_TITLE_WORD.fullmatch(given))
    return False


def may_head_numbers(cell: str) -> bool:
    """Say whether a cell could head a column of marks. What a teacher writes in place of a mark cannot."""
    no_mark = "abs(?:ent)?|away|excused|exempt|missing|late|ill|sick|none|n a|tb[acd]|new|unknown"
    return len(cell) > 2 and "@" not in cell and not re.fullmatch(no_mark, plain(cell))


def is_figures(name: str) -> bool:
    """Say whether this labels a row of marks or is a date, and cannot be a name."""
    return len(name) <= 80 and bool(_FIGURES.fullmatch(plain(name))) and not may_be_figures(name)


def may_be_figures(name: str) -> bool:
    """Say whether this can label a row of marks, and can be a name."""
    return bool(re.fullmatch(_MAY_BE_FIGURES, plain(name)))


def is_given_name(name: str) -> bool:
    return plain(name) in _GIVEN_NAMES


def is_heading(cell: str) -> bool:
    return is_staff_heading(cell) or bool(re.fullmatch(_GROUP_HEADING, plain(cell)))


def is_staff_heading(cell: str) -> bool:
    return bool(re.fullmatch(_STAFF_HEADING, plain(cell)))


def heads_roles(header: str) -> bool:
    return bool(_ROLE_HEADER.fullmatch(plain(header)))


@lru_cache(maxsize=4096)
def school_role(cell: str) -> str | None:
    """Return "pupil" or "staff" for a cell that holds roles, such as "Student, Mentor"."""
    roles = [plain(part).removesuffix("enrollment").strip() for part in cell[:60].split(",")]
    if any(map(_PUPIL_ROLE.fullmatch, roles)):
        return "pupil"
    return "staff" if all(map(_STAFF_ROLE.fullmatch, roles)) else None


def is_marked_staff(name: str) -> bool:
    return bool(_MARKED_STAFF.search(name.lower()))


def is_test_account(name: str) -> bool:
    return bool(re.fullmatch(_TEST_ACCOUNT, plain(name)))


def is_visit(cell: str) -> bool:
    return cell in _VISITS


def patterns() -> dict[str, object]:
    """Return the patterns with which the gallery's script reads pasted lists.

    They must be valid in JavaScript.
    """
    whole = {
        "summary": _SUMMARY.pattern,
        "figures": _FIGURES.pattern,
        "mayBeFigures": _MAY_BE_FIGURES,
        "givenName": "|".join(_GIVEN_NAMES),
        "heading": f"{_GROUP_HEADING}|{_STAFF_HEADING}",
        "staffHeading": _STAFF_HEADING,
        "roleHeader": _ROLE_HEADER.pattern,
        "staffRole": _STAFF_ROLE.pattern,
        "pupilRole": _PUPIL_ROLE.pattern,
        "testAccount": _TEST_ACCOUNT,
        "visit": "|".join(_VISITS),
        "usualHeader": USUAL_HEADER,
        "color": COLORS,
        "noLevel": "|".join(NO_LEVEL),
    }
    within = {"filler": FILLER, "title": _TITLE, "honorific": HONORIFIC, "markedStaff": _MARKED_STAFF}
    kinds = {name: f"^(?:{each})$" for name, each in whole.items()}
    kinds |= {name: each.pattern for name, each in within.items()}
    return {"kinds": kinds, "roles": role_patterns(), "levels": LEVELS}
