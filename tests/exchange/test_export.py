import csv

import openpyxl
import pytest

from scorekeeper.desk.commands import events, players, prizes, scores, sheets
from scorekeeper.desk.commands.games import SIX_CARD_GOLF, add_game
from scorekeeper.desk.commands.groups import save_group
from scorekeeper.desk.merging import merge_file
from scorekeeper.errors import RefusedError
from scorekeeper.event.games.game import Game, Wins
from scorekeeper.event.sheets.sheet import HoleDeal, Method, Status, Verification
from scorekeeper.exchange.export import export_event
from scorekeeper.exchange.files import workbook_xml
from tests.desk.laptops import copy_of
from tests.exchange.saving import WEEK, as_xlsx
from tests.exchange.test_layouts import GAME_1, totals
from tests.support import (
    AWKWARD_NAMES,
    CASES,
    WEEK_STANDINGS,
    correct,
    enter_sheet,
    figures,
    games,
    import_file,
    player_id,
    results_of,
    sheet_numbered,
)

FORMULA_NAMES = ["=Sum", "+1 Guest", "-Al", "@home", "'=quoted", "'Tis", "007", "Name", "Total", 'Jo "JJ", Jr.']


def summary(desk):
    event = desk.event
    return (
        [player[1:] for player in event.roster],
        [
            (s.title, s.date, s.kept, desk.results.sheet(s.id).state, desk.results.sheet(s.id).points)
            for s in event.sheets_in_order()
        ],
        figures(desk.results, "rummy"),
        figures(desk.results, "golf"),
        event.house,
    )


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_an_export_imports_back_the_same(week, tmp_path, suffix):
    players.add_players(week, [*FORMULA_NAMES, *AWKWARD_NAMES])
    players.add_player(week, "Ada", "Room 4")
    enter_sheet(week, "golf", {"=Sum": 40, "Ada (Room 4)": ["?", "x", -1]})
    enter_sheet(week, "golf", {"Name": 20})
    players.set_withdrawn(week, [player_id(week, "Ivy")], True)
    sheets.set_status(week, sheet_numbered(week, 2).id, "void")
    sheets.set_status(week, sheet_numbered(week, 3).id, "practice")
    sheets.set_kept(week, sheet_numbered(week, 4).id, "totals")
    sheets.issue_sheets(week, "rummy", ["13"])
    correct(week, 1, "Fern", 1, "Kh JK")
    correct(week, 5, "Fern", 1, 150)
    scores.override_round(week, sheet_numbered(week, 5).id, 1, "A penalty | agreed")
    scores.verify_sheet(week, sheet_numbered(week, 6), "Piet")
    scores.tie_hole(week, sheet_numbered(week, 13, "golf").id, 3, HoleDeal(0, "deal 9", "", 2, 4))
    events.set_house_rules(week, {"tie_breaks": "most_games,playoff", "decks": "2"})
    prizes.record_playoff(week, "golf", [player_id(week, "Renée"), player_id(week, "Jon")])

    export_event(week.results, tmp_path / f"out{suffix}")
    fresh = events.create_event(tmp_path / "fresh.scorekeeper", "Fresh", "Piet")
    import_file(fresh, tmp_path / f"out{suffix}")
    assert summary(fresh) == summary(week)
    assert not import_file(week, tmp_path / f"out{suffix}").adds_something


def test_names_stay_text_and_ties_keep_their_order(tmp_path):
    results = results_of(*games("golf", {"Zoe": 40, "=Sum": 50, "Max": 41, "Abe": 40}))
    for name in ("out.xlsx", "out.csv"):
        export_event(results, tmp_path / name)
    book = openpyxl.load_workbook(tmp_path / "out.xlsx")
    assert book.sheetnames == ["Players", "Scores", "Rummy standings", "Golf standings", "Awards"]
    assert [row[:2] for row in book["Golf standings"].values][1:] == [(1, "Abe"), (1, "Zoe"), (3, "Max"), (4, "=Sum")]
    assert not [cell for tab in book for row in tab for cell in row if cell.data_type == "f"]
    assert "'=Sum" in [
        row[2] for row in csv.reader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines())
    ]


def test_an_export_cannot_replace_an_event(week):
    with pytest.raises(RefusedError):
        export_event(week.results, week.path)


@pytest.fixture
def fresh(tmp_path):
    return events.create_event(tmp_path / "fresh.scorekeeper", "Fresh", "Piet")


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_own_games_groups_and_prizes_declined_come_back(week, fresh, tmp_path, suffix):
    darts = add_game(week, Game("", "Darts: 501/301 | A", 15, Wins.HIGH, -10, 180))
    six = add_game(week, SIX_CARD_GOLF)
    sheet = sheets.new_sheet(week, darts.id, [player_id(week, "Ada"), player_id(week, "Ben")])
    scores.enter_block(week, sheet.id, {(at, n): str(n - 5 * at) for at in (0, 1) for n in range(1, 16)})
    sheets.set_kept(week, sheet.id, "rounds")  # they only rise, so it is held until that is said
    sheet = sheets.new_sheet(week, six.id, [player_id(week, "Ada")])
    scores.enter_block(week, sheet.id, {(0, n): "-2" for n in range(1, 10)})
    save_group(week, "", "Under 16, or so", [player_id(week, "Ben")])
    players.rename_player(week, player_id(week, "Ivy"), "Ivy Roy")
    with week.change() as draft:
        draft.put(week.event.find_player("Ada")._replace(no_prize=True, gone_home=True))
    events.set_house_rules(week, {"drop_worst": "1"})

    export_event(week.results, tmp_path / f"out{suffix}")
    import_file(fresh, tmp_path / f"out{suffix}")
    assert summary(fresh) == summary(week)
    assert (fresh.event.games, fresh.event.groups) == (week.event.games, week.event.groups)
    assert [(row["player"], row["total"]) for row in figures(fresh.results, darts.id)] == [("Ada", 120), ("Ben", 45)]
    assert not import_file(week, tmp_path / f"out{suffix}").adds_something


def test_a_disputed_sheet_still_does_not_count(week, fresh, tmp_path):
    other = copy_of(week)
    correct(week, 1, "Fern", 1, 26)
    correct(other, 1, "Fern", 1, 27)
    merge_file(week, other.path)
    export_event(week.results, tmp_path / "out.csv")
    import_file(fresh, tmp_path / "out.csv")
    assert sheet_numbered(fresh, 1).status is Status.DISPUTED
    assert figures(fresh.results, "rummy") == figures(week.results, "rummy") != WEEK_STANDINGS["rummy"]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_sheets_with_numbers_that_look_alike_stay_apart(week, fresh, tmp_path, suffix):
    for number, alike in ((2, "1.0"), (3, "1,0"), (4, "'1"), (5, "Total")):
        sheets.set_number(week, sheet_numbered(week, number).id, alike)
    export_event(week.results, tmp_path / f"out{suffix}")
    import_file(fresh, tmp_path / f"out{suffix}")
    assert summary(fresh) == summary(week)


def test_a_roster_fills_groups_and_a_file_names_an_own_game(desk, load):
    hearts = add_game(desk, Game("", "Hearts", 4, Wins.HIGH))
    load('Name,Group\nAda,Juniors\nBen,"juniors, First-timers"\nCy,\n')
    load("Round,Ada,Ben\n1,-5,3\n2,0,-1\n3,7,2\n4,-9,0\n", "hearts.csv")
    groups = {player.name: [group.name for group in desk.event.groups_of(player)] for player in desk.event.roster}
    assert groups == {"Ada": ["Juniors"], "Ben": ["First-timers", "Juniors"], "Cy": []}
    assert [(row["player"], row["total"]) for row in figures(desk.results, hearts.id)][:2] == [("Ben", 4), ("Ada", -7)]


def test_how_a_sheet_was_checked_comes_back(week, fresh, tmp_path):
    checked = Verification("Piet (Room 4)", "2026-07-13T20:00:00+00:00", Method.PHOTO, misadded=True)
    with week.change() as draft:
        draft.put(sheet_numbered(week, 1)._replace(verification=checked))
    export_event(week.results, tmp_path / "out.csv")
    import_file(fresh, tmp_path / "out.csv")
    assert sheet_numbered(fresh, 1).verification._replace(at=checked.at) == checked


def test_an_exported_workbook_may_be_larger_than_any_other(week, fresh, tmp_path, monkeypatch):
    export_event(week.results, tmp_path / "out.xlsx")
    (tmp_path / "other.xlsx").write_bytes(as_xlsx(WEEK))
    monkeypatch.setattr(workbook_xml, "MAX_CELLS", 1_000)
    with pytest.raises(RefusedError, match="1,000 cells"):
        import_file(fresh, tmp_path / "other.xlsx")
    assert len(import_file(fresh, tmp_path / "out.xlsx").new_sheets) == 24


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_repeats_that_are_separate_games_count_and_come_back(desk, load, fresh, tmp_path, suffix):
    load(f"Game 1\n{GAME_1}\nGame 2\n{GAME_1}")
    assert totals(desk) == {"Ann": [286], "Bob": [134]}
    export_event(desk.results, tmp_path / f"held{suffix}")
    load(f"Game 1\n{GAME_1}\nGame 2\n{GAME_1}", repeats="each")
    export_event(desk.results, tmp_path / f"both{suffix}")
    import_file(fresh, tmp_path / f"held{suffix}")
    assert totals(fresh) == {"Ann": [286], "Bob": [134]}
    import_file(fresh, tmp_path / f"both{suffix}")
    assert totals(fresh) == totals(desk) == {"Ann": [286, 286], "Bob": [134, 134]}


def test_a_sheet_that_may_be_running_totals_is_still_held(desk, fresh, tmp_path):
    enter_sheet(desk, "golf", {"Ada": range(1, 10), "Ben": range(2, 11)})
    export_event(desk.results, tmp_path / "out.csv")
    import_file(fresh, tmp_path / "out.csv")
    assert totals(fresh) == totals(desk) == {}


@pytest.mark.parametrize("name", ["export-1.0.0.csv", "export-1.1.0.xlsx"])
def test_an_export_of_an_earlier_release_imports(fresh, name):
    import_file(fresh, CASES / name)
    assert {game: figures(fresh.results, game) for game in WEEK_STANDINGS} == WEEK_STANDINGS
