from scorekeeper.desk.commands import groups
from tests.support import enter_sheet, player_id


def test_an_own_game_is_ranked_from_the_top_and_remembered(ask, desk, tmp_path):
    assert ask("add-game", desk.path, "Oh Hell", "--rounds", 2, "--wins", "high") == {"game": "Oh Hell"}
    assert "already has" in ask("add-game", desk.path, "oh hell", "--rounds", 3, "--wins", "low", status=2)
    with desk.change() as draft:
        game = draft.event.game_named("Oh Hell")
    enter_sheet(desk, game.id, {"Ada": [-5, 2], "Ben": [4, 4], "Cy": [8, 0]})
    rows = ask("standings", desk.path, "--game", "OH HELL")["standings"]
    assert [(row["place"], row["player"], row["average"]) for row in rows] == [
        (1, "Ben", "8.00"),
        (1, "Cy", "8.00"),
        (3, "Ada", "-3.00"),
    ]
    assert {award["game"] for award in ask("awards", desk.path)["awards"]} == {"Oh Hell"}
    ask("new", tmp_path / "next.scorekeeper", "--from", desk.path)
    assert ask("records", tmp_path / "next.scorekeeper")["champions"] == [
        {"event": "Harbour Week", "game": "Oh Hell", "winners": ["Ben", "Cy"]}
    ]


def test_a_group_is_placed_among_itself(ask, week):
    assert "It has no groups" in ask("standings", week.path, "--group", "Juniors", status=2)
    groups.save_group(week, "", "Juniors", [player_id(week, name) for name in ("Ada", "Hana")])
    rows = ask("standings", week.path, "--group", "juniors")["standings"]
    assert [(row["place"], row["player"]) for row in rows] == [(1, "Hana"), (2, "Ada")]


def test_rules_that_clash_are_refused(ask, desk, tmp_path):
    assert ask("set", desk.path, "best_games=2")["rules"]["best_games"] == "2"
    assert "Only one of" in ask("set", desk.path, "first_games=2", status=2)
    ask("new", tmp_path / "n.scorekeeper", "--set", "best_games=2", "--set", "drop_worst=1", status=2)
    assert not (tmp_path / "n.scorekeeper").exists()
