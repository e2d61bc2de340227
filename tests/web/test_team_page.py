from scorekeeper.desk.commands import events
from tests.contests import save_team
from tests.support import enter_sheet
from tests.web.guests import Guest


def test_the_teams_are_on_a_phone_without_rooms_until_they_are_secret(desk):
    enter_sheet(desk, "golf", {"Ada (Room 87)": 20, "Ben": 23})
    guest = Guest(desk, "Ben")
    assert "Teams" not in guest.get("standings?game=golf").text
    save_team(desk, "Room 87", "Ada (Room 87)", "Ben")
    page = guest.get("standings?game=golf&group=teams").text
    assert "Ada and Ben" in page and "21.50" in page and 'class="me"' in page and "Room" not in page
    events.set_secret(desk, True)
    assert "21.50" not in guest.get("standings?game=golf&group=teams").text
