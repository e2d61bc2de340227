import pytest

from scorekeeper.desk.commands import events
from scorekeeper.errors import AmbiguousError
from scorekeeper.exchange.export import export_event
from scorekeeper.exchange.mapping.answers import parse_roles
from tests.contests import save_team, teams_of
from tests.support import enter_sheet, figures, import_file

TWO = {"Herons": ["Ada", "Ben"], "Jays": ["Cy", "Di"]}


def totals(desk):
    return {row["player"]: row["total"] for row in figures(desk.results, "golf")}


@pytest.mark.parametrize(
    "text",
    [
        "Team,Player 1,Player 2\nHerons,Ada,Ben\nJays,Cy,Di",
        "Team name,Name,Partner\nHerons,Ada,Ben\nJays,Cy,Di",
        "Name,Team\nAda,Herons\nEve,\nCy,Jays\nBen,herons\nFlo,-\nDi,Jays",
        "Team,Name\nHerons,Ada\n,Ben\nJays,Cy\n,Di",
        "Team,Player,Total\nHerons,Ada,20\nHerons,Ben,22\nJays,Cy,25\nJays,Di,25",
        "Team,Player 1,Player 2\nHerons,Ada,Ben\nJays,Cy,Di\n\nPlayer,Total\nAda,20\nBen,22",
    ],
)
def test_a_team_column_gives_teams_with_no_question(desk, load, text):
    load(text, game="golf")
    assert teams_of(desk) == TWO
    assert not {"Team", *TWO} & {player.name for player in desk.event.roster}


def test_any_column_can_be_said_to_hold_teams(desk, load):
    load("Name,Crew\nAda,Herons\nBen,Herons\nCy,Jays\nDi,Jays", role=parse_roles("B=team"))
    assert teams_of(desk) == TWO


@pytest.mark.parametrize(
    "text",
    [
        "Team,Total\nHerons,20\nJays,25",
        "Team,Player 1,Player 2,Total\nHerons,Ada,Ben,20\nJays,Cy,Di,25",
        "Team,Player,Total\nHerons,Ada,20\n,Ben,\nJays,Cy,25\n,Di,",
        "Team,Player,Total\nHerons,Ada,20\nHerons,Ben,20\nJays,Cy,25\nJays,Di,25",
    ],
)
def test_scores_that_may_be_the_teams_are_asked_about(desk, load, text):
    with pytest.raises(AmbiguousError, match="--role"):
        load(text, game="golf")
    assert not desk.event.players


def test_teams_that_have_the_scores_can_play_as_one(desk, load):
    text = "Team,Player,Total\nHerons,Ada,20\n,Ben,\nJays,Cy,25\n,Di,"
    load(text, game="golf", role=parse_roles("A=player", "B=ignored"))
    assert (totals(desk), teams_of(desk)) == ({"Herons": 20, "Jays": 25}, {})


def test_a_move_is_told_and_two_teams_in_one_file_give_none(desk, load):
    enter_sheet(desk, "golf", {"Ada": 20, "Ben": 22})
    save_team(desk, "Herons", "Ada", "Ben")
    notes = load("Name,Team\nAda,Jays\nCy,Jays\nCy,Kites").notes
    assert "Ada moves from the team Herons to Jays." in notes
    assert "The file has Cy in Jays and Kites, so it gives them no team." in notes
    assert teams_of(desk) == {"Herons": ["Ben"], "Jays": ["Ada"]}


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_teams_survive_an_export(desk, tmp_path, suffix):
    enter_sheet(desk, "golf", {"Ada": 20, "Ben": 20, "Cy": 25, "Di": 30, "Eve": 31})
    for name, members in {"=Herons | 1.0": ("Ada", "Ben"), "None": ("Di",)}.items():
        save_team(desk, name, *members)
    export_event(desk.results, tmp_path / f"out{suffix}")
    fresh = events.create_event(tmp_path / "fresh.scorekeeper", "Fresh", "Olga")
    import_file(fresh, tmp_path / f"out{suffix}")
    assert (teams_of(fresh), totals(fresh)) == (teams_of(desk), totals(desk))
