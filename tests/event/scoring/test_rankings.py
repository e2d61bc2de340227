"""Dropped games, groups, high-wins games and the overall champion, against a model that shares no code with them."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.event.games.game import GOLF, Wins
from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.records.players import Player
from scorekeeper.event.records.prizes import Prize
from scorekeeper.event.review.outlook import leader_warnings, next_game_needs, why_not_counted
from scorekeeper.views.standings.table import standings_table
from scorekeeper.views.standings.trends import trends
from tests.contests import DARTS, JUNIORS, contest, solo_sheets
from tests.support import games, places, results_of, sheet_of

NAMES = "ABCDE"
histories = st.dictionaries(st.sampled_from(NAMES), st.lists(st.integers(-3, 4), min_size=1, max_size=5), min_size=1)
rules = st.builds(
    lambda key, number, least: {key: number, "min_games": least},
    st.sampled_from(["first_games", "best_games", "drop_worst"]),
    st.integers(0, 3),
    st.integers(1, 3),
)
darts = st.sampled_from([DARTS, DARTS._replace(wins=Wins.LOW)])
people = st.sets(st.sampled_from(NAMES))


def model_kept(totals, game, first_games=0, best_games=0, drop_worst=0, min_games=1):
    if first_games:
        return totals[:first_games]
    kept = sorted(totals, reverse=game.wins == "high")
    for _ in range(drop_worst):
        if len(kept) > min_games:
            kept.pop()
    return kept[: best_games or None]


def model_places(played, game, **house):
    kept = {name: model_kept(each, game, **house) for name, each in played.items() if len(each) >= house["min_games"]}
    merits = {name: Fraction(sum(each), len(each)) * (-1 if game.wins == "high" else 1) for name, each in kept.items()}
    return {name: 1 + sum(other < mine for other in merits.values()) for name, mine in merits.items()}


def placed(rows):
    return {row.player.id: row.place for row in rows if row.place}


@given(histories, darts, rules, people)
def test_places_games_and_totals_follow_the_model(played, game, house, juniors):
    results = contest({game: played}, juniors=juniors, **house)
    assert placed(results.standings(game.id)) == model_places(played, game, **house)
    among_juniors = model_places({name: each for name, each in played.items() if name in juniors}, game, **house)
    assert placed(results.standings(game.id, JUNIORS.id)) == among_juniors
    for name, totals in played.items():
        kept, figures = model_kept(totals, game, **house), results.tally(game.id, name)
        assert (figures.games, figures.total, len(figures.dropped)) == (len(kept), sum(kept), len(totals) - len(kept))


@given(histories, darts, rules)
def test_the_score_needed_moves_a_player_up_and_one_point_worse_does_not(played, game, house):
    results = contest({game: played}, **house)
    before = model_places(played, game, **house)
    for row in results.standings(game.id):
        words = next_game_needs(results, game.id, row).split()
        if "next" in words:
            name, needed, worse = row.player.id, int(words[1]), 1 if words[3] == "less" else -1
            rival = (
                words[words.index("pass") + 1]
                if "pass" in words
                else min(n for n in before if before[n] == 1 and n != name)
            )
            after = [model_places(played | {name: [*played[name], n]}, game, **house) for n in (needed, needed + worse)]
            assert [each[name] < each[rival] for each in after] == [True, False]


@given(histories, histories, rules, people, people)
def test_prizes_go_to_the_best_who_can_take_them(high, low, house, juniors, hosts):
    quoits = DARTS._replace(id="quoits", title="Quoits", wins=Wins.LOW)
    plan = [
        Prize("overall", 0, "overall", games=(DARTS.id, quoits.id)),
        Prize("open", 1, "place", DARTS.id, 1),
        Prize("junior", 2, "place", DARTS.id, 1, group=JUNIORS.id),
    ]
    results = contest({DARTS: high, quoits: low}, juniors=juniors or ["Z"], hosts=hosts, prizes=plan, **house)
    one, other = model_places(high, DARTS, **house), model_places(low, quoits, **house)

    def best(figures):
        able = {name: figure for name, figure in figures.items() if name not in hosts}
        return sorted(name for name, figure in able.items() if figure == min(able.values()))

    assert [award.names for award in awards(results)] == [
        best({name: one[name] + other[name] for name in one.keys() & other.keys()}),
        best(one),
        best({name: place for name, place in one.items() if name in juniors}),
    ]


@given(histories, darts, rules)
def test_the_race_and_the_movement_are_the_standings_of_each_day(played, game, house):
    view = trends(contest({game: played}, **house), game.id)
    days = range(1, max(map(len, played.values())) + 1)
    expected = [model_places({name: each[:day] for name, each in played.items()}, game, **house) for day in days]
    assert [placed(view.at_end_of(day)) for day in view.days] == expected
    before = expected[-2] if expected[1:] else {}
    climbed = {name: before[name] - place for name, place in expected[-1].items() if name in before}
    assert {row.player.id: view.movement(row) for row in view.standings if view.movement(row) is not None} == climbed
    for at, day in enumerate(view.days):
        alone = {name: each[at : at + 1] for name, each in played.items()}
        assert placed(view.of_day(day)) == model_places(alone, game, min_games=1)


def test_the_gap_has_the_sign_of_the_score_and_never_looks_like_nothing():
    def gaps(game, **played):
        view = trends(contest({game: played}, tie_breaks="most_games"), game.id)
        return [view.gap(row) for row in view.standings]

    assert gaps(DARTS, A=[10, 10], B=[10], C=[3, 4]) == ["", "level", "-6.50"]
    assert gaps(GOLF, A=[50] * 16 + [51], B=[50] * 15 + [51]) == ["", "+0.004"]


def test_trends_are_kept_until_the_standings_move():
    results = contest({DARTS: {"A": [1, 2]}, GOLF: {"A": [30, 40], "B": [35, 45]}})
    known = [trends(results, game.id) for game in (DARTS, GOLF)]
    [sheet] = solo_sheets(GOLF, {"B": [35, 20]})[1:]
    later = results.after(results.event.having(sheet), [("sheets", sheet.id)])
    assert trends(later, DARTS.id) is known[0]
    view = trends(later, GOLF.id)
    assert [(row.player.id, view.movement(row), view.recent(row)) for row in view.standings] == [
        ("B", 1, [35, 20]),
        ("A", -1, [30, 40]),
    ]
    assert view.since == "since 1 Jul 2026"
    assert view.day_winner_text(view.days[0]) == "Best average on 1 Jul 2026: A, 30.00."


def test_of_rules_that_a_merge_left_together_first_games_comes_before_best_games_before_drop_worst():
    def total(**house):
        return contest({GOLF: {"A": [50, 10, 20, 90]}}, **house).tally("golf", "A").total

    assert [total(first_games=1, best_games=2, drop_worst=1), total(best_games=2, drop_worst=1)] == [50, 30]


def test_the_most_games_tie_break_sees_dropped_games():
    results = contest({GOLF: {"A": [30], "B": [30, 90]}}, best_games=1, tie_breaks="most_games")
    assert places(results, "golf") == [(1, "B"), (2, "A")]
    assert [why_not_counted(results, sheet, "B") for sheet in results.sheets_by_date("B")] == ["", "dropped"]
    assert "(30 over 1 game, with 1 more left out)" in awards(results)[1].note


def test_against_the_table_the_worst_game_is_the_worst_against_its_table():
    sheets = games("rummy", {"Ada": 200, "Ben": 300}, {"Ada": 100, "Ben": 90})
    assert results_of(*sheets, ranking="table_relative", drop_worst=1).tally("rummy", "Ada").dropped == {"rummy-2"}


def test_a_zero_breaks_no_tie_in_an_own_game():
    results = contest({DARTS: {"A": [0, 4], "B": [2, 2]}}, tie_breaks="rounds_won")
    assert places(results, DARTS.id) == [(1, "A"), (1, "B")]
    table = standings_table(results, DARTS.id)
    assert table.method == "Highest average wins." and len(table.headings) == len(table.texts(table.standings[0])) == 8


def test_a_score_beyond_the_games_range_is_not_asked_for():
    results = contest({DARTS._replace(highest=10): {"A": [10], "B": [2]}})
    assert next_game_needs(results, DARTS.id, results.standing(DARTS.id, "B")).startswith("One game is not enough")


def test_awards_say_why():
    plan = [
        Prize("all", 0, "overall", games=("golf", DARTS.id)),
        Prize("1", 1, "place", "golf", 1),
        Prize("2", 2, "place", "golf", 2),
    ]
    played = {GOLF: {"A": [10], "B": [20], "C": [30]}, DARTS: {"B": [5], "C": [1]}}
    overall, first, second = awards(contest(played, hosts="A", prizes=plan))
    assert overall.title == "Golf and Darts: Overall champion"
    assert overall.note == "B came 2nd in Golf and 1st in Darts, so the places add up to 3."
    assert [(each.names, each.remarks) for each in (first, second)] == [
        ([name], "It passes down, as A takes no prize.") for name in "BC"
    ]


@pytest.mark.parametrize(
    ("column", "more", "why"),
    [
        ([5] * 6 + ["x"] * 7, {}, "played only part of sheet 1"),
        ([5] * 6, {}, "sheet 1 is unfinished"),
        ([5] * 13, {"status": "practice"}, "sheet 1 is practice"),
        ([500] * 13, {}, "sheet 1 needs fixing"),
    ],
)
def test_the_standings_say_why_someone_has_no_games(column, more, why):
    results = results_of(sheet_of("rummy", {"Ada": 90, "Ben": 100, "Cy": column}, **more))
    assert standings_table(results, "rummy").note(results.standing("rummy", "Cy")) == f"needs 1 more: {why}"


def test_notes_tell_of_dropped_games_and_of_who_has_left():
    gone = Player("A", "A", gone_home=True, no_prize=True)
    results = results_of(*solo_sheets(GOLF, {"A": [30, 40]}), people=[gone], drop_worst=1)
    [row] = results.standings("golf")
    assert (row.place, standings_table(results, "golf").note(row)) == (1, "1 dropped; gone home; takes no prize")


def test_a_table_of_four_is_not_small_and_a_fellow_leader_is_no_fairer():
    six = dict.fromkeys("EFGHI", 300)
    assert (
        leader_warnings(results_of(*games("rummy", dict.fromkeys("ABCD", 110) | {"A": 100}, six | {"J": 105})), "rummy")
        == []
    )
    assert leader_warnings(results_of(*games("rummy", {"A": 100, "B": 110}, six | {"J": 100})), "rummy") == []
    [warning] = leader_warnings(results_of(*games("rummy", {"A": 100, "B": 110}, six | {"J": 105})), "rummy")
    assert warning.endswith("J would lead.")
