from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.event.games.game import BUILT_IN
from scorekeeper.event.prizes.awards import awards, winner_changes, winners_of
from scorekeeper.event.records.players import TEAMS
from scorekeeper.event.records.prizes import Prize
from scorekeeper.event.review.todo import todo
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.sheet import Kept, Seat, Sheet
from tests.contests import DARTS, contest, in_teams, team_prize
from tests.support import games, results_of

NAMES = "ABCDEFGH"
PAIRS = {"Herons": "AB", "Jays": "CD", "Kites": "EF"}
memberships = st.lists(st.sampled_from(["", "Herons", "Jays", "Kites"]), min_size=8, max_size=8).map(
    lambda teams: {team: [name for name, of in zip(NAMES, teams, strict=True) if of == team] for team in PAIRS}
)


def tables(totals):
    return st.lists(st.dictionaries(st.sampled_from(NAMES), totals, min_size=2, max_size=4), min_size=2, max_size=9)


def modelled(played, teams, withdrawn, fewest, relative):
    figures = {}
    for team, members in teams.items():
        averages = []
        for name in set(members) - withdrawn:
            own = [each[name] - relative * Fraction(sum(each.values()), len(each)) for each in played if name in each]
            averages += [Fraction(sum(own), len(own))] if len(own) >= fewest else []
        figures[team] = sum(averages) / len(averages) if len(averages) > 1 else None
    placed = [figure for figure in figures.values() if figure is not None]
    return {
        team: None if figure is None else (1 + sum(other < figure for other in placed), figure)
        for team, figure in figures.items()
    }


def ranked(results, game):
    rows = results.standings(game, TEAMS)
    assert [row.place for row in rows] == sorted((row.place for row in rows), key=lambda place: place or 99)
    return {row.player.name: row.place and (row.place, row.tally.score) for row in rows}


@settings(max_examples=60)
@given(tables(st.integers(120, 123)), memberships, st.sets(st.sampled_from(NAMES), max_size=1), st.data())
def test_teams_are_ranked_as_a_simple_model_ranks_them(played, teams, withdrawn, data):
    fewest, relative = data.draw(st.integers(1, 2)), data.draw(st.booleans())
    sheets = [
        Sheet(str(at), BUILT_IN["rummy"], str(at), kept=Kept.TOTALS)._replace(
            seats=tuple(Seat(name, (None,) * 13, total) for name, total in each.items())
        )
        for at, each in enumerate(played, 1)
    ]
    rules = {"min_games": fewest} | ({"ranking": "table_relative"} if relative else {})
    event = in_teams(results_of(*sheets, people=NAMES, **rules), teams).event
    results = Results(event.having(*(event.players[name]._replace(withdrawn=True) for name in withdrawn)))
    assert all(results.sheet(sheet.id).games for sheet in sheets)
    assert ranked(results, "rummy") == modelled(played, teams, withdrawn, fewest, relative)


def darts(totals, teams=PAIRS, **more):
    played = {name: each if isinstance(each, list) else [each] for name, each in zip(NAMES, totals, strict=False)}
    return in_teams(contest({DARTS: played}, **more), teams)


def won(results):
    return [(award.names, award.receives) for award in awards(results)]


def test_the_highest_can_win_and_each_member_weighs_the_same():
    results = darts([[10, 10, 10], 20, 14, 15, 99, []])
    assert ranked(results, "darts") == {"Herons": (1, 15), "Jays": (2, Fraction(29, 2)), "Kites": None}


def test_figures_that_round_alike_get_more_decimals():
    results = darts([[1] + [0] * 29, 0, [1] + [0] * 30, 0], {"Herons": "AB", "Jays": "CD"})
    assert [(row.place, row.average) for row in results.standings("darts", TEAMS)] == [(1, "0.017"), (2, "0.016")]


@pytest.mark.parametrize(("ties", "receives"), [("share", "$30.00 for each team"), ("split", "$20.00 for each team")])
def test_tied_teams_share_or_split(ties, receives):
    plan = [team_prize("darts", 1, cents=3000), team_prize("darts", 2, cents=1000), team_prize("darts", 3, cents=500)]
    results = darts([10, 20, 15, 15, 1, 2], prizes=plan, prize_ties=ties)
    assert won(results) == [(["Herons", "Jays"], receives), ([], ""), (["Kites"], "$5.00 for the team")]


def test_a_team_is_passed_over_only_if_none_of_it_takes_a_prize():
    plan, totals = [team_prize("darts", 1)], [9, 9, 5, 5, 1, 1]
    assert won(darts(totals, prizes=plan, hosts="A"))[0][0] == ["Herons"]
    (award,) = awards(darts(totals, prizes=plan, hosts="AB"))
    assert (award.names, award.remarks) == (["Jays"], "It passes down, as Herons takes no prize.")


def test_team_prizes_stand_outside_one_prize_each():
    own = [Prize("cup", 1, "best_game", "darts", thing="A cup"), Prize("first", 2, "place", "darts", 1, cents=9000)]
    totals = [9, 8, 5, 5, 1, 1]
    without = won(darts(totals, prizes=own, one_prize_each="yes"))
    plan = [team_prize("darts", 1, cents=100), *own]
    assert won(darts(totals, prizes=plan, one_prize_each="yes")) == [(["Herons"], "$1.00 for the team"), *without]


def test_a_changed_team_winner_is_noticed():
    plan = [team_prize("darts", 1)]
    before, after = (awards(darts([9, b, 5, 5, 1, 1], prizes=plan)) for b in (9, 0))
    assert winner_changes(winners_of(before), after) == ["Darts, Teams: 1st place: was Herons, now Jays."]


@settings(max_examples=60)
@given(tables(st.integers(10, 30)), memberships, st.integers(1, 2), st.data())
def test_a_sheet_that_can_change_a_team_prize_is_said_to(played, teams, place, data):
    """One sheet is unfinished or unchecked, and then is settled with some other score."""
    at = data.draw(st.integers(0, len(played) - 1))
    sheets = games("golf", *played)
    seat, *others = sheets[at].seats

    def with_last_hole(score):
        changed = sheets[at]._replace(seats=(seat._replace(entries=(*seat.entries[:-1], score)), *others))
        all_sheets = [*sheets[:at], changed, *sheets[at + 1 :]]
        return in_teams(results_of(*all_sheets, people=NAMES, prizes=[team_prize("golf", place)]), teams)

    now = with_last_hole(data.draw(st.sampled_from([None, 0, 35])))
    if any(won(with_last_hole(score)) != won(now) for score in (0, 35)):
        assert any(task.could_change_a_prize for task in todo(now) if task.sheet and task.sheet.id == sheets[at].id)
