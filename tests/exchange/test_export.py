import csv

import openpyxl
import pytest

from scorekeeper.desk.commands import events, players, prizes, scores, sheets
from scorekeeper.errors import RefusedError
from scorekeeper.event.model.sheet import HoleDeal
from scorekeeper.exchange.exporting import export_event
from tests.support import (
    AWKWARD_NAMES,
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
