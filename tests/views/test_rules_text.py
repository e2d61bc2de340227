import pytest

from scorekeeper.event.games.game import GOLF, RUMMY
from scorekeeper.event.records.prizes import Prize
from scorekeeper.views.rules.text import CONTEST, reminder, rules_sections
from scorekeeper.views.standings.table import counting_text
from tests.contests import DARTS, contest


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"best_games": 1}, "Only each player's best game counts."),
        ({"first_games": 3}, "Only each player's first 3 games count."),
        ({"drop_worst": 2, "min_games": 3}, "Each player's worst 2 games are dropped, but they always keep 3 games."),
    ],
)
def test_the_table_and_the_rules_sheet_say_which_games_are_averaged(rules, words):
    event = contest({}, tie_breaks="most_games", **rules).event
    told = " ".join(rules_sections(event)[CONTEST])
    assert words in counting_text(GOLF, event.house) and words in told
    assert "Every game that you play counts towards that, and towards the tie-break of most games." in told


def test_the_rules_are_those_of_the_games_that_are_played():
    darts, plan = DARTS._replace(lowest=-5), [Prize("all", 0, "overall", games=("rummy", DARTS.id))]
    played = {GOLF._replace(hidden=True): {}, darts: {"A": [1]}}
    event = contest(played, juniors="A", prizes=plan, ranking="table_relative").event
    sections = rules_sections(event)
    assert list(sections) == [RUMMY.full_title, "Darts", CONTEST]
    assert sections["Darts"] == ["A game is 1 round, and the highest total wins. A round's score is at least -5."]
    assert sections[CONTEST][0].startswith("Rummy: The lowest average against the table wins")
    assert sections[CONTEST][1].startswith("Darts: The highest average of game totals wins.")
    assert "in Juniors" in sections[CONTEST][-1] and "sum of places in Rummy and Darts" in sections[CONTEST][-1]
    assert reminder(darts, event.house.of(darts)).endswith("at least -5. The highest total wins.")
