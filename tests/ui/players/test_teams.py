import pytest

from tests.contests import save_team, teams_of
from tests.support import enter_sheet, undo


@pytest.fixture
def olga(launch, desk):
    enter_sheet(desk, "golf", {"Ada": 20, "Ben": 23, "Cy": 25, "Di": 30})
    return launch(desk.path)


def new_names(olga):
    return {player.display for player in olga.desk.event.roster} - {"Ada", "Ben", "Cy", "Di"}


@pytest.mark.parametrize(
    ("answer", "names", "teams"),
    [
        ("Add the couple", {"Roger Smith", "Joan Smith"}, {"Roger & Joan Smith": ["Joan Smith", "Roger Smith"]}),
        ("Two players, no team", {"Roger Smith", "Joan Smith"}, {}),
        ("It is one name", {"Roger and Joan Smith"}, {}),
    ],
)
def test_a_couple_is_offered(olga, answer, names, teams):
    olga.go("players").name.setFocus()
    olga.enter("Roger and Joan Smith")
    olga.click(answer)
    assert (new_names(olga), teams_of(olga.desk)) == (names, teams)
    undo(olga.desk)
    assert (new_names(olga), teams_of(olga.desk)) == (set(), {})


def test_a_pasted_list_pairs_new_and_known_players_and_says_who_moves(olga):
    save_team(olga.desk, "Herons", "Ada", "Ben")
    olga.go("players")
    olga.click("Paste a list…")
    olga.control("Names").setPlainText("Roger & Joan\nAda & Cy\nZoe")
    olga.wait_until(lambda: "2 teams" in olga.words)
    assert "this moves Ada from Herons" in olga.words
    olga.click("Add them")
    assert teams_of(olga.desk) == {"Ada & Cy": ["Ada", "Cy"], "Herons": ["Ben"], "Roger & Joan": ["Joan", "Roger"]}
    assert new_names(olga) == {"Roger", "Joan", "Zoe"}


def test_teams_from_the_event_page_to_the_standings_and_a_prize(olga):
    olga.go("seating")
    assert olga.page.side.teammates_apart.isHidden()
    olga.go("standings")
    assert not olga.shows("Group")
    save_team(olga.desk, "Jays", "Ben", "Cy", "Di")
    olga.go("rules").present("groups")
    olga.click("Add a team…")
    olga.control("Find a player").setFocus()
    olga.enter("Ada", "Ben")
    assert "this moves Ben from Jays" in olga.words
    olga.click("Add a prize for the best team in each game")
    olga.click("Save")
    assert (olga.rows("Teams"), olga.rows("Groups")) == ([["Ada & Ben", "Ada and Ben"], ["Jays", "Cy and Di"]], [])
    olga.go("standings")
    olga.choose("Group", "Teams")
    assert [row[1:4] for row in olga.rows("Standings")] == [
        ["Ada & Ben", "Ada and Ben", "21.50"],
        ["Jays", "Cy and Di", "27.50"],
    ]
    olga.go("prizes")
    assert any("Golf, Teams: 1st place" in row[0] and "Ada & Ben" in str(row) for row in olga.rows("Prizes"))
    olga.go("seating")
    assert olga.page.side.teammates_apart.isVisible()
