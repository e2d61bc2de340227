from scorekeeper.desk.commands import prizes
from tests.contests import save_team, team_prize
from tests.support import enter_sheet


def test_the_teams_standings_and_awards(desk, ask):
    enter_sheet(desk, "golf", {"Ada": 20, "Ben": 23, "Cy": 25})
    assert ask("standings", desk.path, "--teams") == {"standings": []}
    save_team(desk, "Herons", "Ada", "Ben")
    save_team(desk, "Jays", "Cy")
    prizes.save_prize(desk, team_prize("golf", 1))
    assert ask("standings", desk.path, "--game", "golf", "--teams")["standings"] == [
        {"place": 1, "team": "Herons", "players": ["Ada", "Ben"], "average": "21.50"},
        {"place": None, "team": "Jays", "players": ["Cy"], "average": "25.00"},
    ]
    award = ask("awards", desk.path)["awards"][-1]
    assert (award["winners"], award["players"]) == (["Herons"], [["Ada", "Ben"]])
    ask("standings", desk.path, "--group", "Herons", status=2)
