import itertools
from datetime import date

import pytest

from scorekeeper.desk.commands import players, sheets
from scorekeeper.errors import AmbiguousError, RefusedError, UnreadableError
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.exchange.dates import parse_date
from scorekeeper.exchange.mapping.answers import Answers, parse_roles
from scorekeeper.exchange.plan.commit import lookalikes
from scorekeeper.exchange.plan.model import Choices
from scorekeeper.exchange.reading import read_files
from tests.exchange.oversized import PAST_THE_LIMITS
from tests.exchange.saving import WEEK, as_ods, as_text, as_xls, as_xlsx
from tests.support import CASES, WEEK_STANDINGS, figures, import_file, sheet_numbered, undo

HEADER = ",".join(WEEK[0])
RANKS = [
    "Aces",
    "Twos",
    "Threes",
    "Fours",
    "Fives",
    "Sixes",
    "Sevens",
    "Eights",
    "Nines",
    "Tens",
    "Jacks",
    "Queens",
    "Kings",
]


def with_headings(rounds):
    return [[" GAME", "Sheet #", "name ", *rounds, "total"], *WEEK[1:]]


def with_numbers(ending):
    return [WEEK[0], *([cell + ending * cell.isdigit() for cell in row] for row in WEEK[1:])]


SAVED_WAYS = {
    "semicolons": lambda: as_text(WEEK, ";"),
    "tabs in UTF-16": lambda: as_text(WEEK, "\t", "utf-16"),
    "UTF-16 with no mark": lambda: as_text(WEEK, ",", "utf-16-be"),
    "BOM": lambda: as_text(WEEK, ",", "utf-8-sig"),
    "old Mac line ends": lambda: as_text(WEEK, ending="\r"),
    "sep line": lambda: b"sep=;\n" + as_text(WEEK, ";"),
    "titles and gaps": lambda: as_text(
        [
            ["Harbour Week, scores"],
            [],
            ["Players"],
            *WEEK[:9],
            [""] * 17,
            WEEK[0],
            *WEEK[9:],
            [],
            ["Total", "", "", "123"],
            ["", "", "Total", "123"],
            ["Typed by Olga"],
        ]
    ),
    "columns reversed": lambda: as_text([row[::-1] for row in WEEK]),
    "a margin": lambda: as_text([["", *row] for row in WEEK]),
    "Round 1": lambda: as_text(with_headings([f"Round {n}" for n in range(1, 14)])),
    "R1": lambda: as_text(with_headings([f"r{n}" for n in range(1, 14)])),
    "Aces": lambda: as_text(with_headings(RANKS)),
    "stray spaces": lambda: as_text([[f" {cell}\u00a0" for cell in row] for row in WEEK]),
    "12.0": lambda: as_text(with_numbers(".0")),
    "12,0": lambda: as_text(with_numbers(",0"), ";"),
    "short Golf rows": lambda: as_text([[cell for cell in row if cell] for row in WEEK]),
    "merged cells": lambda: as_text(
        [WEEK[0], *(["", "", *row[2:]] if row[:2] == above[:2] else row for above, row in itertools.pairwise(WEEK))]
    ),
    "xlsx": lambda: as_xlsx([["Scores"], [], *WEEK]),
    "xls": lambda: as_xls(WEEK),
    "ods": lambda: as_ods(WEEK),
}


@pytest.mark.parametrize("way", SAVED_WAYS)
def test_however_it_was_saved_it_reads_like_the_clean_file(desk, load, way):
    load(SAVED_WAYS[way]())
    assert {game: figures(desk.results, game) for game in WEEK_STANDINGS} == WEEK_STANDINGS
    assert not import_file(desk, CASES / "week.csv").adds_something


def test_a_name_with_a_comma_is_one_player_in_every_file(desk, load):
    rows = [["Room", "Player"], ["4", "Lee, Renée"]]
    for content in (
        as_text(rows),
        as_text(rows, ";", "cp1252"),
        as_text(rows, "\t", "utf-8-sig"),
        "Name\nLee, Renée\n",
        'Name\n"Lee, Renée"\n',
    ):
        load(content, encoding="cp1252")
    assert [player.name for player in desk.event.roster] == ["Lee, Renée"]


def test_first_and_last_names(desk, load):
    load("No,Last name,First Name\n1,Lee,Pat\n2,,Cher\n")
    assert [player.name for player in desk.event.roster] == ["Cher", "Pat Lee"]


@pytest.mark.parametrize("write", [as_text, as_xlsx])
def test_sheets_laid_out_like_the_paper(desk, load, write):
    fern, ivy, golfer = WEEK[1], WEEK[2], WEEK[-1]
    rummy = [
        ["Sheet 7"],
        ["Date:", "4 July 2026"],
        ["Round", "Wild", "Fern", "Ivy"],
        *zip([*map(str, range(1, 14)), "Total"], [*RANKS, ""], fern[3:], ivy[3:], strict=True),
    ]
    golf = [["Golf"], ["", "Gus"], *([f"Hole {n}", golfer[2 + n]] for n in range(1, 10))]
    content = write([*rummy, [], *golf])
    load(content)
    sheet = sheet_numbered(desk, 7)
    assert (sheet.date, desk.results.sheet(sheet.id).totals, sheet.seats[0].paper_total) == (
        "2026-07-04",
        (286, 134),
        286,
    )
    assert figures(desk.results, "golf")[0]["total"] == 75
    assert not load(content).adds_something


def test_a_file_that_does_not_say_its_game(desk, load):
    with pytest.raises(AmbiguousError, match="--game"):
        load(",Ada,Ben\n1,0,5\n2,7,0\n")
    assert load(",Ada,Ben\n1,0,5\n2,7,0\n", game="rummy").new_sheets[0].game == "rummy"


@pytest.mark.parametrize(
    "text",
    [
        "2026-07-14",
        "2026/7/14 20:15",
        "14/07/2026",
        "7/14/26",
        "14.7.2026",
        "July 14, 2026",
        "Tue 14th Jul 2026",
        "14-Jul-26",
        "46217",
    ],
)
def test_dates(text):
    assert parse_date(text) == "2026-07-14"


def test_an_unclear_date_is_asked_about_unless_the_file_settles_it(desk, load):
    text = "Game,Sheet,Date,Player,Total\nGolf,1,03/04/2026,Ada,40\n"
    with pytest.raises(AmbiguousError, match=r"Row 2, column C.*--dates"):
        load(text)
    load(text + "Golf,2,13/04/2026,Ada,50\n")
    load(as_xlsx([["Game", "Sheet", "Date", "Player", "Total"], ["Golf", "3", date(2026, 4, 5), "Ada", "60"]]))
    assert [(s.date, s.kept) for s in desk.event.sheets_in_order()] == [
        (f"2026-04-{day}", "totals") for day in ("03", "13", "05")
    ]


@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        ("Rummy,99,Ada,1,two", "Row 3, column E: “two” is not a score"),
        ("Rummy,99,Ada,1,12.5", "Row 3, column E"),
        ("Rummy,99,Ada,-", "Row 3, column D: A dash"),
        ("Golf,99,Ada,1,1,1,1,1,1,1,1,1,1,1", "Row 3, column M: Golf has no hole 10"),
        ("Poker,99,Ada,1", "Row 3, column A: “Poker”"),
        ("Rummy,,Ada,1", "Row 3: There are scores but no sheet number"),
        ("Rummy,99,,1", "no player's name"),
        ("Rummy,99,kim,1", "Kim is on Rummy sheet 99 twice"),
        ("Rummy,99,Lee, Pat" + ",5" * 14, "Row 3, column D: “Pat”"),
        ('Rummy,99,"Ada,1\nRummy,99,Ben,1,2', "never closed"),
        (f"Rummy,99,{'x' * 201},1", "Row 3: A name can have at most 200"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_imported(desk, load, row, complaint):
    with pytest.raises((UnreadableError, RefusedError), match=complaint):
        load(f"{HEADER}\nRummy,99,Kim,5\n{row}\n")
    assert not desk.event.players and not desk.undo_text


def test_an_impossible_score_is_imported_and_holds_its_sheet(desk, load):
    load(f"{HEADER}\nGolf,1,Ada,36\n")
    assert desk.results.sheet(sheet_numbered(desk, 1, "golf").id).state is State.HELD


def test_an_import_is_one_undo_step(week):
    undo(week)
    assert not week.event.players and not week.event.sheets


def test_a_handed_out_sheet_is_filled_in(desk):
    sheets.issue_sheets(desk, "rummy", ["1"])
    assert len(import_file(desk, CASES / "week.csv").filled_sheets) == 1
    assert figures(desk.results, "rummy") == WEEK_STANDINGS["rummy"]


def test_a_near_name_can_be_matched(desk):
    renee = players.add_player(desk, "Renee")
    assert lookalikes(desk.event, read_files([CASES / "week.csv"], desk.event, Answers())) == {"renée": [renee]}
    import_file(desk, CASES / "week.csv", Choices({"renée": renee.id}))
    assert len(desk.event.players) == 12 and desk.results.tally("rummy", renee.id).games == 4


@pytest.mark.parametrize("limit", PAST_THE_LIMITS)
def test_limits(load, limit):
    with pytest.raises((RefusedError, UnreadableError), match=limit.split(", in")[0]):
        load(PAST_THE_LIMITS[limit]())


@pytest.mark.parametrize(("column", "spelling"), [(3, "{}"), (7, "{}.0"), (15, "{},0"), (3, "'{}"), (7, "{}E+00")])
def test_a_garbled_round_heading_never_drops_its_scores(desk, load, column, spelling):
    rows = [list(row) for row in WEEK]
    for row in rows:
        row[column] = "Rnud" if row is rows[0] else row[column] and spelling.format(row[column])
    with pytest.raises(UnreadableError, match="What is in “Rnud”"):
        load(as_text(rows))
    load(as_text(rows), role=parse_roles("[Rnud]=score"))
    assert {game: figures(desk.results, game) for game in WEEK_STANDINGS} == WEEK_STANDINGS


def test_a_spreadsheet_error_is_not_a_blank(load):
    with pytest.raises(UnreadableError, match="Row 2, column D: “#DIV/0!”"):
        load(as_xlsx([WEEK[0], ["Rummy", "1", "Ada", "#DIV/0!"]]))


@pytest.mark.parametrize(
    ("text", "names", "games"),
    [
        ("Player,Label\nAce,\nBen,\n", ["Ace", "Ben"], []),
        ("Players\n\nName\nAda\n", ["Ada"], []),
        ("Name\nAda\nAnn Standing\nBen\n", ["Ada", "Ann Standing", "Ben"], []),
        ("Name\nCy\n\nOur week\nHole,Ada\n1,3\n2,5\n", ["Ada", "Cy"], ["Golf sheet 1"]),
        ("Table,Name\n1,Ada\n1,Ben\n2,Cy\n", ["Ada", "Ben", "Cy"], []),
        ("Name\nAda\nGuest\nTotal: 2 players\n", ["Ada", "Guest"], []),
        ("Hole,Ada,Guest\n1,3,4\n2,5,6\n", ["Ada", "Guest"], ["Golf sheet 1"]),
        ("Golf score sheet 2026-07-31\nHole,Ada\n1,3\n2,5\n", ["Ada"], ["Golf sheet 1"]),
        ("Game,Sheet,Player,1\nGolf,1,Ada,4\n,,Average,4\n", ["Ada"], ["Golf sheet 1"]),
        (
            "Rummy\nSheet,Player,1\n1,Ada,0\n1,Ben,5\nGolf\nSheet,Player,1\n2,Ada,4\n",
            ["Ada", "Ben"],
            ["Rummy sheet 1", "Golf sheet 2"],
        ),
    ],
)
def test_layouts_that_look_like_others(desk, load, text, names, games):
    load(text)
    assert ([player.name for player in desk.event.roster], [sheet.title for sheet in desk.event.sheets_in_order()]) == (
        names,
        games,
    )


@pytest.mark.parametrize(("here", "in_file"), [("counts", "practice"), ("void", "counts")])
def test_a_blank_sheet_takes_the_files_status(desk, load, here, in_file):
    sheets.set_status(desk, sheets.new_sheet(desk, "golf").id, here)
    load(f"Game,Sheet,Player,Total,Status\nGolf,1,Ada,40,{in_file}\n")
    assert sheet_numbered(desk, 1, "golf").status == in_file


def test_running_totals_never_fill_a_sheet_of_round_scores(load):
    load("Game,Sheet,Player,1,2\nGolf,1,Ada,3,\n")
    with pytest.raises(RefusedError, match="the file has running totals"):
        load("Game,Sheet,Player,1,2,Written as\nGolf,1,Ada,3,7,running\n")


def test_one_players_total_on_another_day_is_another_game(desk, tmp_path):
    for day in (20, 22, 22):
        (tmp_path / "golf.csv").write_text(f"Game,Player,Date,Total\nGolf,Ada,2026-12-{day},40\n")
        import_file(desk, tmp_path / "golf.csv")
    assert sorted(sheet.date for sheet in desk.event.sheets.values()) == ["2026-12-20", "2026-12-22"]


@pytest.mark.parametrize(
    "text",
    [
        "Name," + ",".join(f"R{n}" for n in range(1, 10)) + "\nAda" + ",5" * 9,
        "Round,Ada\n" + "".join(f"{n},5\n" for n in range(1, 10)),
    ],
    ids=["a row each", "like the paper"],
)
def test_nine_rounds_may_be_golf_so_the_game_is_asked(load, text):
    with pytest.raises(AmbiguousError, match="--game"):
        load(text)
    assert [sheet.game for sheet in load(text, game="golf").new_sheets] == ["golf"]


ODD_NAMES = [
    *(
        "=1+1",
        "=SUM(A1:A2)",
        "@SUM(1)",
        "<b>Al</b> & Co",
        "Bob'); DROP TABLE players;--",
        "007",
        "Who?",
        "Pär",
        "Best",
        "Price",
        "Winner",
    ),
    *(
        "Joan of Arc",
        "María del Carmen de la Cruz y Borbón",
        "Golf Pro",
        "Max",
        "Guest",
        "Day One",
        "X",
        "K",
    ),
    *("Table Top", "Round Robin", "Player 1", "Ace", "Nil", "Mr. & Mrs. Smith", "None", "NaN", "TRUE", "Sun", "A"),
]


@pytest.mark.parametrize("name", ODD_NAMES)
def test_an_odd_name_is_still_a_name(desk, load, name):
    load(as_text([["Name"], ["Ada"], [name], ["Ben"]]))
    assert {player.name for player in desk.event.roster} == {"Ada", name, "Ben"}
    undo(desk)
    load(as_text([WEEK[0], [*WEEK[1][:2], name, *WEEK[1][3:]], WEEK[2]]))
    assert [(row["player"], row["total"]) for row in figures(desk.results, "rummy")] == [("Ivy", 134), (name, 286)]
