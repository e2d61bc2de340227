"""Each game has its own rules."""

import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.desk.commands import games
from scorekeeper.desk.commands.conflicts import decide_conflicts
from scorekeeper.desk.commands.events import set_house_rules
from scorekeeper.desk.core import Desk
from scorekeeper.event.games.amending import amended
from scorekeeper.event.games.game import BUILT_IN, GOLF, RUMMY
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.merge.conflicts import conflict_title, conflict_values, value_text
from tests.desk.laptops import copy_of, swap
from tests.support import CASES, enter_sheet, undo


def minimums(path):
    event = Desk(path, "").event
    return {game.title: event.house.of(game).min_games for game in event.games_in_order()}


def test_a_minimum_for_rummy_leaves_the_golf_winner_her_prize(ask, desk):
    enter_sheet(desk, "golf", {"Ada": 30})
    enter_sheet(desk, "rummy", {"Ada": 90, "Ben": 100})
    assert ask("set", desk.path, "--game", "RUMMY", "min_games=3")["rules"]["min_games"] == "3"
    assert [(each["game"], each["winners"]) for each in ask("awards", desk.path)["awards"]] == [("golf", ["Ada"])]


def test_with_no_game_named_a_rule_is_every_games_even_a_later_ones(ask, desk):
    ask("set", desk.path, "--game", "golf", "min_games=2")
    ask("set", desk.path, "min_games=4")
    ask("add-game", desk.path, "Darts", "--rounds", 3, "--wins", "high")
    assert minimums(desk.path) == {"Rummy": 4, "Golf": 4, "Darts": 4}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["set", "--game", "golf", "decks=2"], "decks is no rule of Golf"),
        (["set", "--game", "golf", "count=verified"], "a rule of the whole event"),
        (["set", "--game", "darts", "min_games=2"], "no game called"),
        (["set", "golf/min_games=2"], "is not a house rule"),
        (["set", "final=1"], "0, or a whole number from 2"),
        (["set", "final=7"], "A Rummy table holds at most 6"),
        (["set", "--game", "rummy", "cards_dealt=10", "final=6"], "holds at most 5 with these rules"),
        (["add-game", "Long", "--like", "rummy", "--rounds", 14], "from 1 to 13 rounds"),
        (["add-game", "Odd", "--like", "rummy", "--wins", "high"], "lowest total"),
        (["add-game", "Darts", "--rounds", 3], "needs --rounds and --wins"),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(ask, desk, arguments, cause):
    assert cause in ask(arguments[0], desk.path, *arguments[1:], status=2)
    assert Desk(desk.path, "").event == desk.event


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_the_rules_survive_export_and_carry_into_next_year(ask, week, tmp_path, suffix):
    ask("set", week.path, "min_games=2")
    ask("set", week.path, "--game", "rummy", "jokers=4")
    assert ask("add-game", week.path, "Quick", "--like", "rummy", "--rounds", 7) == {"game": "Quick"}
    ask("set", week.path, "--game", "quick", "min_games=3")
    week.refresh()
    games.change_game(week, week.event.game_named("Quick")._replace(title="Swift Rummy"))
    ask("export", week.path, "-o", tmp_path / f"all{suffix}")
    ask("new", tmp_path / "again.scorekeeper")
    ask("import", tmp_path / "again.scorekeeper", tmp_path / f"all{suffix}")
    ask("new", tmp_path / "next.scorekeeper", "--from", week.path)
    for name in ("again", "next"):
        assert minimums(tmp_path / f"{name}.scorekeeper") == {"Rummy": 2, "Golf": 2, "Swift Rummy": 3}
        event = Desk(tmp_path / f"{name}.scorekeeper", "").event
        swift = event.game_named("Swift Rummy")
        assert (swift.rounds, swift.variant.has_wilds, event.house.of(swift).jokers) == (7, True, 4)


def test_two_laptops_each_change_a_game_without_a_conflict_and_it_undoes(week):
    other = copy_of(week)
    set_house_rules(week, {"min_games": "2"}, "golf")
    set_house_rules(other, {"min_games": "3"}, "rummy")
    assert swap(week, other).conflicts == 0
    assert minimums(week.path) == minimums(other.path) == {"Rummy": 3, "Golf": 2}
    undo(week)
    undo(week)
    assert week.event.house == HouseRules()


@pytest.mark.parametrize("choice", [0, 1])
def test_a_rule_for_one_game_conflicts_with_another_for_every_game(week, choice):
    other = copy_of(week)
    set_house_rules(week, {"min_games": "2"}, "golf")
    set_house_rules(other, {"min_games": "3"})
    assert swap(week, other).conflicts == 1
    (conflict,) = week.event.conflicts.values()
    values = conflict_values(week.event, conflict)
    assert conflict_title(week.event, conflict) == "Golf: Games needed for a place"
    assert [value_text(week.event, conflict, value) for value in values] == ["2", "3"]
    decide_conflicts(week, [(conflict, values[choice])])
    assert swap(other, week).conflicts == 0
    assert minimums(other.path) == {"Rummy": 3, "Golf": 2 + choice}


def test_an_older_files_rules_are_every_games(tmp_path):
    event = Desk(shutil.copy(CASES / "format-2.scorekeeper", tmp_path / "old.scorekeeper"), "").event
    assert [event.house.of(game).best_games for game in event.games.values()] == [9] * len(event.games)


@given(
    st.lists(
        st.tuples(st.sampled_from([None, RUMMY, GOLF]), st.sampled_from(["min_games", "final"]), st.integers(2, 4))
    )
)
def test_each_game_has_the_last_value_that_was_set_for_it(changes):
    house, model = HouseRules(), {game: {"min_games": 1, "final": 0} for game in (RUMMY, GOLF)}
    for game, key, value in changes:
        house = amended(house, BUILT_IN, {key: str(value)}, game)
        for each in [game] if game else model:
            model[each][key] = value
    stored = HouseRules().with_settings(house.differences(HouseRules()))
    assert {game: {key: getattr(stored.of(game), key) for key in rules} for game, rules in model.items()} == model
