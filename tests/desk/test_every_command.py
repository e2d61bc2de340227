"""Every command is one step that can be undone and redone, survives a restart, and reaches the other laptop."""

import inspect
import pkgutil
import shutil
from datetime import date
from importlib import import_module

import pytest

from scorekeeper.desk import commands
from scorekeeper.desk.commands import (
    conflicts,
    events,
    finalists,
    games,
    groups,
    inbox,
    photos,
    players,
    prizes,
    scores,
    seating,
    series,
    sheets,
)
from scorekeeper.desk.commands.final import finalize
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import merge_file
from scorekeeper.event.games.game import Game, Wins
from scorekeeper.event.inbox.review import Way, review_of
from scorekeeper.event.inbox.submissions import Column, Stage
from scorekeeper.event.records.details import Dash
from scorekeeper.event.records.past import PastEvent
from scorekeeper.event.records.prizes import Prize
from scorekeeper.event.review.series import past_event
from scorekeeper.event.review.todo import todo
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.sheet import HoleDeal
from tests.desk.laptops import copy_of
from tests.finalizing import make_final
from tests.support import (
    correct,
    enter_sheet,
    figures,
    player_id,
    redo,
    results_of,
    sheet_numbered,
    submit,
    undo,
)
from tests.support import games as tables


class Scene:
    """An event with something of every kind, and short names for its parts."""

    def __init__(self, desk):
        self.desk, event = desk, desk.event
        self.ada, self.ben, self.cleo, self.idle = (player_id(desk, name) for name in ("Ada", "Ben", "Cleo", "Idle"))
        self.full, self.solo, self.begun, self.blank = (sheet_numbered(desk, n, "golf") for n in (1, 2, 3, 4))
        self.seated, self.darts = sheet_numbered(desk, 1), event.game_named("Darts")
        self.juniors, self.sent = event.find_group("Juniors").id, desk.inbox["sent"]


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    desk = events.create_event(tmp_path_factory.mktemp("stage") / "event.scorekeeper", "Harbour Week", "Olga")
    for columns in ({"Ada": 36, "Ben": 45}, {"Cleo": 54}, {"Ada": [1, 2], "Ben": [3]}, {"Cleo": []}):
        enter_sheet(desk, "golf", columns)
    players.add_player(desk, "Idle")
    photos.keep_photo(desk, sheet_numbered(desk, 2, "golf").id, desk.add_photo(b"an earlier picture"))
    ada, ben = player_id(desk, "Ada"), player_id(desk, "Ben")
    seating.make_tables(desk, "rummy", {1: [[ada, ben]]})
    games.add_game(desk, Game("", "Darts", 3, Wins.HIGH))
    groups.save_group(desk, "", "Juniors", [ada])
    with desk.change() as draft:
        draft.put(PastEvent("long ago", "The first week"))
    submit(desk, "sent", columns=[Column(ben, "Ben", (7, 1, 8, 2, 8, 1, 8, 2, 8))], stage=Stage.HANDED_IN)
    return desk.path


def last_year():
    results = results_of(*tables("golf", {"Ada": 40}), name="Last year")
    event = results.event.having(results.event.details._replace(event_id="last year"))
    return event, past_event(Results(event))


def disagree(desk):
    other = copy_of(desk, "rival")
    for laptop, value in ((desk, 7), (other, 8)):
        correct(laptop, 1, "Ada", 1, value, "golf")
    merge_file(desk, other.path)


def empty_the_inbox(desk):
    for submission in desk.inbox:
        inbox.set_aside(desk, submission)


def finish(desk):
    empty_the_inbox(desk)
    make_final(desk)


def plan_a_final(desk):
    events.set_house_rules(desk, {"final": "2"})


def seat_the_wrong_finalists(desk):
    plan_a_final(desk)
    sheets.set_status(desk, sheet_numbered(desk, 4, "golf").id, "final")


BEFOREHAND = {
    conflicts.decide_conflicts: disagree,
    finalize: empty_the_inbox,
    events.reopen: finish,
    finalists.seat_final: plan_a_final,
    finalists.let_final_stand: seat_the_wrong_finalists,
}
ARGUMENTS = {
    conflicts.decide_conflicts: lambda s: [[(conflict, 8) for conflict in s.desk.event.conflicts.values()]],
    events.rename_event: lambda s: ["Harbour Fortnight"],
    events.describe_event: lambda s: ["The quay", date(2026, 7, 4), date(2026, 7, 11)],
    events.set_logo: lambda s: [s.desk.add_photo(b"a logo")],
    events.set_secret: lambda s: [True],
    events.set_announcement: lambda s: ["Dinner at eight"],
    events.set_own_words: lambda s: ["Be kind.\nHave fun."],
    events.set_dash: lambda s: [Dash.ZERO],
    events.set_house_rules: lambda s: [{"min_games": "2", "golf_wrap": "no", "tie_breaks": "best_game"}],
    finalize: lambda s: [todo(s.desk.results)],
    events.reopen: lambda s: ["A late sheet"],
    finalists.set_standing_down: lambda s: ["golf", [s.ada]],
    finalists.seat_final: lambda s: ["golf", [s.ada, s.ben]],
    finalists.let_final_stand: lambda s: ["golf"],
    games.add_game: lambda s: [games.SIX_CARD_GOLF],
    games.change_game: lambda s: [s.darts._replace(title="Arrows", highest=180)],
    games.set_hidden: lambda s: ["rummy", True],
    games.remove_game: lambda s: [s.darts.id],
    groups.set_members: lambda s: [s.juniors, [s.ben]],
    groups.save_group: lambda s: [s.juniors, "Youngsters", [s.cleo]],
    groups.remove_group: lambda s: [s.juniors],
    inbox.accept: lambda s: [review_of(s.desk.results, s.sent), Way.NEW],
    inbox.accept_clean: lambda s: [[s.sent]],
    photos.keep_photo: lambda s: [s.full.id, s.desk.add_photo(b"a picture")],
    photos.file_photo: lambda s: [s.desk.add_photo(b"a picture"), "golf"],
    photos.remove_photo: lambda s: [s.solo.id, s.solo.photos[0]],
    photos.settle_photo: lambda s: [
        photos.Settled(s.desk.add_photo(b"a picture"), "golf", None, "", s.sent.columns, True)
    ],
    players.add_player: lambda s: ["Kim", "Room 12"],
    players.add_players: lambda s: [["Kim", "Lee"]],
    players.rename_player: lambda s: [s.ada, "Adaline"],
    players.set_withdrawn: lambda s: [[s.ada], True],
    players.set_gone_home: lambda s: [[s.ada], True],
    players.set_no_prize: lambda s: [[s.ada], True],
    players.remove_players: lambda s: [[s.idle]],
    players.merge_players: lambda s: [s.ada, s.cleo],
    players.mark_two_people: lambda s: [s.ada, s.cleo],
    players.split_player: lambda s: [s.ada, [s.full.id], "Ada", "Room 12"],
    prizes.save_prize: lambda s: [Prize("hat", 0, "choice", thing="A hat", chosen=(s.ada,)), "€"],
    prizes.remove_prize: lambda s: ["golf-3"],
    prizes.order_prizes: lambda s: [["golf-3", "golf-1"]],
    prizes.order_ceremony: lambda s: [["golf-1", "golf-2"]],
    prizes.record_playoff: lambda s: ["golf", [s.ben, s.ada]],
    scores.enter_score: lambda s: [s.full.id, (s.ada, 1), "?"],
    scores.enter_block: lambda s: [s.blank.id, {(0, 1): "4", (1, 1): "5"}, {1: "Kim"}],
    scores.settle_dashes: lambda s: [Dash.ZERO, [(s.begun.id, (s.ben, 2))]],
    scores.correct_slip: lambda s: [s.full, {(s.ada, 1): 5}],
    scores.mark_away: lambda s: [s.begun.id, (s.ben, 2), {"leaving": True}],
    scores.swap_columns: lambda s: [s.full.id, s.ada, s.ben],
    scores.shift_rounds: lambda s: [s.begun.id, 1, [s.ada], {"down": True}],
    scores.override_round: lambda s: [s.full.id, 1, "A penalty"],
    scores.verify_sheet: lambda s: [s.full, "Piet"],
    scores.record_ruling: lambda s: [s.full.id, (s.ada, 1), "The king may go on the ace."],
    scores.set_penalty: lambda s: [s.full.id, s.ada, 10, "A misdeal"],
    scores.tie_hole: lambda s: [s.full.id, 1, HoleDeal(1, "deal 1", "", 0, 2)],
    seating.make_tables: lambda s: ["rummy", {1: [[s.ada, s.cleo]]}, s.seated.placement.evening],
    seating.fix_to_table: lambda s: [s.ada, 2],
    seating.mark_begun: lambda s: [[s.seated.id], True],
    seating.set_pair: lambda s: [s.ada, s.ben, "apart"],
    series.add_earlier_event: lambda s: [*last_year()],
    series.forget_earlier_event: lambda s: ["long ago"],
    sheets.new_sheet: lambda s: [s.darts.id, [s.ada]],
    sheets.issue_sheets: lambda s: ["golf", ["5", "6"]],
    sheets.delete_sheet: lambda s: [s.blank.id],
    sheets.set_number: lambda s: [s.full.id, "44"],
    sheets.set_date: lambda s: [s.full.id, None],
    sheets.set_status: lambda s: [s.full.id, "void"],
    sheets.change_sheets: lambda s: [
        [s.full.id, s.solo.id],
        lambda d, each: sheets.set_status(d, each, "void"),
        "void",
    ],
    sheets.mark_two_games: lambda s: [s.full.id, s.solo.id],
    sheets.set_kept: lambda s: [s.full.id, "running"],
    sheets.set_first_dealer: lambda s: [s.seated.id, s.seated.players[s.seated.first_dealer - 1]],
    sheets.seat_players: lambda s: [s.blank.id, ["Ada", "Kim"]],
    sheets.seat_player: lambda s: [s.full.id, "Cleo", s.ada],
    sheets.unseat_player: lambda s: [s.blank.id, s.cleo],
}


def test_no_command_is_missing_from_this_file():
    modules = (import_module(f"{commands.__name__}.{each.name}") for each in pkgutil.iter_modules(commands.__path__))
    found = {verb for module in modules for verb in vars(module).values() if inspect.isfunction(verb)}
    wrapped = {verb for verb in found if verb.__code__ is players.add_player.__code__}
    assert {verb.__name__ for verb in wrapped ^ ARGUMENTS.keys()} == set()


def shared(event):
    """Being final is each laptop's own."""
    return event.having(event.details._replace(final=None, announced=None))


@pytest.mark.parametrize("verb", ARGUMENTS, ids=lambda verb: verb.__name__)
def test_a_command_is_undone_redone_kept_and_merged(stage, tmp_path, verb):
    desk = Desk(tmp_path / shutil.copy(stage, tmp_path), "Olga")
    other = copy_of(desk)
    BEFOREHAND.get(verb, lambda _: None)(desk)
    arguments = ARGUMENTS[verb](Scene(desk))
    keywords = arguments.pop() if verb in (scores.mark_away, scores.shift_rounds) else {}
    before, steps = desk.event, len(desk.history())
    verb(desk.by("Piet"), *arguments, **keywords)
    after = desk.event
    assert after != before and len(desk.history()) == steps + 1
    assert desk.next_undo.author == "Piet" and desk.undo_text
    for reverse, expected in ((undo, before), (redo, after)) if verb is not finalize else ():
        reverse(desk)
        assert desk.event == expected == Desk(desk.path, "").event
        assert figures(desk.results, "golf") == figures(Results(expected), "golf")
    assert merge_file(other, desk.path).conflicts == 0
    assert shared(other.event) == shared(after) == shared(Desk(desk.path, "").event)
