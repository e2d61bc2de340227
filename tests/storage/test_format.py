"""The written format, and the files that each release saved."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from scorekeeper.desk.commands import players
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import merge_file
from scorekeeper.errors import DamagedFileError, RefusedError, StorageError
from scorekeeper.event.games.game import BUILT_IN
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.inbox.pending import open_submissions
from scorekeeper.event.inbox.step_log import Step
from scorekeeper.event.model import KINDS, Event
from scorekeeper.event.records.details import Details
from scorekeeper.event.records.prizes import Prize, PrizeKind
from scorekeeper.event.sheets.sheet import Seat, Sheet
from scorekeeper.rules.rummy.round_check import Hand
from scorekeeper.storage import backups, schema
from tests.desk.laptops import decide, swap, versions
from tests.support import CASES, places, redo, score, sheet_numbered, undo


@pytest.fixture
def old(tmp_path):
    return lambda name: Path(shutil.copy(CASES / "format-1-copies" / f"{name}.scorekeeper", tmp_path))


def wishes(event):
    return {(*sorted(map(event.name_of, (pair.one, pair.other))), pair.relation) for pair in event.pairs.values()}


def test_the_classes_have_the_fields_that_the_format_names():
    nested = {}

    def visit(hint):
        if hasattr(hint, "_fields") and hint not in (Hand, Seat):
            if hint not in KINDS or hint is Details:
                nested[hint.__name__] = set(hint._fields)
            hint = tuple[*get_type_hints(hint).values()]
        for each in get_args(hint):
            visit(each)

    for record_type in (*KINDS, Step):
        visit(record_type)
    assert nested == {name: set(fields.split()) for name, fields in schema.NESTED.items()}
    stored_otherwise = {Sheet: {"game", "spec", "seats"}, Seat: {"id", "position", "sheet"}}
    for record_type, table in (KINDS | {Seat: "seats"}).items():
        if record_type not in (Details, HouseRules):
            stored = {*schema.metadata.tables[table].c.keys(), *schema.DETAILS.get(table, "").split()} - {"details"}
            assert stored ^ set(record_type._fields) == stored_otherwise.get(record_type, set())


def test_every_kind_of_old_row_is_upgraded(old):
    desk = Desk(old("olga"), "Olga")
    event = desk.event
    assert event.games == BUILT_IN and event.details.ceremony == ("golf-1", "golf-2")
    assert wishes(event) == {("Ada", "Ben", "together"), ("Ada", "Cleo", "apart")}
    assert sheet_numbered(desk, 2, "golf").verification.method == "retyping"
    assert versions(desk) == {
        "Points needed to open": {"20", "30"},
        "Golf: Best single game, what it is given for": {"Golf: Best single game", "Golf: Most games won"},
        "Golf sheet 1, the deal of hole 1": {f"deal {n} (best score 0 or {n}, by house rule)" for n in (2, 3)},
        "Ada, the play-off result": {"Golf position 1"},
    }
    decide(desk, 1)
    assert (desk.event.house.every_game.opening_points, desk.event.prizes["golf-3"].kind) == (30, "games_won")


def test_every_old_step_can_be_undone_and_redone(old):
    desk = Desk(old("olga"), "Olga")
    redo(desk)
    assert desk.event.house.every_game.min_games == 2
    states = [desk.event]
    while desk.next_undo:
        undo(desk)
        assert Desk(desk.path, "").event == desk.event != states[-1]
        states.append(desk.event)
    assert len(states) == 19 and not (desk.event.players or desk.event.pairs) and desk.event.house == HouseRules()
    assert {("Ada", "Ben", "apart")} in map(wishes, states)
    for state in reversed(states[:-1]):
        redo(desk)
        assert desk.event == state


@pytest.mark.parametrize("upgraded_first", ["olga", "piet"])
@pytest.mark.parametrize("both_upgraded", [False, True])
def test_two_old_copies_merge_whichever_is_upgraded_first(old, upgraded_first, both_upgraded):
    paths = {name: old(name) for name in ("olga", "piet")}
    first = Desk(paths.pop(upgraded_first), "")
    (later,) = paths.values()
    if both_upgraded:
        assert Desk(later, "").event.details.event_id == first.event.details.event_id
    untouched = later.read_bytes()
    assert merge_file(first, later, only_a_copy=True).conflicts == 4 and later.read_bytes() == untouched
    second = Desk(later, "")
    assert swap(first, second).conflicts == 4
    for desk in (first, second):
        assert wishes(desk.event) == {("Ada", "Cleo", "apart"), ("Ben", "Dev", "apart")}
        assert (desk.event.name, len(desk.event.sheets), score(desk, 2, "Cleo", 1, "golf")) == (
            "Harbour Week 2026",
            3,
            7,
        )


def test_an_old_rescue_is_the_floor_of_undo(old):
    desk = Desk(old("rescued"), "Piet")
    with pytest.raises(RefusedError, match="nothing to undo"):
        undo(desk)
    assert len(desk.event.sheets) == 3


def test_an_old_file_of_last_year_is_known_by_its_players(old):
    this_year = Desk(old("sequel"), "Olga")
    with pytest.raises(RefusedError, match="another year"):
        merge_file(this_year, old("olga"))


def test_an_old_file_is_backed_up_as_it_was(old):
    path = old("olga")
    Desk(path, "")
    (backup,) = backups.list_backups(path)
    with closing(sqlite3.connect(backup.path)) as connection:
        assert connection.execute("SELECT * FROM alembic_version").fetchall() == [("1",)]


def test_an_old_file_that_cannot_be_upgraded_can_still_be_read(old, home):
    home.write_text("in the way of the backup")
    path = old("olga")
    before, desk = path.read_bytes(), Desk(path, "Olga")
    with pytest.raises(StorageError, match="backup folder"):
        players.add_player(desk, "Fern")
    assert len(desk.event.sheets) == 2 and path.read_bytes() == before
    home.unlink()
    players.add_player(desk, "Fern")
    assert Desk(path, "").event.find_player("Fern")


@pytest.mark.parametrize(
    "spoil", ["UPDATE seats SET scores='[1,2]'", "UPDATE journal SET rows='['", "DELETE FROM players"]
)
def test_a_damaged_old_file_is_left_as_it_is(old, spoil):
    path = old("olga")
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(spoil)
    before = path.read_bytes()
    with pytest.raises(DamagedFileError):
        Desk(path, "")
    assert path.read_bytes() == before


def test_a_window_of_the_first_release_cannot_write_to_an_upgraded_file(tmp_path):
    """Each of its writes ends with this statement."""
    path = shutil.copy(CASES / "format-1.scorekeeper", tmp_path)
    append = (
        "INSERT INTO journal (uid, at, author, action, root, via, description, touches, rows) "
        "VALUES ('u', '', '', 'do', 'u', '', '', '[]', '[]')"
    )
    with closing(sqlite3.connect(path)) as window:
        window.execute(append)
        window.rollback()
        Desk(Path(path), "")
        with pytest.raises(sqlite3.OperationalError):
            window.execute(append)


def test_prizes_that_a_merge_left_level_keep_the_first_releases_order():
    level = [Prize("a", 7, PrizeKind.BEST_GAME, "golf"), Prize("b", 7, PrizeKind.BEST_GAME, "rummy")]
    assert Event().having(*level).plan() == level


def test_format_2_opens_with_every_kind_of_record(tmp_path):
    desk = Desk(Path(shutil.copy(CASES / "format-2.scorekeeper", tmp_path)), "Olga")
    event, details, darts = desk.event, desk.event.details, desk.event.game_named("darts")
    assert all(event.records(kind) for kind in KINDS.values() if kind != "mappings")
    assert (details.place, details.first_day, details.secret, details.dash) == ("The quay", "2026-07-04", True, "zero")
    assert (darts.wins, darts.lowest, darts.highest, event.house.every_game.best_games) == ("high", -10, 180, 9)
    assert places(desk.results, darts.id)[:4] == [(1, "Ada"), (2, "Ivy"), (3, "Ben"), (4, "Jon")]
    ada, ben, imported = event.find_player("Ada"), event.find_player("Ben"), sheet_numbered(desk, 1, darts.id)
    assert (ada.table, ben.gone_home, event.find_player("Dev").no_prize) == (2, True, True)
    assert event.find_player("Gus").name == "Gustav" and event.are_distinct(ada.id, ben.id)
    assert ada.groups == (event.prizes["juniors"].group,) and event.prizes["overall"].games == ("golf", "rummy")
    assert imported.verification.misadded and imported.photos == (details.logo,)
    assert desk.photo(details.logo).startswith(b"\xff\xd8") and [s.sheet for s in event.sources.values()] == [
        imported.id
    ]
    assert event.accepted.keys() == {"taken"} and desk.inbox["taken"].reached["a phone"] == 5
    assert desk.inbox["waiting"].amended[0].entries == (7, 8, 9)
    assert event.past["last year"].games[0].standings[0][:5] == (1, "Ada", "Ada", 1, 40)


def test_format_3_opens_with_every_kind_of_record_and_its_steps(tmp_path):
    desk = Desk(Path(shutil.copy(CASES / "format-3.scorekeeper", tmp_path)), "Olga")
    event, results, quick = desk.event, desk.results, desk.event.game_named("Quick Rummy")
    assert all(event.records(kind) for kind in KINDS.values()) and event.details.encoding == "cp1252"
    assert (event.house.of(quick).cards_dealt, event.house.of(event.games["rummy"]).cards_dealt) == (10, 7)
    played, stopped = (sheet_numbered(desk, number, quick.id) for number in (1, 2))
    assert (results.sheet(played.id).totals, played.seats[1].penalty) == ((54, 55), (25, "A misdeal"))
    assert played.dashes and played.kept_known and played.dealer_known and stopped.status == "stopped"
    assert places(results)[:3] == [(1, "Hana"), (2, "Jon"), (3, "Ivy")]
    assert [row.final and row.final.total for row in results.standings("rummy")[:3]] == [95, 140, None]
    ivy, hana, gustav = map(event.find_player, ("Ivy", "Hana", "Gustav"))
    assert (ivy.stood_down, hana.final_stands, gustav.short_names) == (("rummy",), ("rummy",), ("gust",))
    teams = [(row.player.name, row.average) for row in results.standings("rummy", "teams")]
    assert teams == [("Ada & Ben", "241.40"), ("The Quay", "255.50")]
    [by_message] = (each for each in open_submissions(event, desk.inbox) if each.messages)
    assert [(column.name, sum(column.entries)) for column in by_message.columns] == [("Hana", 36), ("Jon", 45)]
    assert len(event.accepted) == 2 and any(sheet.entered_as for sheet in event.sheets.values())
    while desk.next_undo:
        undo(desk)
    assert not (desk.event.has_teams or desk.event.mappings) and places(desk.results)[0] == (1, "Ivy")
    assert desk.event.details.final.left_open[0].where == "Rummy sheet 1"
