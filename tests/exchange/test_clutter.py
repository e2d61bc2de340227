"""Figures that stand among the scores, and are not scores."""

import pytest

from scorekeeper.errors import AmbiguousError, UnreadableError
from scorekeeper.exchange.mapping.answers import parse_roles

RIGHT = {"Ann": (3, 551), "Bob": (3, 590)}


def tallies(desk):
    return {row.player.name: (row.tally.games, row.tally.total) for row in desk.results.standings("rummy")}


@pytest.mark.parametrize(
    "rows",
    [
        "Name,Game 1,Game 2,Game 3|Ann,181 pts,204 pts,166 pts|Bob,240 pts,199 pts,151 pts",
        "Name,Game 1,Game 2,Game 3|Ann,181*,204,166|Bob,240,199*,151*",
        "Game,Ann,Bob,Minutes|1,181,240,50|2,204,199,59|3,166,151,48",
        "Name,Game,Score|Ann,1,181|〃,2,204|〃,3,166|Bob,1,240|〃,2,199|〃,3,151",
    ],
)
def test_clutter_changes_nothing(desk, load, rows):
    load(rows.replace("|", "\n"), game="rummy")
    assert tallies(desk) == RIGHT


@pytest.mark.parametrize(
    ("rows", "named", "cells"),
    [
        ("Name,Game 1,Game 2,Game 3,Final|Ann,181,204,166,184|Bob,240,199,151,197", "Final", "E"),
        ("Name,Mon,Tue,Wed|Ann,181,204,166|Bob,240,199,151|Club record,90,85,101", "Club record", "4"),
        ("Name,G1,G2,After 2,G3,After 3|Ann,181,204,385,166,551|Bob,240,199,439,151,590", "After 2", "D,F"),
        ("Day,Ann,Bob|Mon,181,240|,181,240|Tue,204,199|,385,439|Wed,166,151|,551,590", "3 rows", "3,5,7"),
        ("Game,Ann,Bob,Ann,Bob|1,181,240,181,240|2,204,199,385,439|3,166,151,551,590", "says the same", "D:E"),
        ("Game,Ann,Bob,Who dealt first|1,181,240,Ann|2,204,199,Bob|3,166,151,Ann", "Who dealt first", "D"),
        ("Game,Players,Ann,Bob|1,2,181,240|2,2,204,199|3,2,166,151", "Players", "B"),
        ("Name,Mon,Tue,Wed,Points|Ann,181,204,166,25|Bob,240,199,151,18", "Points", "E"),
        ("Name,Mon,Tue,Wed|e.g. John,100,110,120|Ann,181,204,166|Bob,240,199,151", "e.g. John", "2"),
    ],
)
def test_what_may_be_no_score_is_asked_about(desk, load, rows, named, cells):
    with pytest.raises(AmbiguousError, match=named):
        load(rows.replace("|", "\n"), game="rummy")
    load(rows.replace("|", "\n"), game="rummy", role=parse_roles(f"{cells}=ignored"))
    assert tallies(desk) == RIGHT


def test_the_numbers_of_deals_do_not_part_a_game(desk, load):
    deals = [11, 24, 3, 17, 8, 30, 21, 5, 14]
    content = "Hole,Ann,Deal #\n" + "".join(f"{hole},{hole % 4},{deal}\n" for hole, deal in enumerate(deals, 1))
    with pytest.raises(AmbiguousError, match="What is in “Deal #”"):
        load(content)
    load(content, role=parse_roles("C=ignored"))
    assert [row.tally.total for row in desk.results.standings("golf")] == [13]


def test_numbered_teams_can_be_players(desk, load):
    load("Game,Team 1,Team 2\n1,181,240\n2,204,199\n3,166,151\n", game="rummy", role=parse_roles("B:C=score"))
    assert tallies(desk) == {"Team 1": (3, 551), "Team 2": (3, 590)}


def test_holes_are_never_offered_as_whole_games(load):
    holes = ",".join(f"Hole{number}" for number in range(1, 13))
    with pytest.raises(UnreadableError, match=r"Golf has no hole 10\. Add a game that is long enough") as refusal:
        load(f"Name,{holes}\nAnn{',3' * 12}\nBob{',4' * 12}", game="golf")
    assert "--scores" not in str(refusal.value)


@pytest.mark.parametrize(
    ("rows", "answer"),
    [
        (["Name," + ",".join(f"R{n}" for n in range(1, 12)), "Ann" + ",3,1" * 5 + ",2"], {"scores": "rounds"}),
        (["Round,Ann,Bob", *(f"{n},{n % 4},{n % 3}" for n in range(1, 12))], {"role": parse_roles("A=round")}),
    ],
)
def test_too_many_rounds_can_be_answered_either_way(load, rows, answer):
    with pytest.raises(AmbiguousError, match="No, they are rounds of a longer game"):
        load("\n".join(rows), game="golf")
    with pytest.raises(UnreadableError, match="Add a game that is long enough"):
        load("\n".join(rows), game="golf", **answer)


def test_numbered_lines_under_a_corner_called_name_are_asked_about(desk, load):
    rows = "name,Ann,Bob\nmatch0,181,240\nmatch1,204,199\nmatch2,166,151"
    for said in ((), ("B:C=score",)):
        with pytest.raises(AmbiguousError, match="A=sheet"):
            load(rows, game="rummy", role=parse_roles(*said))
    load(rows, game="rummy", role=parse_roles("A=sheet"))
    assert tallies(desk) == RIGHT
