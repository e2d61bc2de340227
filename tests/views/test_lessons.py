"""The lessons are answered from what they draw, as a guest would, and each mark is put to the engine."""

from itertools import combinations

from hypothesis import example, given, settings
from hypothesis import strategies as st

from scorekeeper.event.games.game import GOLF, RUMMY, Game, like_rummy
from scorekeeper.event.games.game_rules import GameRules
from scorekeeper.rules.cards import JOKER, Card, Played, parse_cards
from scorekeeper.rules.golf.play import Position, replay
from scorekeeper.rules.rummy.laydown import best_laydown, judge_laydown
from scorekeeper.rules.rummy.melds import read_meld
from scorekeeper.rules.rummy.round import OwnPlace
from scorekeeper.rules.rummy.table_play import Opened, may_add, may_exchange
from scorekeeper.views.rules.lessons.catalog import lesson_for
from scorekeeper.views.rules.lessons.rummy import LARGEST_OPENING_HAND

SETTINGS = st.builds(
    GameRules,
    decks=st.integers(1, 8),
    jokers=st.integers(0, 32),
    min_naturals=st.integers(0, 8),
    opening_points=st.integers(0, 120),
    wild_in_own_place=st.sampled_from(OwnPlace),
    cards_dealt=st.integers(5, 10),
    wild_points=st.integers(0, 50),
)


def cards_of(*rows):
    return [shown.card for row in rows for pile in row.piles for shown in pile]


def answers(scene):
    """Every answer that can be tapped, with its mark. Each scene must have a right one."""
    choices = scene.options or cards_of(*(row for row in scene.rows if row.tappable))
    sizes = [scene.taps] if scene.taps else range(1, len(choices) + 1)
    possible = [places for size in sizes for places in combinations(range(len(choices)), size)]
    assert sorted(possible) == sorted(scene.marks)
    assert any(mark.right for mark in scene.marks.values()) and all(mark.reason for mark in scene.marks.values())
    return [([choices[at] for at in places], scene.marks[places].right) for places in possible]


def steps_of(game, rules):
    return {step.title.split(" with ")[0]: step for step in lesson_for(game, rules).steps}


def played(cards):
    return [Played(card) for card in cards]


def engine_allows(round_, title, scene, chosen):
    on_the_table = played(cards_of(scene.rows[0]))
    match title:
        case "Find the wild":
            return all(map(round_.is_wild, chosen))
        case "Make a set" | "Make a run" | "Use a wild":
            meld = read_meld(round_, played(chosen))
            return meld is not None and meld.is_run == (title != "Make a set")
        case "Open":
            return judge_laydown(round_, [played(chosen)]).qualifies
        case "Lay off":
            return may_add(round_, on_the_table, chosen[0], Opened.EARLIER).allowed
        case "Exchange a wild":
            return may_exchange(round_, on_the_table, chosen[0], Opened.EARLIER).allowed
        case "Count a hand":
            return int(chosen[0]) == round_.hand_points(cards_of(*scene.rows))


@settings(max_examples=60)
@given(SETTINGS, st.integers(1, 13), st.randoms())
@example(GameRules(), 13, None)
@example(GameRules(jokers=0, min_naturals=3, opening_points=60), 1, None)
def test_rummy_is_marked_as_the_engine_would_under_any_rules(rules, rounds, random):
    steps, round_ = steps_of(like_rummy("Quick", rounds), rules), rules.round(min(3, rounds))
    for title, step in steps.items():
        for scene in step.scenes:
            assert not round_.overused(list(filter(None, cards_of(*scene.rows))))
            assert all(len(row.piles) <= round_.turn_size for row in scene.rows if row.tappable)
            for chosen, right in answers(scene) if scene.ask else ():
                assert right == engine_allows(round_, title, scene, chosen), (title, chosen)

    can_meld = rules.min_naturals <= round_.turn_size
    assert ("Make a set" in steps) == (can_meld and rules.min_naturals <= 4 * rules.decks)
    assert all((title in steps) == can_meld for title in ("Make a run", "Lay off", "Exchange a wild"))
    assert ("Use a wild" in steps) == (rules.min_naturals < round_.turn_size)
    if not steps["Open"].scenes[0].ask:
        wilds = [JOKER] * rules.jokers + [Card(round_.number, suit) for suit in "shdc" * rules.decks]
        high = list(parse_cards("Ks Kh Kd Kc Qs Qh Qd Qc Js 10s 9s 8s")) * rules.decks
        size = min(round_.turn_size, LARGEST_OPENING_HAND)
        for wanted in range(min(size, len(wilds)) + 1):
            for naturals in (sorted(high, reverse=True), random.sample(high, size)):
                assert not best_laydown(round_, wilds[:wanted] + naturals[: size - wanted]).qualifies


def test_the_usual_lesson_asks_everything_and_says_why():
    steps = steps_of(RUMMY, GameRules())
    assert [title for title, step in steps.items() if not step.scenes[0].ask] == ["The aim"] and len(steps) == 9
    [opening] = steps["Open"].scenes
    reasons = {
        " ".join(cards_of(*opening.rows)[at].code for at in places): mark for places, mark in opening.marks.items()
    }
    assert reasons["4c 4d 4s"] == (False, "12 points: 13 short of the 25 needed to open.")
    assert [cards for cards, mark in reasons.items() if mark.right] == ["8h 9h 10h", "4c 4d 4s 8h 9h 10h"]
    [counting] = steps["Count a hand"].scenes
    assert dict(zip(counting.options, (mark.reason for mark in counting.marks.values()), strict=True)) == {
        "21": "The 3♠ is wild, so it counts 15, not 3.",
        "33": "1 + 7 + 10 + 15 = 33.",
        "36": "The K♦ counts 10, not 13.",
        "43": "The A♥ counts 1, not 11.",
    }


def position_in(scene):
    columns = tuple(tuple(shown.card for shown in pile) for pile in scene.rows[0].piles)
    return Position(columns, cards_of(scene.rows[-1])[0], (JOKER,) * (None in cards_of(*scene.rows)))


@given(st.booleans())
def test_golf_is_marked_as_the_engine_would(wrap):
    steps = steps_of(GOLF, GameRules(golf_wrap=wrap))
    for title in ("Which cards can go", "A streak", "Turning the pile"):
        scenes = steps[title].scenes
        for scene, following in zip(scenes, [*scenes[1:], None], strict=True):
            position = position_in(scene)
            assert len(set(cards_of(*scene.rows))) == len(cards_of(*scene.rows))
            for moves, right in answers(scene) if scene.marks else ():
                assert right == all(not replay(position, [move], wrap).fault for move in moves)
                if right and following:
                    assert position.after(moves[0]).columns == position_in(following).columns
    assert not position_in(steps["A streak"].scenes[4]).playable(wrap)
    assert answers(steps["King and ace"].scenes[0]) == [(["Yes"], wrap), (["No"], not wrap)]
    [end] = steps["The score"].scenes
    finished = replay(position_in(end), [], wrap)
    assert finished.finished and [chosen for chosen, right in answers(end) if right] == [[str(finished.score)]]


def test_a_game_that_the_engine_does_not_know_has_no_lesson():
    assert lesson_for(Game("hearts", "Hearts", 5), GameRules()) is None
