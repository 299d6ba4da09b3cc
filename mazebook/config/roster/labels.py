"""What school systems and teachers write where a pupil's name would be."""

import re
from collections.abc import Sequence
from functools import lru_cache

from mazebook.config.roster.words import (
    COLORS,
    FILLER,
    LEVELS,
    NO_LEVEL,
    PUPIL,
    USUAL_HEADER,
    looks_like_name,
    role_of,
    role_patterns,
)
from mazebook.core.tables import plain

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
    """Whether a row could be a title, if it stands above the list."""
    first, *others = cells
    return (
        role_of(first) == "other" or (is_title(first) and not first[0].isdigit())
        if others
        else is_title(first)
    )


def is_title_or_total(cells: Sequence[str]) -> bool:
    """This is stricter than `may_be_title`, since Sum, Grade and Register are also surnames."""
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
    """Whether this is "Ann Teacher" or "Grade, Lu", where a word of titles is the family name."""
    texts = cells[0], ", ".join(cells[:3])
    for found in (
        re.fullmatch(rf"(\w+) (?:{_SURNAMES})|(?:{_SURNAMES}), (\w+)", each.lower()) for each in texts
    ):
        if found and looks_like_name(given := found[1] or found[2]):
            return not (is_title(given) or role_of(given) or _BEFORE_TITLE_WORD.fullmatch(given))
    return False


def may_head_numbers(cell: str) -> bool:
    """What a teacher writes in place of a mark does not."""
    no_mark = "abs(?:ent)?|away|excused|exempt|missing|late|ill|sick|none|n a|tb[acd]|new|unknown"
    return len(cell) > 2 and "@" not in cell and not re.fullmatch(no_mark, plain(cell))


def is_figures(name: str) -> bool:
    """Whether this labels a row of marks or is a date, and cannot be a name."""
    return len(name) <= 80 and bool(_FIGURES.fullmatch(plain(name))) and not may_be_figures(name)


def may_be_figures(name: str) -> bool:
    """Whether this can label a row of marks, and can be a name."""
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
    """The gallery's script reads pasted lists with these, so they must also be patterns of JavaScript."""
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
