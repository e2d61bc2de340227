"""Games, groups, house rules and history: what the commands refuse, and how each merges between laptops."""

from datetime import date

import pytest

from scorekeeper.desk.commands import events, games, groups, players, prizes, series
from scorekeeper.desk.commands.series import create_sequel
from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError
from scorekeeper.event.games.game import Game, Wins
from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.records.prizes import Prize
from scorekeeper.event.review.clashes import clashes
from scorekeeper.event.review.series import earlier_events, past_event
from scorekeeper.event.review.todo import todo
from scorekeeper.views.players.history import broken_records, last_time
from tests.desk.laptops import copy_of, swap, versions
from tests.finalizing import make_final
from tests.support import enter_sheet, places, player_id

DARTS = Game("", "Darts", 2, Wins.HIGH)


def winners(desk):
    return {award.title: award.names for award in awards(desk.results) if award.winners}


def swapped(mine, theirs):
    """Both files must open afterwards, and name the same winners."""
    report = swap(mine, theirs)
    assert winners(Desk(mine.path, "")) == winners(Desk(theirs.path, ""))
    return report


@pytest.mark.parametrize(
    ("game", "why"),
    [
        (DARTS._replace(title=" progressive RUMMY"), "already has a game called Rummy"),
        (DARTS._replace(title=" "), "cannot be empty"),
        (DARTS._replace(rounds=0), "from 1 to 50 rounds"),
        (DARTS._replace(rounds=51), "from 1 to 50 rounds"),
        (DARTS._replace(lowest=5, highest=4), "cannot be above"),
        (DARTS._replace(lowest=-100_000), "from -99,999"),
        (DARTS._replace(wins="most"), "low or high"),
    ],
)
def test_a_game_that_makes_no_sense_is_refused(desk, game, why):
    with pytest.raises(RefusedError, match=why):
        games.add_game(desk, game)


def test_a_game_with_scores_keeps_its_length_and_stays_in_sight(desk):
    darts = games.add_game(desk, DARTS)
    enter_sheet(desk, darts.id, {"Ada": [5, -2], "Ben": [1, 1]})
    for change in (
        lambda: games.change_game(desk, darts._replace(rounds=3)),
        lambda: games.remove_game(desk, darts.id),
        lambda: games.set_hidden(desk, darts.id, True),
        lambda: games.remove_game(desk, "golf"),
    ):
        with pytest.raises(RefusedError):
            change()
    assert winners(desk)["Darts: 1st place"] == ["Ada"]
    games.change_game(desk, darts._replace(wins=Wins.LOW))
    assert winners(desk)["Darts: 1st place"] == ["Ben"]


def test_a_name_that_was_given_up_can_be_used_again(desk):
    games.change_game(desk, games.add_game(desk, DARTS)._replace(title="Arrows"))
    games.add_game(desk, DARTS)
    groups.save_group(desk, groups.save_group(desk, "", "Juniors", []).id, "Kids", [])
    groups.save_group(desk, "", "Juniors", [])
    assert [game.title for game in desk.event.games_in_order()][2:] == ["Arrows", "Darts"]
    assert [group.name for group in desk.event.groups_in_order()] == ["Juniors", "Kids"]


def test_a_hidden_games_prizes_wait_for_it_and_the_last_game_cannot_hide(desk):
    games.set_hidden(desk, "golf", True)
    assert {award.prize.game for award in awards(desk.results)} == {"rummy"}
    with pytest.raises(RefusedError, match="only game"):
        games.set_hidden(desk, "rummy", True)
    games.set_hidden(desk, "golf", False)
    assert len(awards(desk.results)) == 6


def test_removing_a_game_takes_it_out_of_the_overall_prizes(desk):
    darts = games.add_game(desk, DARTS)
    for name, over in (("all", ("rummy", "golf", darts.id)), ("two", ("golf", darts.id))):
        prizes.save_prize(desk, Prize(name, 0, "overall", games=over))
    games.remove_game(desk, darts.id)
    assert [(prize.id, prize.games) for prize in desk.event.plan() if prize.games] == [("all", ("golf", "rummy"))]


def test_only_one_way_of_choosing_games_can_be_set(desk):
    events.set_house_rules(desk, {"best_games": "3"})
    with pytest.raises(RefusedError, match="would leave Rummy with best_games and drop_worst"):
        events.set_house_rules(desk, {"drop_worst": "1"})
    events.set_house_rules(desk, {"drop_worst": "1", "best_games": "0"})
    assert desk.event.house.every_game.selections == ["drop_worst"]


def test_two_ways_of_choosing_games_meet_in_a_merge(week):
    other = copy_of(week)
    events.set_house_rules(week, {"drop_worst": "1"})
    events.set_house_rules(other, {"best_games": "1"})
    expected = places(other.results)
    swapped(week, other)
    assert places(week.results) == expected
    assert [task.where for task in todo(week.results) if task.blocks_final] == ["House rules"]
    with pytest.raises(RefusedError, match="First settle the 1 item"):
        make_final(week)
    events.set_house_rules(week, {"min_games": "2"})
    events.set_house_rules(week, {"best_games": "0"})
    swapped(week, other)
    assert other.event.house.every_game.selections == ["drop_worst"] and not clashes(other.event)


def test_both_laptops_add_one_game_and_one_group(week):
    other = copy_of(week)
    games.add_game(other, games.SIX_CARD_GOLF)
    for laptop, name, total in ((week, "Ada", 5), (other, "Ben", 7)):
        darts, juniors = games.add_game(laptop, DARTS), groups.save_group(laptop, "", "Juniors", [])
        enter_sheet(laptop, darts.id, {name: [total, -1]})
        groups.set_members(laptop, juniors.id, [player_id(laptop, name)])
    players.set_no_prize(week, [player_id(week, "Ben")], True)
    players.set_gone_home(other, [player_id(other, "Ben")], True)
    prizes.save_prize(other, Prize("all", 0, "overall", games=("rummy", darts.id), group=juniors.id))
    assert swapped(week, other).conflicts == 0
    assert (week.event.games, week.event.players) == (other.event.games, other.event.players)
    assert [(row.place, row.player.name) for row in week.results.standings(darts.id, juniors.id)] == [
        (1, "Ben"),
        (2, "Ada"),
    ]
    assert winners(week)["Darts: 1st place"] == winners(week)["Rummy and Darts, Juniors: Overall champion"] == ["Ada"]


def test_laptops_that_disagree_about_who_wins_a_game_are_asked(desk):
    other = copy_of(desk)
    games.add_game(desk, DARTS)
    games.add_game(other, DARTS._replace(wins=Wins.LOW))
    swap(desk, other)
    assert list(versions(desk)) == ["Darts, which total wins"]


def test_what_one_laptop_removes_and_the_other_uses_survives(desk):
    darts, juniors = games.add_game(desk, DARTS), groups.save_group(desk, "", "Juniors", [])
    other = copy_of(desk)
    games.remove_game(desk, darts.id)
    groups.remove_group(desk, juniors.id)
    enter_sheet(other, darts.id, {"Ada": [1, 2]})
    groups.set_members(other, juniors.id, [player_id(other, "Ada")])
    prizes.save_prize(other, Prize("j", 0, "place", darts.id, 1, group=juniors.id))
    swapped(desk, other)
    assert winners(desk) == {"Darts, Juniors: 1st place": ["Ada"]}


def test_games_that_only_a_merge_can_make_are_flagged(desk):
    other = copy_of(desk)
    games.set_hidden(desk, "golf", True)
    enter_sheet(other, "golf", {"Ada": 40})
    games.add_game(desk, DARTS)
    games.add_game(other, DARTS._replace(rounds=3))
    swapped(desk, other)
    assert clashes(desk.event) == [
        "Golf is hidden, but has scores on 1 sheet. Show it again, or make them void.",
        "Two games are called Darts. Rename or remove one.",
    ]


def year(folder, number, totals):
    desk = events.create_event(folder / f"{number}.scorekeeper", f"Week {number}", "Olga")
    enter_sheet(desk, "golf", totals)
    events.describe_event(desk, "", date(number, 7, 1), date(number, 7, 7))
    return desk


def remember(desk, other):
    series.add_earlier_event(desk, other.event, past_event(other.results))


def history(desk):
    return [past.name for past in earlier_events(desk.event)]


def test_earlier_years_fall_into_order_on_both_laptops(tmp_path):
    years = {number: year(tmp_path, number, {"Ada": 40}) for number in range(2020, 2025)}
    remember(years[2021], years[2020])
    desk = create_sequel(years[2023].event, tmp_path / "now.scorekeeper", "Now", "Olga")
    other = copy_of(desk)
    for laptop, numbers in ((desk, (2024, 2021)), (other, (2022, 2024))):
        for number in numbers:
            remember(laptop, years[number])
    assert swapped(desk, other).conflicts == 0
    assert history(desk) == history(other) == [f"Week {number}" for number in years]
    later = create_sequel(desk.event, tmp_path / "next.scorekeeper", "Next", "Olga")
    assert history(later) == [*history(desk), "Now"]


def test_only_an_earlier_event_with_results_joins_the_history(tmp_path, desk):
    this = year(tmp_path, 2024, {"Ada": 40})
    sequel = create_sequel(this.event, tmp_path / "next.scorekeeper", "Next", "Olga")
    for other, why in (
        (copy_of(this), "a copy of this event"),
        (year(tmp_path, 2025, {"Ada": 40}), "came after"),
        (sequel, "came after"),
        (desk, "no results"),
    ):
        with pytest.raises(RefusedError, match=why):
            remember(this, other)


def test_a_record_must_be_beaten_and_a_player_is_known_again(tmp_path):
    desk = year(tmp_path, 2025, {"Ada": 50, "Ben": 30, "Cy": 60})
    for number, totals in ((2023, {"Cy": 30, "Ada": 45}), (2024, {"ada": 35, "Ben": 33})):
        remember(desk, year(tmp_path, number, totals))
    assert broken_records(desk.results) == []
    enter_sheet(desk, "golf", {"Ada": 29})
    assert [record.text for record in broken_records(desk.results)] == [
        "Golf, best single game: 29, by Ada. The record was 30, by Cy at Week 2023."
    ]
    players.rename_player(desk, player_id(desk, "Ada"), "Adaline")
    told = [last_time(desk.event, "golf", player) for player in desk.event.roster]
    assert told == ["Last year: 2nd", "Last year: 1st", "Week 2023: 1st"]
