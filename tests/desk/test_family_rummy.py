"""Rummy with other hands, wilds and numbers of rounds, from the sheet to the words on the rules page."""

import re

from scorekeeper.event.games.game import RUMMY, like_rummy
from scorekeeper.event.games.game_rules import GameRules
from scorekeeper.event.scoring.sheet_check import Severity, State
from scorekeeper.views.rules.examples import laydown_examples
from scorekeeper.views.rules.referee import SCORES
from scorekeeper.views.rules.text import game_rules, reminder
from tests.support import results_of, sheet_of

SIX = {name: [5 * at] for at, name in enumerate(("Ada", "Ben", "Cy", "Di", "Ed", "Flo"))}


def checked(columns, **rules):
    return results_of(sheet_of("rummy", columns), **rules).sheet("rummy-1")


def test_a_table_too_large_for_the_decks_is_told_how_many_would_do():
    result = checked(SIX, cards_dealt=9)
    assert result.state is State.HELD
    assert "takes 55, but the game has 54. It would do with 2 decks." in result.problems[0].message
    assert not checked(SIX, cards_dealt=9, jokers=3).problems
    assert not checked(SIX | {"Flo": ["x"]}, cards_dealt=10).problems
    assert [GameRules(cards_dealt=cards).most_at_a_table(RUMMY) for cards in (8, 9, 10)] == [6, 5, 5]


def test_wilds_that_are_worth_nothing_do_not_go_out():
    result = checked({"Ada": [0] * 13, "Ben": ["JK", 0, *[9] * 11]}, wild_points=0)
    assert [(game.total, game.zeros) for game in result.games] == [(0, 13), (99, 1)]
    assert [(each.severity, each.round) for each in result.problems] == [(Severity.NOTICE, 2)]


def test_no_word_of_the_rules_is_of_the_usual_game():
    quick, rules = like_rummy("Quick", 4), GameRules(cards_dealt=10, wild_points=20)
    words = [*game_rules(quick, rules), reminder(quick, rules), *SCORES.answer(rules.round(1), ["JK"]).reasons]
    words += [example.verdict for example in laydown_examples(quick, rules)]
    assert not re.findall(r"\b(?:seven|15|13|kings|round 5)\b", " ".join(words))
    assert all(each in " ".join(words) for each in ("ten cards", "up to fours", "4 rounds", "2 to 5 players"))
