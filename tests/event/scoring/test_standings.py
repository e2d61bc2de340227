from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.event.games.game import GOLF
from scorekeeper.event.records.players import Player, Playoff
from scorekeeper.event.review.outlook import effects_of, leader_warnings, next_game_needs
from scorekeeper.event.scoring.standings import playoff_groups
from scorekeeper.event.sheets.sheet import Verification
from tests.support import WEEK_STANDINGS, figures, games, places, results_of, sheet_of


def solo(**totals):
    return games("golf", *({name: total} for name, each in totals.items() for total in each))


@pytest.mark.parametrize("game", ["rummy", "golf"])
def test_the_week(week, game):
    assert figures(week.results, game) == WEEK_STANDINGS[game]


def test_the_same_games_in_another_order_tie():
    results = results_of(*games("rummy", {"Ada": 90, "Ben": 90}, {"Ada": 95, "Ben": 101}, {"Ada": 101, "Ben": 95}))
    assert places(results) == [(1, "Ada"), (1, "Ben")]


def test_a_shared_place_is_listed_by_name():
    assert places(results_of(*solo(Zoe=[40], Max=[41], Abe=[40], Émile=[40])), "golf") == [
        (1, "Abe"),
        (1, "Émile"),
        (1, "Zoe"),
        (4, "Max"),
    ]


def test_halves_round_up():
    assert results_of(*solo(Eli=[100] * 7 + [101])).standings("golf")[0].average == "100.13"


def test_different_averages_never_look_equal():
    results = results_of(*solo(Ada=[50] * 15 + [51], Ben=[50] * 16 + [51], Cy=[60]))
    assert [row.average for row in results.standings("golf")] == ["50.059", "50.063", "60.00"]


def test_who_has_no_place():
    results = results_of(
        *solo(Ada=[50, 60], Ben=[10], Cy=[5, 5]), people=["Gus", Player("Cy", "Cy", withdrawn=True)], min_games=2
    )
    told = [(row.place, row.player.name, row.average, row.note) for row in results.standings("golf")]
    assert told == [
        (1, "Ada", "55.00", ""),
        (None, "Ben", "10.00", "needs 1 more"),
        (None, "Gus", None, "needs 2 more"),
        (None, "Cy", "5.00", "withdrawn"),
    ]


@pytest.mark.parametrize(
    ("tie_breaks", "order"),
    [
        ("most_games", "Ada"),
        ("best_game", "Ben"),
        ("rounds_won", "Cy"),
        ("playoff", "Dev"),
        ("best_game,most_games", "Ben"),
    ],
)
def test_tie_breaks(tie_breaks, order):
    sheets = solo(Ada=[40, 40, 40], Ben=[30, 50], Cy=[[0, 5, 5, 5, 5, 5, 5, 5, 5]], Dev=[40])
    people = [
        Player(name, name, playoffs=(Playoff("golf", 1, spot),))
        for spot, name in enumerate(("Dev", "Cy", "Ben", "Ada"), 1)
    ]
    first, second, *_ = results_of(*sheets, people=people, tie_breaks=tie_breaks).standings("golf")
    assert (first.player.name, first.place, second.place) == (order, 1, 2) and "tie decided by" in first.note


def test_separate_playoffs_decide_nothing_between_their_players():
    people = [
        Player("Ada", "Ada", playoffs=(Playoff("golf", 1, 1),)),
        Player("Ben", "Ben", playoffs=(Playoff("golf", 2, 2),)),
    ]
    rows = results_of(*solo(Ada=[40], Ben=[40]), people=people, tie_breaks="playoff").standings("golf")
    assert [(row.place, row.note) for row in rows] == [(1, "tied, no play-off played")] * 2


def test_first_games_go_by_date_then_number():
    played = [(10, "2026-07-01", 30), (9, "2026-07-01", 20), (1, "2026-07-02", 90)]
    sheets = [sheet_of("golf", {"Ada": total}, number, date=day) for number, day, total in played]
    assert [results_of(*sheets, first_games=n).tally("golf", "Ada").total for n in (1, 2, 0)] == [20, 50, 140]


def test_only_verified_sheets_can_be_made_to_count():
    one, two = solo(Ada=[40], Ben=[30])
    results = results_of(one._replace(verification=Verification("Olga", "")), two, count="verified")
    assert places(results, "golf") == [(1, "Ada"), (None, "Ben")]


SMALL_TABLE = games("rummy", {"Ada": 100, "Ben": 110}, {"Cy": 200, "Dev": 300, "Eli": 300, "Fay": 300})


def test_table_relative_ranking():
    rows = results_of(*SMALL_TABLE, ranking="table_relative").standings("rummy")
    assert [(row.player.name, row.against_table) for row in rows[:3]] == [
        ("Cy", "-75.00"),
        ("Ada", "-5.00"),
        ("Ben", "+5.00"),
    ]
    assert places(results_of(*solo(Ada=[50], Ben=[40]), ranking="table_relative"), "golf")[0] == (1, "Ben")


def test_warnings_about_the_leader():
    assert "Cy would lead" in leader_warnings(results_of(*SMALL_TABLE), "rummy")[0]
    assert "only 1 game" in leader_warnings(results_of(*solo(Ada=[9], Ben=[50] * 3, Cy=[60] * 3)), "golf")[0]
    assert leader_warnings(results_of(*solo(Ada=[9], Ben=[50])), "golf") == []


def test_what_the_next_game_needs_is_exact():
    def needs(results, name):
        return next_game_needs(results, "golf", results.standing("golf", name))

    results = results_of(*solo(Ada=[50], Ben=[60, 61]), people=["Gus"])
    assert [needs(results, name) for name in ("Ada", "Ben", "Gus")] == [
        "In the lead.",
        "Needs 28 or less in the next game to pass Ada in 1st place.",
        "Needs 1 more game to qualify for a place.",
    ]
    assert [places(results_of(*solo(Ada=[50], Ben=[60, 61, last])), "golf")[0][1] for last in (28, 29)] == [
        "Ben",
        "Ada",
    ]


def test_the_effects_of_other_house_rules():
    results = results_of(sheet_of("rummy", {"Ada": [105] + [2] * 12, "Ben": 90}))
    effects = "\n".join(effects_of(results, results.event.having(results.event.house.with_settings({"jokers": "4"}))))
    assert "“Needs fixing” becomes “Complete”" in effects and "Ben goes from no place to 1st" in effects
    assert effects_of(results, results.event.having(results.event.house.with_settings({"opening_points": "30"}))) == []


@given(st.dictionaries(st.sampled_from("ABCDEF"), st.lists(st.integers(9, 14), min_size=1, max_size=4), min_size=1))
def test_a_place_is_one_more_than_the_number_of_better_averages(totals):
    averages = {name: Fraction(sum(each), len(each)) for name, each in totals.items()}
    expected = sorted(
        (1 + sum(other < average for other in averages.values()), name) for name, average in averages.items()
    )
    assert places(results_of(*solo(**totals)), "golf") == expected


def test_an_undated_sheet_does_not_jump_the_queue():
    sheets = sheet_of("golf", {"Ada": 20}, 1, date="2026-07-01"), sheet_of("golf", {"Ada": 90}, 2)
    assert results_of(*sheets, first_games=1).tally("golf", "Ada").total == 20


def test_ties_that_an_earlier_tie_break_separates_have_their_own_playoffs():
    results = results_of(*solo(Ada=[40, 40], Ben=[40, 40], Cy=[40], Dev=[40]), tie_breaks="most_games,playoff")
    groups = playoff_groups(results.standings("golf"), GOLF, results.event.house)
    assert [[player.name for player in group] for group in groups] == [["Ada", "Ben"], ["Cy", "Dev"]]
