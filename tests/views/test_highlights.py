from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.event.games.game import Game, Wins
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.sheet import Seat, Sheet
from scorekeeper.views.keepsakes.highlights import highlights
from tests.support import games, results_of, sheet_of


def told(results):
    return {each.title: (each.figure, *each.stories) for each in highlights(results)}


def test_the_closest_game_is_between_the_winner_and_the_next():
    tables = {"Ada": 40, "Ben": 50, "Cy": 50}, {"Dev": 44, "Eli": 43, "Fay": 90}, {"Gus": 30}
    found = told(results_of(*games("golf", *tables)))
    assert found["Closest game"] == ("1 point", "Eli beat Dev, 43 to 44 (sheet 2).")
    assert found["Best game"] == ("30 points", "Gus finished on 30 (sheet 3).")


def test_equal_highlights_are_all_told_earliest_first():
    sheets = [sheet_of("golf", {"Ada": 40 + n, "Ben": 40 + n}, n, date=f"2026-07-0{9 - n}") for n in range(1, 6)]
    figure, first, *_, last = told(results_of(*sheets))["Closest game"]
    assert (figure, first, last) == ("A tie", "Ada and Ben finished level on 45 (4 Jul).", "And 2 more as remarkable.")


def test_a_comeback_is_the_winners_and_ignores_a_leaver():
    table = {"Ada": [9, 9, 1, 1, 1, 1, 1, 1, 1], "Ben": [4] * 9, "Cy": [1, 1, *"xxxxxxx"], "Dev": [30] * 9}
    found = told(results_of(*games("golf", table)))
    assert found["Biggest comeback"] == ("10 points", "Ada was 10 behind after hole 2, and won (sheet 1).")
    assert "Biggest comeback" not in told(results_of(*games("golf", {"Ada": 18, "Ben": 36})))


def test_the_longest_run_of_going_out_is_unbroken():
    table = {"Ada": [0, 0, 9, 0, 0, 9, 9, 9, 9, 0, 0, 9, 0], "Ben": [8, 8, 0, 8, 8, 8, 0, 0, 0, 8, 8, 0, 8]}
    found = told(results_of(*games("rummy", table)))
    assert found["Longest run of going out"] == ("3 rounds", "Ben went out in rounds 7 to 9 (sheet 1).")


def test_only_games_that_count_are_highlights():
    table = {"Ada": [0] * 9, "Ben": [0] * 8 + [1]}
    sheets = [sheet_of("golf", table, 1, status="void"), sheet_of("golf", table, 2, status="practice")]
    assert told(results_of(*sheets, sheet_of("golf", {"Ada": [0, 0, 0]}, 3))) == {}


ROUND_SCORES = st.lists(st.integers(-5, 9), min_size=4, max_size=4)


@given(st.lists(st.lists(ROUND_SCORES, min_size=2, max_size=3), min_size=1, max_size=3), st.sampled_from(Wins))
def test_the_figures_agree_with_counting_by_hand(tables, wins):
    game, best = Game("own", "Whist", 4, wins, position=2), min if wins is Wins.LOW else max
    sheets = [
        Sheet(str(number), game, str(number), seats=tuple(map(Seat, "ABC", map(tuple, table))))
        for number, table in enumerate(tables)
    ]
    found = told(Results(results_of(people="ABC").event.having(game, *sheets)))
    ranked = [sorted(map(sum, table), reverse=wins is Wins.HIGH) for table in tables]
    behind = max(
        abs(sum(column[:upto]) - best(sum(other[:upto]) for other in table))
        for table in tables
        for column in table
        if sum(column) == best(map(sum, table))
        for upto in range(1, 5)
    )
    figures = {title: int(each[0].split()[0].replace("A", "0")) for title, each in found.items()}
    assert figures == {
        "Closest game": min(abs(totals[0] - totals[1]) for totals in ranked),
        "Best game": best(totals[0] for totals in ranked),
    } | ({"Biggest comeback": behind} if behind else {})
