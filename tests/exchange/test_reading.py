"""Encodings, dates, and what workbooks hide."""

import io
import zipfile
from datetime import date

import pytest
import xlwt

from scorekeeper.errors import AmbiguousError, UnreadableError
from scorekeeper.exchange.dates import is_date, parse_date
from scorekeeper.exchange.files.books import read_book
from tests.exchange.saving import as_ods, as_xlsx, saved


def edited(workbook, part, old, new):
    content = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook)) as original, zipfile.ZipFile(content, "w") as changed:
        assert old in original.read(part)
        for name in original.namelist():
            changed.writestr(name, original.read(name).replace(old, new, 1) if name == part else original.read(name))
    return content.getvalue()


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", "Renée; Søren; O’Brien; Ángel; François; Þóra; Šimon; Zoë McDonagh"),
        ("mac-roman", "Renée; Björn"),
        ("cp1250", "Jiří; Małgorzata"),
        ("cp1251", "Иван; Мария Петрова"),
        ("cp1253", "Σοφία; Γιώργος"),
        ("cp932", "田中 さくら; 鈴木"),
        ("gbk", "王伟; 李娜"),
        ("cp949", "김민준; 이서연"),
        ("cp850", "Müller; José"),
        ("cp1252", "Hafþór; Tõnu; Iñaki; Mosè; Sæunn"),
        ("iso8859-2", "Leszek Wąs; Śliwa"),
        ("cp1257", "Jānis"),
        ("cp1254", "Ayşe"),
    ],
)
def test_old_text_is_asked_about_with_the_right_names_on_offer(desk, load, encoding, names):
    content = "\n".join(["Name", *names.split("; ")]).encode(encoding)
    with pytest.raises(AmbiguousError, match=rf"--encoding \S+ \({names.partition(';')[0]}"):
        load(content)
    load(content, encoding=encoding)
    assert {player.name for player in desk.event.roster} == set(names.split("; "))


def test_the_encoding_is_remembered_for_the_event(desk, load):
    load("Name\nJiří\n".encode("cp1250"), encoding="cp1250")
    load("Player,Golf\nJiří,40\n".encode("cp1250"))
    with pytest.raises(AmbiguousError, match="--encoding"):  # a new name could be garbled
        load("Player\nŁukasz\n".encode("cp1250"))
    load("Player\nŁukasz\n".encode("cp1250"), encoding="cp1250")
    load("Player\nZoë\n")
    assert [player.name for player in desk.event.roster] == ["Jiří", "Łukasz", "Zoë"]
    with pytest.raises(UnreadableError, match="not written in “ascii”"):
        load("Name\nJosé\n".encode("cp1252"), encoding="ascii")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("3-Jul", "2026-07-03"),
        ("7/13", "2026-07-13"),
        ("13.7.", "2026-07-13"),
        ("Fri 7/3/2026", "2026-07-03"),
        ("Sat 7/3/2026", "2026-03-07"),
        ("3/7 (Fri)", "2026-07-03"),
        ("Thursday 3 July", "2025-07-03"),
        ("２０２６年７月３日", "2026-07-03"),
        ("Fr 03.07.26", "2026-07-03"),
        ("ven. 3/7/2026", "2026-07-03"),
        ("Samstag, 7.3.2026", "2026-03-07"),
        ("3 juillet 2026", "2026-07-03"),
        ("1er août", "2026-08-01"),
        ("3. Okt. 2026", "2026-10-03"),
        ("martes, 3 de marzo de 2026", "2026-03-03"),
        ("Mar 3 2026", "2026-03-03"),
    ],
)
def test_dates_in_files(text, meant):
    assert parse_date(text, near=date(2026, 7, 1)) == meant
    assert is_date(text)


def test_a_date_with_no_year_takes_that_of_the_others(desk, load):
    load("Date,Name,Golf\n30 Dec 2019,Ada,40\n2-Jan,Ada,44\n")
    assert [sheet.date for sheet in desk.event.sheets_in_order()] == ["2019-12-30", "2020-01-02"]


def test_a_libreoffice_error_is_not_a_blank(load):
    book = as_ods([["Game", "Sheet", "Player", "1"], ["Golf", "1", "Ada", "#DIV/0!"]])
    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        xml = archive.read("content.xml")
    cell = xml[xml.rindex(b"<table:table-cell") : xml.index(b"#DIV/0!")]
    error = b'<table:table-cell office:value-type="string" office:string-value="" calcext:value-type="error"><text:p>'
    with pytest.raises(UnreadableError, match="Row 2, column D: “#DIV/0!”"):
        load(edited(book, "content.xml", cell + b"#", error + b"#"))


def test_a_numbers_file_says_how_to_export(load):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("Index/Document.iwa", b"")
    with pytest.raises(UnreadableError, match="Export To > Excel"):
        load(content.getvalue())


def test_hidden_rows_in_each_kind_of_workbook(tmp_path):
    rows, xls = [["Name"], ["Ada"]], xlwt.Workbook()
    tab = xls.add_sheet("A")
    tab.write(0, 0, "Name")
    tab.row(0).hidden = True
    hidden = edited(as_xlsx(rows), "xl/worksheets/sheet1.xml", b'<row r="1"', b'<row r="1" hidden="1"')
    filtered = edited(
        hidden,
        "xl/worksheets/sheet1.xml",
        b"</sheetData>",
        b'</sheetData><autoFilter><filterColumn colId="0"/></autoFilter>',
    )
    ods = edited(as_ods(rows), "content.xml", b"<table:table-row ", b'<table:table-row table:visibility="collapse" ')
    found = []
    for content in (hidden, ods, saved(xls), filtered):
        (tmp_path / "book").write_bytes(content)
        found.append(read_book(tmp_path / "book").grids[0].hidden_rows)
    assert found == [{0}, {0}, {0}, set()]


RUMMY = {"Ann": [25, 0, 54, 0, 48, 20, 62, 15, 0, 0, 14, 26, 22], "Bob": [0, 15, 0, 32, 0, 0, 0, 0, 35, 28, 0, 0, 0]}
RUMMY["Cy"] = [7] * 12 + [9]


def paper(out="0", rounds=range(1, 14), corner="Round"):
    rows = zip(rounds, *RUMMY.values(), strict=True)
    return "\n".join([",".join([corner, *RUMMY]), *(",".join(str(cell or out) for cell in row) for row in rows)])


def totals(desk, game="rummy"):
    return {row.player.name: row.tally.total for row in desk.results.standings(game)}


@pytest.mark.parametrize("out", ["raus", "✓", "Won"])
def test_a_mark_that_stands_alone_in_every_round_is_for_going_out(desk, load, out):
    load(paper(out))
    assert totals(desk) == {"Ann": 286, "Bob": 110, "Cy": 93}


def test_an_x_in_every_round_is_asked_about(desk, load):
    with pytest.raises(AmbiguousError, match="went out, or was away"):
        load(paper("X"))
    load(paper("X"), dash="zero")
    assert totals(desk) == {"Ann": 286, "Bob": 110, "Cy": 93}


def test_a_word_beside_a_zero_is_not_for_going_out(load):
    with pytest.raises(UnreadableError, match="“ill” is not a score"):
        load(paper().replace(",7\n", ",ill\n", 6))


def test_rounds_may_be_foreign_cards(desk, load):
    load(paper(rounds=["Ass", *map(str, range(2, 11)), "Bube", "Dame", "König"], corner=""))
    assert totals(desk) == {"Ann": 286, "Bob": 110, "Cy": 93}


@pytest.mark.parametrize("headings", ["Vorname,Nachname,Zimmer", "Prénom,Nom de famille,Chambre"])
def test_a_roster_may_have_foreign_headings(desk, load, headings):
    load(f"{headings}\nAda,Marsh,12\nBen,Okoro,14\n")
    assert [player.name for player in desk.event.roster] == ["Ada Marsh", "Ben Okoro"]


def test_foreign_days_are_games(desk, load):
    load("Jugador,Lunes,Martes,Miércoles,Puesto\nAda,41,34,56,1\nBen,40,,59,2\n", game="golf")
    assert totals(desk, "golf") == {"Ada": 131, "Ben": 99}
