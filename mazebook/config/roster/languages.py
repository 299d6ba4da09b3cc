"""This module knows the headers of name columns in the languages that `words.py` does not spell out."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

Part = Literal["name", "first", "last"]

# Each line: words for a name | a given name | a family name | a pupil | words that may stand beside those.
# A word for both "name" and "given name" is under the first: beside a family name, it is the given one.
_WORDS = {
    "Afrikaans": "naam | voornaam voorname noemnaam | van | leerder leerders | en se volle",
    "Albanian": "emri emër | | mbiemri mbiemër | nxënësi nxënësit | i dhe plotë",
    "Amharic": "ስም | | | ተማሪ የተማሪ የተማሪው | ሙሉ",
    "Arabic": "اسم الاسم أسماء الأسماء | الاسم_الأول الاسم_الشخصي | اللقب النسب الكنية العائلة اسم_العائلة "
    "الاسم_الأخير الاسم_العائلي | الطالب الطالبة الطلاب التلميذ التلميذة | و الكامل الثلاثي الرباعي",
    "Armenian": "անուն անունը | | ազգանուն ազգանունը | աշակերտ աշակերտի | հայրանուն",
    "Azerbaijani": "ad adı | | soyad soyadı | şagird şagirdin | və",
    "Basque": "izena izen | | abizena abizenak | ikaslea ikaslearen | eta",
    "Belarusian": "імя | | прозвішча | вучань вучня | і",
    "Bengali": "নাম | প্রথম_নাম | পদবি পদবী | শিক্ষার্থী শিক্ষার্থীর ছাত্রের | পুরো",
    "Bulgarian, Macedonian, Serbian": "име имена | | фамилия презиме | ученик ученика ученикот | и на",
    "Catalan": "nom | | cognom cognoms llinatges | alumne alumnes | i de l complet",
    "Chinese": "姓名 名字 学生姓名 學生姓名 中文姓名 全名 | 名 | 姓 姓氏 | 学生 學生 |",
    "Croatian, Bosnian, Slovene": "ime | | prezime priimek | učenik učenika učenec učenca | i in",
    "Czech, Slovak": "jméno meno | křestní_jméno krstné_meno | příjmení priezvisko "
    "| žák žáka žiak žiaka | a celé",
    "Danish, Norwegian": "navn elevnavn | fornavn | efternavn etternavn | elev elever elevens "
    "| og fulde fullt",
    "Dutch": "naam | voornaam roepnaam | achternaam familienaam | leerling | en van volledige",
    "Estonian, Finnish": "nimi | eesnimi etunimi etunimet kutsumanimi | perekonnanimi perenimi sukunimi "
    "| õpilane õpilase oppilaan | ja koko",
    "Filipino": "pangalan | unang_pangalan | apelyido | mag_aaral | ng at buong",
    "Galician, Portuguese": "nome | primeiro_nome nome_próprio | apelido apelidos sobrenome último_nome "
    "| aluno aluna estudante | e do da a completo",
    "Georgian": "სახელი | | გვარი | მოსწავლე მოსწავლის | და",
    "Greek": "όνομα ονοματεπώνυμο | | επώνυμο επίθετο | μαθητής μαθητή μαθήτρια | και",
    "Gujarati": "નામ | | અટક | વિદ્યાર્થી વિદ્યાર્થીનું |",
    "Hausa": "suna | | sunan_mahaifi | ɗalibi |",
    "Hebrew": "שם | שם_פרטי | שם_משפחה | תלמיד תלמידה התלמיד התלמידה | מלא",
    "Hindi, Marathi, Nepali": "नाम नाव | पहला_नाम प्रथम_नाम | उपनाम कुलनाम अंतिम_नाम आडनाव थर "
    "| छात्र छात्रा विद्यार्थी विद्यार्थ्याचे विद्यार्थीको | का पूरा",
    "Hungarian": "név neve | keresztnév utónév | vezetéknév családnév családi_név | tanuló diák | és teljes",
    "Icelandic": "nafn | fornafn eiginnafn | eftirnafn kenninafn | nemandi nemanda | og fullt",
    "Indonesian, Malay": "nama | nama_depan nama_pertama | nama_belakang nama_keluarga "
    "| siswa murid pelajar peserta_didik | lengkap penuh",
    "Irish, Welsh": "ainm enw | céadainm enw_cyntaf | sloinne cyfenw | dalta disgybl | llawn",
    "Italian": "nome nominativo | | cognome | alunno alunna studente | e dell dello completo",
    "Japanese": "氏名 名前 お名前 なまえ 生徒氏名 児童氏名 生徒名 児童名 | 名 | 姓 名字 苗字 | 生徒 児童 |",
    "Kazakh, Kyrgyz": "аты аты_жөні | | тегі фамилиясы | оқушы оқушының окуучу |",
    "Khmer, Lao": "ឈ្មោះ ຊື່ | នាមខ្លួន | នាមត្រកូល គោត្តនាម ນາມສະກຸນ | សិស្ស ນັກຮຽນ | និង ແລະ",
    "Korean": "이름 성명 학생명 학생이름 | | 성 성씨 | 학생 |",
    "Latvian, Lithuanian": "vārds vardas | | uzvārds pavardė | skolēns skolēna mokinys mokinio | un ir",
    "Maltese": "isem | | kunjom | | u",
    "Mongolian": "нэр | | овог | сурагч сурагчийн |",
    "Persian, Urdu": "نام | نام_کوچک پہلا_نام | نام_خانوادگی خاندانی_نام | دانش_آموز طالب_علم | و کا",
    "Polish": "imię imiona | | nazwisko | uczeń ucznia uczniowie | i",
    "Punjabi": "ਨਾਮ ਨਾਂ | | ਗੋਤ | ਵਿਦਿਆਰਥੀ | ਦਾ",
    "Romanian": "nume numele | prenume prenumele | nume_de_familie | elev elevului | și complet",
    "Russian": "фио ф_и_о фи | имя | фамилия | ученик ученика учащийся учащегося обучающегося ребенка "
    "| и отчество полное",
    "Somali, Swahili": "magaca jina majina | jina_la_kwanza | jina_la_ukoo jina_la_mwisho "
    "| ardayga mwanafunzi | la kamili",
    "Swedish": "namn elevnamn | förnamn tilltalsnamn | efternamn | elev elevens | och fullständigt",
    "Tamil, Telugu": "பெயர் పేరు | | ఇంటిపేరు | மாணவர் విద్యార్థి |",
    "Thai": "ชื่อ ชื่อนักเรียน | ชื่อจริง | นามสกุล สกุล | นักเรียน |",
    "Turkish": "ad adı isim | | soyad soyadı soyisim | öğrenci öğrencinin | ve",
    "Ukrainian": "піб п_і_б | ім'я | прізвище | учень учня | та і по батькові",
    "Uzbek": "ism ismi f_i_sh f_i_o | | familiya familiyasi | o'quvchi o'quvchining | va",
    "Vietnamese": "tên | | họ họ_đệm họ_lót họ_và_tên_đệm họ_và_tên_lót | học_sinh | và",
}
_FAMILY_FIRST = ("Chinese", "Hungarian", "Japanese", "Korean", "Vietnamese")
# These stand for family name, given name and patronymic, in that order.
_INITIALS = ("фио", "ф и о", "фи", "піб", "п і б", "f i sh", "f i o")


@dataclass(frozen=True)
class Heading:
    part: Part
    family_first: bool
    """A whole name under this header, or in its language, opens with the family name."""


def _folded(text: str) -> str:
    """Return words for comparing.

    Unlike `plain`, this keeps the vowel signs that tell Indic and Thai words apart.
    """
    text = re.sub("[\u0300-\u036f\u064b-\u0655'’‘ʻʼ`]", "", unicodedata.normalize("NFKD", text.casefold()))
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in text.replace("ı", "i"))
    return " ".join("".join(kept).split())


def _vocabulary(line: str) -> dict[str, str]:
    kinds = zip(("name", "first", "last", "pupil", "filler"), line.split("|"), strict=True)
    return {_folded(word): kind for kind, words in kinds for word in words.split()}


_VOCABULARIES = {language: _vocabulary(line) for language, line in _WORDS.items()}
_OPENINGS = {phrase.split(" ")[0] for vocabulary in _VOCABULARIES.values() for phrase in vocabulary}


def heading_of(header: str) -> Heading | None:
    """Return what a header says of its column, if all of its words are of one of these languages."""
    text = _folded(re.sub(r"[(（].*[)）]", "", header))
    # Forms space out short Chinese and Japanese headers, as in "氏　名".
    words = [text.replace(" ", "")] if re.fullmatch("[一-鿿 ]+", text) else text.split()
    if not words or words[0] not in _OPENINGS:  # as for most cells of a long list
        return None
    # No header ends in "and", but "Ime I" may be somebody.
    if len(words) == 2 and words[1].isascii() and len(words[1]) == 1:
        return None
    for language, vocabulary in _VOCABULARIES.items():
        kinds = _kinds(words, vocabulary)
        parts = [kind for kind in kinds if kind in ("name", "first", "last")]
        family_first = language in _FAMILY_FIRST or text.startswith(_INITIALS)
        if len(set(parts)) > 1:
            return Heading("name", parts[0] == "last")
        if len(parts) == 1 and parts[0] != "name":
            return Heading("first" if parts[0] == "first" else "last", family_first)
        if parts == ["name"] or kinds == ["pupil"]:
            return Heading("name", family_first)
    return None


def _kinds(words: list[str], vocabulary: dict[str, str]) -> list[str]:
    """Return the kind of each word or phrase, or nothing if one is unknown. The longest phrase wins."""
    for length in range(min(len(words), 4), 0, -1):
        if kind := vocabulary.get(" ".join(words[:length])):
            rest = _kinds(words[length:], vocabulary)
            return [kind, *rest] if rest or length == len(words) else []
    return []
