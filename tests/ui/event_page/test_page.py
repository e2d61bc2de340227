from scorekeeper.desk.commands import events, games
from scorekeeper.desk.merging import merge_file
from scorekeeper.event.games.game import GOLF, RUMMY, Game, Wins
from tests.desk.laptops import copy_of
from tests.finalizing import make_final
from tests.support import enter_sheet, places


def change_rules(olga, title):
    olga.go("rules")
    olga.control(f"{title}: Change the rules…").click()
    olga.settle()


def save(olga):
    olga.click("Save")
    olga.wait_for_jobs()


def test_a_change_shows_the_prizes_that_it_moves_first_and_is_for_one_game(olga):
    change_rules(olga, "Progressive Rummy")
    olga.fill("Games needed for a place", 3)
    save(olga)
    assert olga.control("What would change").item(0).text() == "Rummy: 1st place: was Ivy, now Hana."
    assert olga.desk.event.house.of(RUMMY).min_games == 1
    olga.click("Cancel")
    assert olga.control("Games needed for a place").value() == 3
    save(olga)
    olga.click("Apply")
    assert olga.dialog is None and places(olga.desk.results)[0] == (1, "Hana")
    assert olga.desk.event.house.of(GOLF).min_games == 1
    assert "You need 3 games for a place." in olga.words and "You need 1 game for a place." in olga.words


def test_a_change_that_moves_nothing_is_saved_at_once_and_can_be_made_usual_again(olga):
    change_rules(olga, "Progressive Rummy")
    olga.fill("Points needed to open", 30)
    save(olga)
    assert olga.dialog is None and "Points needed to open: 30." in olga.words
    change_rules(olga, "Progressive Rummy")
    olga.click("Usual rules")
    save(olga)
    assert olga.desk.event.house.of(RUMMY).opening_points == 25


def test_each_form_has_only_its_own_rules(olga):
    for title, has, lacks in (
        ("Golf solitaire", "King and ace are neighbours", "Jokers in all"),
        ("Progressive Rummy", "Players are ranked by", "A game counts"),
        ("The whole event", "A game counts", "Games needed for a place"),
    ):
        change_rules(olga, title)
        assert olga.shows(has) and not olga.shows(lacks)
        olga.click("Cancel")
    change_rules(olga, "The whole event")
    olga.choose("One player can win", "One prize")
    save(olga)
    if olga.dialog:
        olga.click("Apply")
    assert olga.desk.event.house.one_prize_each


def test_choosing_one_way_of_averaging_clears_the_other(olga):
    events.set_house_rules(olga.desk, {"first_games": "2"})
    change_rules(olga, "Progressive Rummy")
    olga.choose("Games that are averaged", "All but")
    save(olga)
    olga.click("Apply")
    house = olga.desk.event.house
    assert (house.of(RUMMY).selections, house.of(GOLF).selections) == (["drop_worst"], ["first_games"])


def test_rules_that_clash_after_a_merge_are_settled_from_today(launch, week):
    other = copy_of(week)
    events.set_house_rules(week, {"drop_worst": "1"}, "golf")
    events.set_house_rules(other, {"best_games": "2"}, "golf")
    merge_file(week, other.path)
    olga = launch(week.path, home=True)
    olga.click("Decide")
    assert "These rules of Golf cannot go together" in olga.words
    change_rules(olga, "Golf solitaire")
    save(olga)
    assert olga.desk.event.house.of(GOLF).selections == ["best_games"] and "cannot go together" not in olga.words


def test_the_rules_of_a_final_event_are_locked(olga):
    make_final(olga.desk)
    change_rules(olga, "Progressive Rummy")
    assert "The results are final, so nothing can be changed" in olga.words and not olga.shows("Jokers in all")


def test_a_change_of_winner_shows_the_prize_that_it_moves(launch, desk):
    darts = games.add_game(desk, Game("", "Darts", 1, Wins.HIGH))
    enter_sheet(desk, darts.id, {"Ada": [90], "Ben": [100]})
    olga = launch(desk.path)
    change_rules(olga, "Darts")
    olga.choose("The winner has", "The lowest")
    save(olga)
    assert olga.control("What would change").item(0).text() == "Darts: 1st place: was Ben, now Ada."


def test_a_game_like_rummy_starts_with_its_rules(olga):
    events.set_house_rules(olga.desk, {"jokers": "4"}, "rummy")
    olga.go("rules")
    olga.click("Add a game…")
    olga.choose("Start from", "A game like Rummy")
    olga.click("Save")
    change_rules(olga, "Quick Rummy")
    assert olga.control("Jokers in all").value() == 4 and not olga.shows("The winner has")
    olga.fill("How many in a game", 5)
    olga.fill("Points needed to open", 15)
    save(olga)
    event = olga.desk.event
    quick = event.game_named("Quick Rummy")
    assert (quick.rounds, event.house.of(quick).jokers, event.house.of(quick).opening_points) == (5, 4, 15)
    assert event.house.of(RUMMY).opening_points == 25


def test_six_card_golf_is_ready_made_and_can_stand_in_for_golf(launch, desk):
    enter_sheet(desk, "rummy", {"Ada": 90, "Ben": 100})
    olga = launch(desk.path)
    olga.go("rules")
    olga.click("Add a game…")
    olga.choose("Start from", "Six-card Golf")
    olga.click("Save")
    change_rules(olga, "Golf solitaire")
    olga.click("Hide this game")
    assert olga.shows("Golf solitaire: Play this game again") and olga.shows("Six-card Golf: Change the rules…")
    enter_sheet(olga.desk, olga.desk.event.game_named("six-card golf").id, {"Ada": [-2] * 9, "Ben": [3] * 9})
    olga.go("prizes")
    assert [row[::2] for row in olga.rows("Prizes")[:2]] == [
        ["Rummy: 1st place", "Ada"],
        ["Six-card Golf: 1st place", "Ada"],
    ]
    tabs = olga.go("standings").games
    assert [tabs.tabText(at) for at in range(tabs.count())] == ["Rummy", "Six-card Golf"]


def test_an_own_game_is_described_changed_and_removed(olga):
    olga.go("rules")
    olga.click("Add a game…")
    olga.type("Darts")
    olga.choose("The winner has", "The highest")
    olga.fill("Lowest score each time", "ten")
    olga.click("Save")
    assert "“ten” is not a whole number" in olga.words
    olga.fill("Lowest score each time", "-5")
    olga.click("Save")
    change_rules(olga, "Darts")
    olga.fill("How many in a game", 3)
    save(olga)
    darts = olga.desk.event.game_named("Darts")
    assert (darts.rounds, darts.wins, darts.lowest, darts.highest) == (3, Wins.HIGH, -5, None)
    change_rules(olga, "Darts")
    olga.click("Remove the game")
    assert "Its 3 prizes will be removed too" in olga.words
    olga.click("Remove")
    assert olga.dialog is None and "Darts" not in olga.words and len(olga.desk.event.prizes) == 6


def test_a_group_is_filled_by_finding_and_ticking(olga):
    olga.window.go("rules", "groups")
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
