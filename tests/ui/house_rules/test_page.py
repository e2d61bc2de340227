import pytest

from scorekeeper.desk.commands import events
from scorekeeper.desk.merging import merge_file
from scorekeeper.event.games.game import Wins
from tests.desk.laptops import copy_of
from tests.finalizing import make_final
from tests.support import enter_sheet, places


def games_tab(olga):
    olga.window.go("rules", "games")
    olga.settle()
    return olga.page.games


def test_house_rules_show_their_effects_first(olga):
    olga.go("rules")
    olga.fill("Games needed for a place", 3)
    olga.click("Apply…")
    assert olga.control("What would change").item(0).text() == "Rummy: 1st place: was Ivy, now Hana."
    assert olga.desk.event.house.min_games == 1
    olga.click("Apply")
    assert places(olga.desk.results)[0] == (1, "Hana")


def test_leaving_house_rules_that_are_not_applied_asks(olga):
    olga.go("rules")
    olga.fill("Points needed to open", 30)
    olga.go("standings")
    assert "Points needed to open: 30" in olga.words
    olga.click("Apply")
    assert olga.desk.event.house.opening_points == 30


@pytest.mark.parametrize("way_out", ["Close", "Quit"])
def test_leaving_the_event_with_house_rules_not_applied_asks(olga, way_out):
    olga.go("rules")
    olga.fill("Points needed to open", 30)
    olga.menu("File", way_out)
    assert olga.control("Not saved").item(0).text() == "House rule not applied. Points needed to open: 30"
    olga.click("Cancel")
    olga.click("Apply…")
    olga.menu("File", "Close")
    assert olga.dialog is None and olga.window.workspace.open_desk is None


def test_choosing_one_way_of_averaging_clears_the_other(olga):
    events.set_house_rules(olga.desk, {"first_games": "2"})
    olga.go("rules")
    olga.choose("Games that are averaged", "All but")
    olga.click("Apply…")
    olga.click("Apply")
    house = olga.desk.event.house
    assert (house.first_games, house.best_games, house.drop_worst) == (0, 0, 1)


def test_rules_that_clash_after_a_merge_are_settled_from_today(launch, week):
    other = copy_of(week)
    events.set_house_rules(week, {"drop_worst": "1"})
    events.set_house_rules(other, {"best_games": "2"})
    merge_file(week, other.path)
    olga = launch(week.path, home=True)
    assert "cannot go together" in olga.words
    olga.click("Decide")
    olga.go("today")
    assert olga.dialog is None
    olga.click("Decide")
    assert "cannot go together" in olga.words
    olga.click("Apply…")
    assert olga.desk.event.house.selections == ["best_games"] and "These rules are in force" in olga.words


def test_the_rules_of_a_final_event_are_locked(olga):
    make_final(olga.desk)
    olga.go("rules")
    assert "the rules are locked" in olga.words
    assert not any(olga.control(rule).isEnabled() for rule in ("Jokers in all", "One player can win"))


def test_six_card_golf_is_ready_made_and_can_stand_in_for_golf(launch, desk):
    enter_sheet(desk, "rummy", {"Ada": 90, "Ben": 100})
    olga = launch(desk.path)
    page = games_tab(olga)
    olga.click("Add a game…")
    olga.choose("Start from", "Six-card Golf")
    olga.click("Save")
    page.games.select("golf")
    olga.click("Hide this game")
    assert olga.rows("Games")[1:] == [
        ["Golf solitaire", "9 holes, and the lowest total wins", "Hidden"],
        ["Six-card Golf", "9 holes, and the lowest total wins", ""],
    ]
    enter_sheet(olga.desk, olga.desk.event.game_named("six-card golf").id, {"Ada": [-2] * 9, "Ben": [3] * 9})
    olga.go("prizes")
    assert [row[::2] for row in olga.rows("Prizes")[:2]] == [
        ["Rummy: 1st place", "Ada"],
        ["Six-card Golf: 1st place", "Ada"],
    ]
    tabs = olga.go("standings").games
    assert [tabs.tabText(at) for at in range(tabs.count())] == ["Rummy", "Six-card Golf"]


def test_an_own_game_is_described_changed_and_removed(olga):
    page = games_tab(olga)
    olga.click("Add a game…")
    olga.type("Darts")
    olga.choose("The winner has", "The highest")
    olga.fill("Lowest score each time", "ten")
    olga.click("Save")
    assert "“ten” is not a whole number" in olga.words
    olga.fill("Lowest score each time", "-5")
    olga.click("Save")
    page.games.select(olga.desk.event.game_named("Darts").id)
    olga.click("Change the game…")
    olga.fill("How many", 3)
    olga.click("Save")
    darts = olga.desk.event.game_named("Darts")
    assert (darts.rounds, darts.wins, darts.lowest, darts.highest) == (3, Wins.HIGH, -5, None)
    olga.click("Remove the game")
    assert "Its 3 prizes will be removed too" in olga.words
    olga.click("Remove")
    assert len(olga.rows("Games")) == 2 and len(olga.desk.event.prizes) == 6


def test_a_group_is_filled_by_finding_and_ticking(olga):
    games_tab(olga)
    olga.click("Add a group…")
    olga.type("Juniors")
    olga.fill("Find a player", "iv")
    olga.press("Return")
    olga.press("Home", olga.control("Members"))
    olga.press("Space", olga.control("Members"))
    assert "Members: 2 of 12" in olga.words
    olga.click("Save")
    assert olga.rows("Groups") == [["Juniors", "2"]]
    olga.go("standings")
    olga.choose("Group", "Juniors")
    assert [(row.place, row.player.name) for row in olga.page.table.items] == [(1, "Ivy"), (2, "Ada")]
