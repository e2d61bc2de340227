import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.event.model import Event
from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.prizes.kinds import AWARD_KINDS, default_plan
from scorekeeper.event.records.players import Player
from scorekeeper.event.records.prizes import Prize
from tests.support import games, results_of


def winners(results):
    return {award.prize.id: award.names for award in awards(results) if award.winners}


def money_plan(*cents):
    return [Prize(f"golf-{place}", place, "place", "golf", place, cents=each) for place, each in enumerate(cents, 1)]


BOTH = [
    *games("rummy", {"Ada": 90, "Ben": 100, "Cy": 110}),
    *games("golf", {"Ada": 30, "Dev": 40, "Ben": 50, "Eli": 60}),
]


def test_someone_who_never_plays_never_wins():
    plan = [
        *default_plan(),
        *(Prize(kind, 9, kind, each.games(Event())[0].id) for kind, each in AWARD_KINDS.items() if each.measure),
    ]
    assert winners(results_of(people=["Gus"], prizes=plan)) == {}


def test_a_tie_covers_the_places_below_it():
    results = results_of(*games("golf", {"Zoe": 40, "Abe": 40, "Max": 41}))
    assert winners(results) == {"golf-1": ["Abe", "Zoe"], "golf-3": ["Max"]}


def test_one_prize_each_passes_down_and_says_why():
    results = results_of(*BOTH, one_prize_each="yes")
    assert winners(results) == {
        "rummy-1": ["Ada"],
        "golf-1": ["Dev"],
        "rummy-2": ["Ben"],
        "golf-2": ["Eli"],
        "rummy-3": ["Cy"],
    }
    assert awards(results)[1].note == (
        "Dev averaged 40.00 (40 over 1 game). With one prize each it passes down, as Ada keeps Rummy: 1st place."
    )


def test_a_player_keeps_the_richer_prize():
    plan = [prize._replace(cents={"rummy-1": 1000, "golf-1": 5000}.get(prize.id, 0)) for prize in default_plan()]
    won = winners(results_of(*BOTH, prizes=plan, one_prize_each="yes"))
    assert (won["golf-1"], won["rummy-1"]) == (["Ada"], ["Ben"])


def test_a_plan_may_skip_a_place():
    assert winners(results_of(*BOTH, prizes=money_plan(1, 1, 1)[::2])) == {"golf-1": ["Ada"], "golf-3": ["Ben"]}


def test_money_is_shared_or_split_to_the_cent():
    def paid(policy):
        results = results_of(
            *games("golf", {"Cy": 40, "Ada": 40, "Ben": 40}), prizes=money_plan(5000, 3000, 2000), prize_ties=policy
        )
        return [(winner.player.name, winner.receives) for award in awards(results) for winner in award.winners]

    assert paid("split") == [("Ada", "$33.34"), ("Ben", "$33.33"), ("Cy", "$33.33")]
    assert {amount for _, amount in paid("share")} == {"$50.00"}


def test_extra_awards():
    sheets = [
        *games("golf", {"Ada": 90, "Ben": [0, 0, 9, 9, 9, 9, 9, 9, 9]}, {"Ada": 20, "Ben": 70}, {"Ben": 60, "Cy": 99}),
        *games("rummy", {"Ada": [0] * 12 + [90], "Cy": [2] * 12 + [0]}),
    ]
    plan = [Prize(kind, 0, kind, each.games(Event())[-1].id) for kind, each in AWARD_KINDS.items() if each.measure]
    plan.append(Prize("free", 0, "choice", title="Poker face", chosen=("Cy",), reason="Never blinked"))
    notes = {award.prize.id: award.note for award in awards(results_of(*sheets, prizes=plan))}
    assert notes == {
        "best_game": "Ada scored 20 in one game.",
        "games_won": "Ben won 2 of 3 games.",
        "rounds_won": "Ada went out in 12 rounds over 1 game.",
        "holes_cleared": "Ben cleared 2 holes over 3 games.",
        "games_played": "Ben played 3 games.",
        "most_improved": "Ada improved by 70.00, from 90.00 in the first game to 20.00 in the last.",
        "wooden_spoon": "Cy came 3rd and averaged 99.00 (99 over 1 game).",
        "free": "Cy was chosen by the organizers. Never blinked.",
    }


def test_a_withdrawn_player_wins_nothing():
    plan = [*money_plan(1), Prize("best", 9, "best_game", "golf")]
    assert winners(results_of(*BOTH, people=[Player("Ada", "Ada", withdrawn=True)], prizes=plan)) == {
        "golf-1": ["Dev"],
        "best": ["Dev"],
    }


tables = st.lists(
    st.dictionaries(st.sampled_from("ABCDEF"), st.integers(39, 42), min_size=2, max_size=4), min_size=1, max_size=5
)


@given(tables, st.lists(st.integers(0, 10001), min_size=1, max_size=5), st.sampled_from(["yes", "no"]))
def test_split_money_adds_up(played, cents, one_each):
    results = results_of(
        *games("golf", *played), prizes=money_plan(*cents), prize_ties="split", one_prize_each=one_each
    )
    shares = [[winner.cents for winner in award.winners] for award in awards(results) if award.winners]
    assert sum(map(sum, shares)) == sum(cents[: len(results.standings("golf"))])
    assert all(max(each) - min(each) <= 1 for each in shares)


@given(
    tables,
    tables,
    st.randoms(use_true_random=False),
    st.fixed_dictionaries(
        {
            "one_prize_each": st.sampled_from(["yes", "no"]),
            "tie_breaks": st.sampled_from(["", "most_games,best_game"]),
            "first_games": st.integers(0, 2),
            "ranking": st.sampled_from(["average", "table_relative"]),
        }
    ),
)
def test_the_order_of_entry_never_changes_a_winner(rummy, golf, rng, rules):
    plan = [
        *default_plan(),
        *(Prize(kind, 9, kind, each.games(Event())[0].id) for kind, each in AWARD_KINDS.items() if each.measure),
    ]
    sheets = [*games("rummy", *rummy), *games("golf", *golf)]
    shuffled = [
        s._replace(id=str(rng.random()) + s.id, seats=tuple(rng.sample(s.seats, len(s.seats))))
        for s in rng.sample(sheets, len(sheets))
    ]
    won = winners(results_of(*sheets, prizes=plan, **rules))
    assert won == winners(results_of(*shuffled, prizes=plan[::-1], **rules))
    names = [name for each in won.values() for name in each]
    assert rules["one_prize_each"] == "no" or len(names) == len(set(names))


def test_a_player_keeps_a_whole_prize_over_a_smaller_share_of_a_richer_one():
    plan = [
        Prize(game, at, "place", game, 1, cents=cents)
        for at, (game, cents) in enumerate((("rummy", 6000), ("golf", 5000)))
    ]
    sheets = [*games("rummy", {"Ada": 90, "Ben": 90}), *games("golf", {"Ada": 30, "Cy": 40})]
    assert winners(results_of(*sheets, prizes=plan, one_prize_each="yes", prize_ties="split")) == {
        "rummy": ["Ben"],
        "golf": ["Ada"],
    }


@pytest.mark.parametrize("ties", ["share", "split"])
def test_the_player_below_a_tie_keeps_the_place_over_a_smaller_extra(ties):
    plan = [*money_plan(10000, 5000, 2500), Prize("best", 9, "best_game", "golf", cents=500)]
    sheets = games("golf", {"Ada": 50, "Ben": 50, "Cy": 30, "Dan": 90}, {"Cy": 90})
    assert winners(results_of(*sheets, prizes=plan, one_prize_each="yes", prize_ties=ties)) == {
        "golf-1": ["Ada", "Ben"],
        "golf-3": ["Cy"],
        "best": ["Dan"],
    }
