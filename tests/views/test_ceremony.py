from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.desk.commands.games import SIX_CARD_GOLF, add_game
from scorekeeper.event.prizes.kinds import default_plan
from scorekeeper.event.records.players import Group, Player
from scorekeeper.event.records.prizes import Prize, PrizeKind
from scorekeeper.event.review.series import past_event
from scorekeeper.event.scoring.results import Results
from scorekeeper.views.room.ceremony import Podium, Recap, Reveal, given_in_order, scenes
from tests.support import enter_sheet, games, results_of

RUMMY = games("rummy", {"Ann": 100, "Bob": 120, "Cy": 140, "Di": 160})
GOLF = games("golf", {"Eve": 30, "Flo": 40, "Gil": 50})


def named(scene):
    match scene:
        case Reveal():
            return set(scene.honour.names)
        case Podium():
            return {name for honour in scene.steps.values() if honour for name in honour.names}
    return set()


def test_one_podium_is_finished_before_the_next_begins():
    spoon = Prize("spoon", 9, PrizeKind.WOODEN_SPOON, "rummy")
    order = [award.prize.id for award in given_in_order(results_of(*RUMMY, *GOLF, prizes=[*default_plan(), spoon]))]
    assert order == ["spoon", "golf-3", "golf-2", "golf-1", "rummy-3", "rummy-2", "rummy-1"]


def test_the_podium_of_a_game_of_our_own_is_not_mixed_with_another(desk):
    add_game(desk, SIX_CARD_GOLF)
    for game in desk.event.games.values():
        enter_sheet(desk, game.id, {"Ann": [0] * game.rounds, "Bob": [5] * game.rounds, "Cy": [10] * game.rounds})
    assert [award.prize.place for award in given_in_order(desk.results)] == [3, 2, 1] * 3


def test_the_champion_is_alone_before_joining_the_podium_and_a_recap_ends_it():
    *_, champion, podium, recap = scenes(results_of(*RUMMY))
    assert champion.celebrated and champion.honour[:3] == ("Progressive Rummy champion", ["Ann"], "100.00 over 1 game")
    assert {place: honour.names for place, honour in podium.steps.items()} == {1: ["Ann"], 2: ["Bob"], 3: ["Cy"]}
    assert isinstance(recap, Recap) and [honour.names for honour in recap.honours] == [["Ann"], ["Bob"], ["Cy"]]


def test_a_shared_prize_shows_its_score_though_the_games_differ():
    results = results_of(*games("golf", {"Ann": 30, "Bob": 40, "Cy": 60}, {"Ann": 50}))
    *_, champions, podium, _ = scenes(results)
    assert champions.honour[:3] == ("Golf solitaire joint champions", ["Ann", "Bob"], "40.00 each")
    assert sorted(podium.steps) == [1, 3]


def test_winners_with_different_figures_each_keep_their_own():
    played = games("golf", {"Ann": 30, "Cy": 60}, {"Bob": 30, "Ann": 50})
    _, _, reveal, recap = scenes(results_of(*played, prizes=[Prize("most", 0, PrizeKind.GAMES_WON, "golf")]))
    assert reveal.honour.own_scores == ["Won 1 of 2 games", "Won 1 of 1 game"] == [each.score for each in recap.honours]


def test_a_first_prize_that_passed_down_is_celebrated_but_makes_no_champion():
    both = [*RUMMY, *games("golf", {"Ann": 30, "Flo": 40, "Gil": 50})]
    shown = scenes(results_of(*both, one_prize_each="yes"))
    assert [scene.honour[:2] for scene in shown if isinstance(scene, Reveal) and scene.celebrated] == [
        ("Golf solitaire: first prize", ["Flo"]),
        ("Progressive Rummy champion", ["Ann"]),
    ]


def test_a_group_has_its_own_podium_and_the_overall_champion_comes_last():
    juniors = [Player(name, name, groups=("j",)) for name in ("Cy", "Di")]
    plan = [
        Prize("all", 0, PrizeKind.OVERALL, games=("rummy", "golf")),
        Prize("first", 1, PrizeKind.PLACE, "rummy", 1),
        *(Prize(f"j{place}", 1 + place, PrizeKind.PLACE, "rummy", place, group="j") for place in (1, 2)),
    ]
    event = results_of(*RUMMY, *games("golf", {"Bob": 30, "Cy": 40, "Ann": 50}), prizes=plan).event
    shown = scenes(Results(event.having(Group("j", "Juniors"), *juniors)))
    assert [scene.honour[:2] for scene in shown if isinstance(scene, Reveal) and scene.celebrated] == [
        ("Juniors: Progressive Rummy champion", ["Cy"]),
        ("Progressive Rummy champion", ["Ann"]),
        ("Overall champion", ["Bob"]),
    ]
    assert named([scene for scene in shown if isinstance(scene, Podium)][-1]) == {"Cy", "Di"}


def test_a_broken_record_is_announced_after_the_champion():
    earlier = past_event(results_of(*games("golf", {"Old": 35, "Zed": 50})))._replace(id="old", name="Last summer")
    shown = scenes(Results(results_of(*GOLF).event.having(earlier)))
    champion, average, single = (scene.honour for scene in shown if isinstance(scene, Reveal))
    assert average[:3] == ("A new record! Golf, best average", ("Eve",), "30.00") and champion.names == ["Eve"]
    assert single.footnote == "The record was 35, by Old at Last summer."
    assert shown[-1].honours[-1].title == "Record: Golf, best single game"


@settings(max_examples=30)
@given(st.permutations([prize.id for prize in default_plan()]))
def test_in_any_order_nobody_is_named_before_their_turn(order):
    event = results_of(*RUMMY, *GOLF).event
    results = Results(event.having(event.details._replace(ceremony=tuple(order))))
    first_seen = dict.fromkeys(name for scene in scenes(results) for name in named(scene))
    assert list(first_seen) == [award.names[0] for award in given_in_order(results)]
    assert [award.prize.id for award in given_in_order(results)] == list(order)
