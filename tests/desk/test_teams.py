import pytest

from scorekeeper.desk.commands import groups, players, prizes
from scorekeeper.desk.commands.conflicts import decide_conflicts
from scorekeeper.desk.commands.series import create_sequel
from scorekeeper.desk.merging import merge_file
from scorekeeper.errors import RefusedError
from scorekeeper.event.limits import MAX_GROUPS
from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.records.players import TEAMS
from tests.contests import save_team, team_prize, teams_of
from tests.desk.laptops import copy_of, swap, versions
from tests.support import enter_sheet, player_id, undo


@pytest.fixture
def desk(desk):
    enter_sheet(desk, "golf", {"Ada": 20, "Ben": 22, "Cy": 25, "Di": 30})
    save_team(desk, "Herons", "Ada", "Ben")
    return desk


def herons(desk):
    return desk.event.find_group("Herons", is_team=True).id


def test_a_second_team_moves_a_player_and_says_so(desk):
    save_team(desk, "Jays", "Ben", "Cy")
    assert teams_of(desk) == {"Herons": ["Ada"], "Jays": ["Ben", "Cy"]}
    assert desk.next_undo.description == "Added the team Jays, moving Ben from Herons"
    undo(desk)
    assert teams_of(desk) == {"Herons": ["Ada", "Ben"]}


def test_teams_and_groups_have_their_own_names_and_limits(desk):
    groups.save_group(desk, "", "Herons", [player_id(desk, "Cy")])
    with desk.change() as draft:
        for number in range(MAX_GROUPS):
            groups.save_group(draft, "", f"Pair {number}", [], is_team=True)
    assert list(desk.event.divisions().values()) == ["Herons", "Teams"]
    assert teams_of(desk)["Herons"] == ["Ada", "Ben"]


def test_a_renamed_team_is_renamed_in_the_standings(desk):
    assert desk.results.standings("golf", TEAMS)[0].player.name == "Herons"
    groups.save_group(desk, herons(desk), "Egrets", [player_id(desk, name) for name in ("Ada", "Ben")])
    assert desk.results.standings("golf", TEAMS)[0].player.name == "Egrets"


def test_a_team_prize_is_for_a_place_and_waits_while_there_are_no_teams(desk):
    with pytest.raises(RefusedError, match="for a place"):
        prizes.save_prize(desk, team_prize("golf", 1)._replace(kind="best_game"))
    prizes.save_prize(desk, team_prize("golf", 1))
    assert awards(desk.results)[-1].names == ["Herons"]
    groups.remove_group(desk, herons(desk))
    assert not any(award.prize.group for award in awards(desk.results))


def test_one_name_on_two_laptops_is_one_team(desk):
    other = copy_of(desk)
    players.add_player(desk, "Eve"), players.add_player(other, "Eve")
    save_team(desk, "Jays", "Cy", "Eve")
    save_team(other, "jays", "Di", "Eve")
    assert swap(desk, other).conflicts == 0
    assert teams_of(desk) == teams_of(other) == {"Herons": ["Ada", "Ben"], "Jays": ["Cy", "Di", "Eve"]}


def test_one_player_in_two_teams_is_a_conflict(desk):
    other = copy_of(desk)
    save_team(desk, "Jays", "Cy", "Di")
    save_team(other, "Kites", "Cy")
    swap(desk, other)
    assert versions(desk) == versions(other) == {"Cy, which team they are in": {"In Jays", "In Kites"}}


@pytest.mark.parametrize("first", [0, 1, None])
def test_a_removed_team_that_the_other_laptop_used_comes_back_whole(desk, first):
    laptops = desk, copy_of(desk)
    save_team(laptops[1], "Herons", "Ada", "Ben", "Cy")
    groups.remove_group(desk, herons(desk))
    if first is None:
        swap(*laptops)
    for at in (first or 0, 1 - (first or 0)):
        assert merge_file(laptops[at], laptops[1 - at].path).conflicts == 0
    assert [teams_of(each) for each in laptops] == [{"Herons": ["Ada", "Ben", "Cy"]}] * 2


def test_a_removed_team_that_was_not_used_stays_removed(desk):
    other = copy_of(desk)
    groups.remove_group(desk, herons(desk))
    assert swap(desk, other).conflicts == 0
    assert teams_of(desk) == teams_of(other) == {}


def test_a_team_removed_here_and_renamed_there_is_asked_about(desk):
    other = copy_of(desk)
    groups.save_group(other, herons(desk), "Egrets", [player_id(desk, name) for name in ("Ada", "Ben")])
    groups.remove_group(desk, herons(desk))
    swap(desk, other)
    assert teams_of(desk) == {"Egrets": ["Ada", "Ben"]}
    decide_conflicts(desk, [(each, None) for each in desk.event.conflicts.values()])
    assert merge_file(other, desk.path).conflicts == 0
    assert teams_of(other) == {} and not any(player.team for player in other.event.roster)


def test_merged_players_keep_a_team_but_cannot_have_two(desk):
    ada, cy = player_id(desk, "Ada"), player_id(desk, "Cy")
    adah, si = players.add_players(desk, ["Adah", "Si"])
    save_team(desk, "Jays", "Adah", "Si")
    with pytest.raises(RefusedError, match="Ada is in the team Herons, and Adah in Jays"):
        players.merge_players(desk, adah.id, ada)
    players.merge_players(desk, si.id, cy)
    assert teams_of(desk)["Jays"] == ["Adah", "Cy"]


def test_next_year_has_the_teams_of_those_who_come_back(desk, tmp_path):
    save_team(desk, "Jays", "Cy", "Di")
    prizes.save_prize(desk, team_prize("golf", 1))
    back = [player_id(desk, name) for name in ("Ada", "Ben")]
    sequel = create_sequel(desk.event, tmp_path / "next.scorekeeper", "Next", "Olga", coming_back=back)
    assert teams_of(sequel) == {"Herons": ["Ada", "Ben"]}
    assert awards(sequel.results)[-1].title == "Golf, Teams: 1st place"
