"""Whatever is typed or imported is read or refused in words."""

import io
import zipfile
from datetime import date

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from scorekeeper.errors import ScorekeeperError, UnreadableError
from scorekeeper.event.games.game import RUMMY
from scorekeeper.event.games.rule_book import parse_settings
from scorekeeper.event.model import Event
from scorekeeper.event.prizes.money import parse_money
from scorekeeper.event.sheets.entries import entry_text, from_plain, parse_entry, parse_total, to_plain
from scorekeeper.event.sheets.sheet import Kept
from scorekeeper.exchange.clipboard import read_block
from scorekeeper.exchange.dates import parse_date, typed_date
from scorekeeper.exchange.export import export_event
from scorekeeper.exchange.mapping.answers import CHOOSABLE, Answers, parse_roles
from scorekeeper.exchange.plan.commit import outcome, require_clear
from scorekeeper.exchange.plan.comparison import plan_import
from scorekeeper.exchange.plan.model import Choices
from scorekeeper.exchange.plan.preview import look
from scorekeeper.exchange.reading import read_files
from scorekeeper.progress import unwatched
from scorekeeper.rules.cards import codes, parse_cards, parse_claim
from scorekeeper.rules.golf import play as golf
from scorekeeper.rules.rummy.laydown import judge_laydown
from scorekeeper.rules.rummy.round import Round
from tests.benchmarks.layouts.judging import counted_totals
from tests.fuzzing import edits, mutated, texts
from tests.support import CASES, games, results_of, sheet_of

PAPER = "Rummy sheet 4\nDate: 2026-07-01\nRound,Ada,Ben\n1,0,12\n2,K 7,0\nTotal,17,12\n"


def read_or_none(parse, *given):
    """Only the first reading may be refused, and never what is done with it."""
    try:
        return parse(*given)
    except ScorekeeperError as error:
        assert str(error)
        return None


@given(texts)
@example("K 7 JK")
@example("4c 4d 4s / 5h 6h 7h")
@example("5h 6h 7h")
def test_typed_text(text):
    if (entry := read_or_none(parse_entry, text, RUMMY)) is not None:
        assert parse_entry(entry_text(entry), RUMMY) == entry == from_plain(to_plain(entry))
    if cards := read_or_none(parse_cards, text):
        assert parse_cards(codes(cards)) == cards
    if claim := read_or_none(parse_claim, text):
        assert judge_laydown(Round(5), claim).reason
    if day := read_or_none(parse_date, text):
        assert parse_date(day) == day
    if block := read_or_none(read_block, text, sheet_of("rummy", {}), 0, 0):
        assert all(0 <= number <= 13 for _, number in block.texts)
    for parse in (parse_total, parse_money, golf.parse_moves):
        read_or_none(parse, text)
    read_or_none(parse_settings, [f"decks={text}"])
    read_or_none(typed_date, text, date(2026, 7, 4))


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples")
    for name in ("export.csv", "export.xlsx"):
        export_event(results_of(*games("rummy", {"Ada": 90, "Ben": 100}), min_games=2), folder / name)
    texts = [(CASES / "week.csv").read_bytes()[:400], PAPER.encode(), (folder / "export.csv").read_bytes()]
    return folder, texts, (folder / "export.xlsx").read_bytes()


def imported(path):
    found = read_files([path], Event(), Answers())
    require_clear(found)
    return outcome(Event(), plan_import(Event(), found, Choices()))


def read_or_refuse(path, content):
    """Whatever is read is a whole event: its export reads back to the same totals."""
    path.write_bytes(content)
    try:
        results = imported(path)
    except ScorekeeperError as error:
        assert path.name in str(error)
    else:
        export_event(results, path.with_name("again.csv"))
        assert counted_totals(imported(path.with_name("again.csv"))) == counted_totals(results)


@given(st.integers(0, 2), edits)
def test_damaged_tables(samples, which, changes):
    read_or_refuse(samples[0] / "table.csv", mutated(samples[1][which], changes))


@given(
    st.binary(max_size=80),
    st.sampled_from([b"", b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", b"\xff\xfe", b"Name\n"]),
)
def test_any_bytes(samples, content, start):
    read_or_refuse(samples[0] / "table.csv", start + content)


@given(st.sampled_from(["xl/worksheets/sheet2.xml", "xl/sharedStrings.xml", "xl/workbook.xml"]), edits)
def test_damaged_workbooks(samples, part, changes):
    content = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(samples[2])) as original, zipfile.ZipFile(content, "w") as damaged:
        for name in original.namelist():
            damaged.writestr(name, mutated(original.read(name), changes) if name == part else original.read(name))
    read_or_refuse(samples[0] / "table.xlsx", content.getvalue())


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("30 Dec", date(2026, 12, 30)),
        ("jan 3rd", date(2027, 1, 3)),
        (" Yesterday", date(2026, 12, 31)),
        ("27/12", date(2026, 12, 27)),
        ("30/12/26", date(2026, 12, 30)),
        ("4 July 2025", date(2025, 7, 4)),
        (" ", None),
    ],
)
def test_typed_dates(text, meant):
    assert typed_date(text, date(2027, 1, 1)) == meant


@pytest.mark.parametrize("text", ["31 Feb", "Dec", "Dec 2026", "12", "Monday", "3/4", "3/4/2026", "soon"])
def test_what_is_not_one_date_is_refused_with_an_example(text):
    with pytest.raises(UnreadableError, match="like 1 Jan 2027"):
        typed_date(text, date(2027, 1, 1))


@given(
    st.sampled_from(sorted((CASES / "spreadsheets").glob("*.csv"))),
    st.lists(st.tuples(st.sampled_from([*"ABCDE123", "B:D", "2:4", "A1:Z99"]), st.sampled_from(CHOOSABLE)), max_size=4),
    st.sampled_from(["", *Kept]),
)
def test_any_role_for_any_line_is_obeyed(path, given, scores):
    roles = parse_roles(*(f"{cells}={role}" for cells, role in given))
    seen = look([path], [], Event(), Answers(game="rummy", scores=scores, role=roles), Choices(), unwatched)
    if given and given[-1][0] in "ABCDE":
        column = "ABCDE".index(given[-1][0])
        mappings = seen.tabs[0].tables.values()
        assert {each.columns[column].role for each in mappings if column in each.columns} <= {given[-1][1]}
