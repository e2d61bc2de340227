"""A final's places, against a model of plain lists."""

from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.event.games.game import Game, Wins
from scorekeeper.event.records.players import Player
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.entries import Mark
from scorekeeper.event.sheets.sheet import Seat, Sheet, Status
from tests.contests import JUNIORS
from tests.support import results_of, told_apart

NAMES = "ABCDEFG"
names = st.sampled_from(NAMES)
totals = st.integers(0, 3)  # few, so that there are many ties


def places_by(keys):
    return {name: 1 + sum(other < key for other in keys.values()) for name, key in keys.items()}


def event_of(game, played, last_game, withdrawn=(), juniors=(), standing_down=(), **rules):
    people = [
        Player(
            name,
            name,
            withdrawn=name in withdrawn,
            groups=(JUNIORS.id,) * (name in juniors),
            stood_down=(game.id,) * (name in standing_down),
        )
        for name in NAMES
    ]
    sheets = [
        Sheet(f"{name}{at}", game, f"{name}{at}", seats=(Seat(name, (total, 0)),))
        for name, games in played.items()
        for at, total in enumerate(games)
    ]
    seats = tuple(Seat(name, (0, Mark.AWAY if total is None else total)) for name, total in last_game.items())
    sheets += [Sheet("final", game, "99", status=Status.FINAL, seats=seats)] * bool(last_game)
    return told_apart(Results(results_of(people=people, **rules).event.having(game, JUNIORS, *sheets)))


def model_before(game, played, among, min_games):
    enough = {name: games for name, games in played.items() if name in among and len(games) >= min_games}
    return places_by({name: game.wins.rank(Fraction(sum(games), len(games))) for name, games in enough.items()})


def model_after(game, before, final, among):
    keys = {name: (2, 0, place) for name, place in before.items()}
    for name in among & final.keys():
        tier = (1, 0) if final[name] is None else (0, game.wins.rank(final[name]))
        keys[name] = (*tier, before.get(name, len(NAMES) + 1))
    return places_by(keys)


games = st.sampled_from(Wins).map(lambda wins: Game("darts", "Darts", 2, wins, position=2))
weeks = st.dictionaries(names, st.lists(totals, min_size=1, max_size=3))


@given(
    games,
    weeks,
    st.dictionaries(names, st.none() | totals, min_size=2, max_size=5),
    st.sets(names, max_size=1),
    st.sets(names),
    st.integers(1, 2),
)
def test_places_after_a_final(game, played, final, withdrawn, juniors, min_games):
    results = event_of(game, played, final, withdrawn, juniors, final=len(final), min_games=min_games)
    someone_finished = any(total is not None for total in final.values())
    for group, members in (("", set(NAMES)), (JUNIORS.id, juniors)):
        among, rows = members - withdrawn, results.standings(game.id, group)
        before = model_before(game, played, among, min_games)
        expected = model_after(game, before, final, among) if someone_finished else before
        assert {row.player.id: row.place for row in rows if row.place} == expected
        assert [row.place for row in rows[: len(expected)]] == sorted(expected.values())
        for row in rows:
            games_played = played.get(row.player.id, [])
            assert (row.tally.games, row.tally.total) == (len(games_played), sum(games_played))


@given(games, weeks, st.sets(names, max_size=3), st.integers(2, 5), st.sets(names))
def test_who_qualifies(game, played, standing_down, seats, seated):
    finalists = event_of(game, played, {}, standing_down=standing_down, final=seats).finalists(game.id)
    line = model_before(game, played, set(NAMES) - standing_down, 1)
    sure = {name for name, place in line.items() if sum(other <= place for other in line.values()) <= seats}
    tied = {name for name, place in line.items() if place <= seats} - sure
    assert [{row.player.id for row in rows} for rows in (finalists.sure, finalists.tied)] == [sure, tied]
    for table in (seated, sure | (seated & tied)):
        is_right = sure <= table <= sure | tied and len(table) == min(seats, len(line))
        assert is_right == (not finalists.misfits(table))
