import pytest

from scorekeeper.desk.commands import events, groups, players, prizes
from scorekeeper.desk.core import Desk
from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.records.prizes import Prize
from tests.support import enter_sheet, player_id


@pytest.fixture
def tied(desk):
    """Ada and Ben are the Juniors."""
    enter_sheet(desk, "golf", {"Ada": 40, "Ben": 40})
    juniors = groups.save_group(desk, "", "Juniors", [player_id(desk, name) for name in ("Ada", "Ben")])
    prizes.save_prize(desk, Prize("juniors", 0, "place", "golf", 1, group=juniors.id))
    events.set_house_rules(desk, {"tie_breaks": "playoff"})
    enter_sheet(desk, "golf", {"Cy": 40})
    return desk


def play_off(desk, *names):
    prizes.record_playoff(desk, "golf", [player_id(desk, name) for name in names])


def winners(desk):
    """Of first place, and of the Juniors' prize."""
    names = {award.prize.id: award.names for award in awards(desk.results)}
    return names["golf-1"], names["juniors"]


def test_a_later_overall_playoff_leaves_the_juniors_prize_where_it_was(tied):
    play_off(tied, "Ada", "Ben")
    play_off(tied, "Ben", "Cy", "Ada")
    assert winners(tied) == winners(Desk(tied.path, "Olga")) == (["Ben"], ["Ada"])


def test_a_later_juniors_playoff_leaves_first_place_where_it_was(tied):
    play_off(tied, "Ben", "Cy", "Ada")
    assert winners(tied) == (["Ben"], ["Ben"])
    play_off(tied, "Ada", "Ben")
    assert winners(tied) == (["Ben"], ["Ada"])


def test_a_tie_that_a_wider_playoff_settled_stays_settled_when_a_still_wider_one_is_played(tied):
    play_off(tied, "Ben", "Cy", "Ada")
    enter_sheet(tied, "golf", {"Dev": 40})
    play_off(tied, "Ada", "Dev", "Ben", "Cy")
    assert winners(tied) == (["Ada"], ["Ben"])


def test_entering_a_playoff_again_corrects_only_that_one(tied):
    play_off(tied, "Ada", "Ben")
    for first, second in (("Ben", "Cy"), ("Cy", "Ben"), ("Ben", "Cy")):
        play_off(tied, first, second, "Ada")
        assert winners(tied) == ([first], ["Ada"])
    assert len(tied.event.find_player("Ada").playoffs) == 2


def test_merging_two_names_keeps_every_playoff(tied):
    play_off(tied, "Ben", "Ada")
    play_off(tied, "Ada", "Cy", "Ben")
    players.merge_players(tied, player_id(tied, "Ada"), players.add_player(tied, "Adah").id)
    assert winners(tied) == (["Adah"], ["Ben"])
