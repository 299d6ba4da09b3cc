"""Class lists in other languages and encodings, and the order of names. Every name here is made up."""

from pathlib import Path

import pytest

from mazebook.config.roster import Pupil, read_class_list
from mazebook.core.errors import InputError


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        (tmp_path / "list").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_class_list(tmp_path / "list", "list", **options)

    return read


def names(class_list):
    return [pupil.name for pupil in class_list.pupils]


@pytest.mark.parametrize(
    "header",
    [
        *("Ism;Familiya", "Adı;Soyadı", "AD;SOYAD", "Etunimi;Sukunimi", "Förnamn;Efternamn", "Ime;Prezime"),
        *("Jméno;Příjmení", "Jmeno;Prijmeni", "Prenume;Nume", "Nome;Apelido", "Nom;Cognoms", "Ім’я;Прізвище"),
        *("ΟΝΟΜΑ;ΕΠΩΝΥΜΟ", "שם פרטי;שם משפחה", "الاسم الأول;اسم العائلة", "نام;نام خانوادگی", "नाम;उपनाम"),
        *("ชื่อ;นามสกุล", "名;姓", "이름;성", "Nama Depan;Nama Belakang", "Vardas;Pavardė", "Enw cyntaf;Cyfenw"),
    ],
)
def test_headers_of_given_and_family_names_in_either_order(read, header):
    given, family = header.split(";")
    for text in (f"{given};{family}\nAna;Reed\nBo;Lind", f"{family};{given}\nReed;Ana\nLind;Bo"):
        found = read(text)
        assert (names(found), found.notes) == (["Ana Reed", "Bo Lind"], ())


@pytest.mark.parametrize(
    "header",
    [
        *("Adı Soyadı", "Ad Soyad", "Imię i nazwisko", "Nome completo", "Họ và tên", "Név", "Ф.И.О.", "ПІБ"),
        *(
            "Ονοματεπώνυμο",
            "اسم الطالب",
            "छात्र का नाम",
            "ชื่อ-นามสกุล",
            "学生姓名",
            "氏　名",
            "성명",
            "Nama Siswa",
        ),
        *("Oppilaan nimi", "Jina la mwanafunzi", "Ism / Name"),
    ],
)
def test_headers_of_whole_names(read, header):
    found = read(f"{header}\nAna Reed\nBo Lind")
    assert (names(found), found.notes) == (["Ana Reed", "Bo Lind"], ())


LISTS = {
    "Shift-JIS": ("cp932", "氏名", ["山田 太郎", "佐藤 花子", "髙橋 さくら"]),
    "EUC-JP": ("euc_jp", "氏名", ["山田 太郎", "佐藤 花子", "鈴木 さくら"]),
    "GBK": ("gbk", "姓名", ["王小明", "李华", "张伟"]),
    "Big5": ("big5", "姓名", ["陳怡君", "林志豪", "黃雅婷"]),
    "EUC-KR": ("euc_kr", "이름", ["김민준", "이서연", "박지호"]),
    "Windows-1250": ("cp1250", "Imię", ["Michał Wąs", "Małgorzata Żak"]),
    "Windows-1251": ("cp1251", "ФИО", ["Маша Орлова", "Иван Петров"]),
    "KOI8-R": ("koi8_r", "Имя", ["Маша Орлова", "Иван Петров"]),
    "Windows-1253": ("cp1253", "Όνομα", ["Μαρία Νικολάου", "Γιώργος Παππάς"]),
    "Windows-1254": ("cp1254", "Adı Soyadı", ["Ayşe Yılmaz", "Işıl Doğan", "Barış Aydın", "Çağla Şahin"]),
    "Windows-1255": ("cp1255", "שם", ["נועה כהן", "דניאל לוי", "תמר מזרחי"]),
    "Windows-1256": ("cp1256", "الاسم", ["ليلى حسن", "محمد علي"]),
    "Windows-874": ("cp874", "ชื่อ", ["สมชาย ใจดี", "มาลี รักเรียน"]),
}


@pytest.mark.parametrize("has_header", [True, False])
@pytest.mark.parametrize("encoding", LISTS)
def test_an_older_encoding_is_detected_or_asked_for_and_can_be_named(read, encoding, has_header):
    codec, header, people = LISTS[encoding]
    data = "\r\n".join([header] * has_header + people).encode(codec)
    if encoding == "Windows-1250":
        with pytest.raises(InputError, match=r"as in encoding: .*windows-1250"):
            read(data)
    else:
        found = read(data)
        assert names(found) == people
        assert [people[0].split()[0] in note for note in found.notes] == [True]
    found = read(data, encoding=encoding)
    assert (names(found), found.notes) == (people, ())


@pytest.mark.parametrize(
    "people",
    [
        ["Søren Kjær", "Bjørn Sæther", "Jørgen Møller", "Åse Næss"],
        ["Niccolò Cantù", "Agnès Lefèvre", "Hélène Noël", "João Simões", "Iñaki Muñoz"],
    ],
)
def test_western_names_stay_western_whatever_stands_beside_them(read, people):
    rows = [f"{name};£{n}½" for n, name in enumerate(people)]
    assert names(read("\n".join(["Name;Paid", *rows]).encode("cp1252"))) == people


@pytest.mark.parametrize("header", ["", "First name,Last name\r\n"])
def test_one_accented_name_among_plain_ones_is_western(read, header):
    found = read(f"{header}Amelia,Smith\r\nNoè,Calò\r\nNoah,Jones\r\nIsla,Brown\r\n".encode("cp1252"))
    assert names(found)[1] == "Noè Calò"
    assert '"Noè", "Calò"' in found.notes[0]


@pytest.mark.parametrize(
    ("people", "encoding"),
    [
        (["Ana Kovačić", "Luka Marić"], "windows-1250"),
        (["Jiří Dvořák"], "windows-1250"),
        (["Dean Child", "Ruby Patel", "José Brown"], "mac-roman"),
    ],
)
def test_names_that_the_guess_spoils_are_not_printed(read, people, encoding):
    data = "\n".join(people).encode(encoding)
    with pytest.raises(InputError, match=encoding):
        read(data)
    assert names(read(data, encoding=encoding)) == people


def test_a_list_that_is_not_in_the_named_encoding(read):
    with pytest.raises(InputError, match=r"list:2: this is not a text file in utf-8.*; remove encoding"):
        read("Ann\nZoë".encode("cp1252"), encoding="utf-8")
    for codec in ("utf-8", "utf-8-sig", "utf-16"):
        found = read("山田 太郎".encode(codec), encoding="sjis")
        assert names(found) == ["山田 太郎"]


@pytest.mark.parametrize(
    ("text", "order", "name", "first_name", "seed_key"),
    [
        # The seeds are those of the first release.
        ("First name,Last name\nMary Jane,Lee", None, "Mary Jane Lee", "Mary Jane", "Mary Jane Lee"),
        (
            "First name,Last name\nMary Jane,Lee",
            "family-first",
            "Lee Mary Jane",
            "Mary Jane",
            "Mary Jane Lee",
        ),
        ("First name\nMary Jane", None, "Mary Jane", "Mary Jane", "Mary Jane"),
        ("First name,Last name\n小明,王", None, "王小明", "小明", "小明 王"),
        ("First name,Last name\n小明,王", "given-first", "小明 王", "小明", "小明 王"),
        ("First name,Last name\n小明,欧阳", None, "欧阳小明", "小明", "小明 欧阳"),
        ("First name,Last name\n민준,김", None, "김민준", "민준", "민준 김"),
        ("First name,Last name\n太郎,山田", None, "山田 太郎", "太郎", "太郎 山田"),
        ("First name,Last name\nさくら,林", None, "林 さくら", "さくら", "さくら 林"),
        ("小明,王\n华,李", None, "王小明", "小明", "小明 王"),
        ("王,小明\n李,华", None, "王小明", "小明", "王 小明"),
        ("姓,名\n林,太郎\n山田,花子\n佐藤,翔", None, "林 太郎", "太郎", "林 太郎"),
        ("Familiya;Ism\nKarimov;Ali", None, "Ali Karimov", "Ali", "Karimov Ali"),
        ("Nume,Prenume,Class\nPop,Ana,3B", None, "Ana Pop", "Ana", "Pop Ana"),
        ("Nome;Apelido\nAna;Silva", None, "Ana Silva", "Ana", "Ana"),
        ("Nome;Apelido\nAna Silva;Aninha", None, "Ana Silva", "Ana", "Ana Silva"),
        ("Vezetéknév;Keresztnév\nKovács;Anna", None, "Kovács Anna", "Anna", "Kovács Anna"),
        ("Họ,Tên\nNguyễn Thị,Ánh\nLê,Minh\nHồ,An", None, "Nguyễn Thị Ánh", "Ánh", "Nguyễn Thị Ánh"),
        ("Họ và tên\nNguyễn Thị Ánh", None, "Nguyễn Thị Ánh", "Ánh", "Nguyễn Thị Ánh"),
        ("ФИО\nОрлова Мария Ивановна", None, "Орлова Мария Ивановна", "Мария", "Орлова Мария Ивановна"),
        ("氏名\n山田 太郎", None, "山田 太郎", "太郎", "山田 太郎"),
        ("Surname Forename\nReed Ana", None, "Reed Ana", "Ana", "Reed Ana"),
        ("Nom et prénom\nLE GALL Marie", None, "LE GALL Marie", "Marie", "LE GALL Marie"),
        ("Name\nKovács Anna", "family-first", "Kovács Anna", "Anna", "Kovács Anna"),
        ('Name\n"Reed, Ana M"', None, "Reed, Ana M", "Ana", "Reed, Ana M"),
        ('Name\n"Reed, Ana"', "given-first", "Ana Reed", "Ana", "Reed, Ana"),
        ('Name\n"Tom Reed, Jr."', "given-first", "Tom Reed, Jr.", "Tom", "Tom Reed, Jr."),
    ],
)
def test_the_order_of_a_name_is_a_look(read, text, order, name, first_name, seed_key):
    pupil = read(text, name_order=order).pupils[0]
    assert (pupil.name, pupil.first_name, pupil.seed_key) == (name, first_name, seed_key)


def test_chosen_columns_keep_their_order_and_their_meaning(read):
    (pupil,) = read("First,Last\nMary Jane,Lee", name_column="Last + First").pupils
    assert (pupil.name, pupil.first_name, pupil.seed_key) == ("Lee Mary Jane", "Mary Jane", "Lee Mary Jane")


def test_a_name_that_cannot_be_turned_is_mentioned(read):
    assert '"Ana Reed" is printed as written' in read("Ana Reed", name_order="family-first").notes[0]


def test_a_pupil_made_from_a_name_alone():
    pupil = Pupil("Ana Reed", level=None, id=None, line=0)
    assert (pupil.first_name, pupil.seed_key) == ("Ana", "Ana Reed")


def test_an_id_that_was_saved_as_a_decimal_is_the_whole_number(read):
    ids = {
        "1001.0": "1001",
        "1002,00": "1002",
        "007": "007",
        "1.10": "1.10",
        "1.000": "1.000",
        "a1.0": "a1.0",
    }
    found = read("Name;ID\n" + "\n".join(f"Ana;{id}" for id in ids))
    assert [pupil.seed_key for pupil in found.pupils] == [f"id {id}" for id in ids.values()]


def test_the_keys_of_a_config(load):
    Path("class.csv").write_bytes("First,Last\nJiří,Dvořák".encode("cp1250"))
    config = load("pages: [{roster: {file: class.csv, encoding: Windows 1250, name_order: Family First}}]")
    assert names(config.settings.pages[0].roster.class_list) == ["Dvořák Jiří"]


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("encoding: shift-jsi", 'unknown encoding "shift-jsi"; did you mean "shift-jis"?'),
        ("encoding: base64", 'unknown encoding "base64"'),
        ("encoding: unicode_escape", 'unknown encoding "unicode_escape"'),
        ("name_order: up", 'unknown name order "up"; choose from given-first, family-first'),
    ],
)
def test_a_bad_value_is_refused_at_its_line(refusal, setting, message):
    (line,) = refusal(f"pages:\n  - roster:\n      file: class.csv\n      {setting}")
    assert line.startswith("book.yaml:4:")
    assert message in line
