"""What school systems and teachers write where a pupil's name would be. `words` are `plain` ones."""

import re
from functools import lru_cache

from mazebook.config.roster.words import HONORIFIC, PUPIL, plain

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


def is_figures(words: str) -> bool:
    """Whether this labels a row of marks or is a date, and cannot be a name."""
    return len(words) <= 80 and bool(_FIGURES.fullmatch(words)) and not may_be_figures(words)


def may_be_figures(words: str) -> bool:
    """Whether this can label a row of marks, and can be a name."""
    return words != "mark" and bool(re.fullmatch(f"{_ALSO_NAME}|{_GROUPS}|male|female|score|range", words))


def is_given_name(words: str) -> bool:
    return words in ("max", "min", "sum")


def is_group_heading(words: str) -> bool:
    return bool(re.fullmatch(f"{_GROUPS}|children", words))


def is_staff_heading(words: str) -> bool:
    return bool(re.fullmatch(f"(?:{_STAFF})s|staff|adults|lehrkrafte|profesores", words))


def heads_roles(header: str) -> bool:
    return bool(_ROLE_HEADER.fullmatch(plain(header)))


@lru_cache(maxsize=4096)
def school_role(cell: str) -> str | None:
    """What a cell makes of its row, "pupil" or "staff", if it holds roles such as "Student, Mentor"."""
    roles = [plain(part).removesuffix("enrollment").strip() for part in cell[:60].split(",")]
    if any(map(_PUPIL_ROLE.fullmatch, roles)):
        return "pupil"
    return "staff" if all(map(_STAFF_ROLE.fullmatch, roles)) else None


def has_title(name: str) -> bool:
    return bool(HONORIFIC.search(name))


def is_marked_staff(name: str) -> bool:
    return bool(_MARKED_STAFF.search(name.lower()))


def is_test_account(words: str) -> bool:
    someone = f"(?:{PUPIL}|user|account|teilnehmer|studente)"
    pattern = rf"(?:(?:{_TEST}) ?{someone}|{someone} (?:de |di )?(?:{_TEST})|test test)(?: ?\d+)?"
    return bool(re.fullmatch(pattern, words)) or "previewuser" in words


def is_visit(cell: str) -> bool:
    return cell in ("Joined", "Joined before", "Left")
