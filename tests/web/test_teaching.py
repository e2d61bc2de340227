"""What a phone is told for its lessons and its Referee."""

import json

import pytest

from scorekeeper.desk.commands import events, games
from scorekeeper.event.games.game import like_rummy
from tests.web.guests import Guest


def ruling(desk, cards, game="rummy", number=5):
    return Guest(desk).get(f"ruling?game={game}&round={number}&question=opens&cards={cards}")


def declarations(reply):
    cards = (each for group in reply.json["groups"] for each in group["cards"])
    return {each["card"]: dict(each["declarations"]) for each in cards if each["declarations"]}


def test_the_referee_answers_as_in_the_window(desk):
    reply = ruling(desk, "4c 4d 4s 5h 6h 7h").json
    assert reply["outcome"] == "yes" and "12 + 18 = 30" in " ".join(reply["reasons"])
    assert ruling(desk, "2c 2d 2s").json["outcome"] == "no"


def test_a_wild_can_be_declared_and_that_taken_back(desk):
    plain = ruling(desk, "5h 6h 7h")
    assert plain.json["outcome"] == "no"
    assert declarations(plain) == {"5h*as 5♥": {"5h": "5h=5h 6h 7h", "8h": "5h=8h 6h 7h"}}
    assert declarations(ruling(desk, "6h JK 8h")) == {}
    declared = ruling(desk, "5h=8h 6h 7h")
    assert declared.json["outcome"] == "yes" and declarations(declared)["5h*as 8♥"][""] == "5h 6h 7h"
    assert declarations(ruling(desk, "5h=8h 6h 7h Kc")) == {"5h*as 8♥": {"": "5h 6h 7h Kc"}}


def test_each_game_has_its_own_referee_and_lesson(desk):
    quick = games.add_game(desk, like_rummy("Quick", 5)).id
    events.set_house_rules(desk, {"opening_points": "6", "cards_dealt": "5"}, quick)
    assert [ruling(desk, "2c 2d 2s", game).json["outcome"] for game in ("rummy", quick)] == ["no", "yes"]
    assert ruling(desk, "2c", quick, 6).status_code == 400
    data = Guest(desk).get("setup").json
    assert data["deck"]["most"] == {"rummy": 8, quick: 6}
    assert "Open with 6" in [step["title"] for step in data["lessons"][quick]["steps"]]


@pytest.mark.parametrize("asked", [("2c", "golf", 1), ("2c", "chess", 1), ("2c", "rummy", 14), ("2c " * 40,)])
def test_what_the_referee_cannot_judge_is_refused(desk, asked):
    assert ruling(desk, *asked).status_code == 400


def test_the_lessons_are_small(desk):
    assert len(json.dumps(Guest(desk).get("setup").json["lessons"])) < 16_000
