from dataclasses import replace
from datetime import date

import pytest

from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.records.players import TEAMS, Player
from scorekeeper.event.scoring.results import Results
from scorekeeper.reports.catalog import make_printout
from scorekeeper.reports.request import Request
from scorekeeper.reports.results_page.publishing import results_page
from scorekeeper.views.keepsakes.chat import chat_standings
from scorekeeper.views.room.big_screen import slides
from scorekeeper.views.room.ceremony import scenes
from tests.contests import in_teams, team_prize
from tests.support import games, pdf_pages, results_of, sheet_of

TODAY = date(2026, 7, 1)


def event_with(winners):
    sheets = games("golf", {"Ada": 20, "Ben": 23, "Cy": 25, "Di": 30})
    people = [Player("Ada", "Ada", "Room 87")]
    results = results_of(*sheets, people=people, prizes=[team_prize("golf", 1, cents=2000)])
    return in_teams(results, {winners: ["Ada", "Ben"], "Team 2": ["Cy", "Di"]})


def printed(results, kind):
    return pdf_pages(make_printout(results, Request(kind)).pdf)


def shared(results):
    page = results_page(results).partition("<header>")[2]
    views = slides(results, TODAY), scenes(results), chat_standings(results, "golf", TEAMS).text
    return [page, *map(str, views), *(" ".join(printed(results, kind)) for kind in ("standings", "booklet"))]


def test_every_output_has_the_teams_and_their_figure():
    for text in shared(event_with("Herons")):
        assert "Herons" in text and "21.50" in text


def test_the_prize_is_the_teams_and_each_member_has_a_certificate():
    results = event_with("Herons")
    (page,) = printed(results, "prizes")
    assert "Herons Ada" in page and "$20.00 for the team" in page
    ada, ben = printed(results, "certificates")
    assert "to Ada" in ada and "to Ben of the team Herons" in ben


@pytest.mark.parametrize("name", ["Ada (Room 87) & Ben", "Room 87", "The 87s", "Team 87"])
def test_a_team_tells_no_room_number(name):
    page, *others = shared(event_with(name))
    assert name not in page and "Room" not in page and "Ada and Ben" in page and "Team 2" in page
    assert not any("87" in text for text in others)


def test_secret_standings_keep_the_teams_off_the_big_screen():
    event = event_with("Herons").event
    assert "Herons" not in str(slides(Results(event.having(event.details._replace(secret=True))), TODAY))


def test_a_final_changes_nothing_for_the_teams():
    before = event_with("Herons")
    final = sheet_of("golf", {"Ada": 60, "Cy": 10}, 9, status="final")
    after = Results(replace(before.event, house=before.event.house.with_settings({"final": "2"})).having(final))
    assert after.standings("golf")[0].player.name == "Cy"
    assert after.standings("golf", TEAMS) == before.standings("golf", TEAMS)
    assert chat_standings(after, "golf", TEAMS).tables == chat_standings(before, "golf", TEAMS).tables
    assert [(each.names, each.note) for each in awards(after)] == [(each.names, each.note) for each in awards(before)]
