"""A final, on the phones."""

from scorekeeper.desk.commands import events, finalists, inbox
from scorekeeper.event.inbox.review import Way, review_of
from tests.support import enter_sheet, player_id
from tests.web.guests import Guest
from tests.web.test_pages import words


def test_a_final_from_its_cut_line_to_its_winner(desk):
    enter_sheet(desk, "golf", {"Ann": 40, "Ben": 50, "Cy": 60})
    events.set_house_rules(desk, {"final": "2"})
    ben = Guest(desk, "Ben")
    assert "Ben 1 50.00 Those above play the final 3 Cy" in words(ben.get("standings?game=golf"))
    assert "Needs 39 or less in the next game to reach the final." in words(Guest(desk, "Cy").get("me"))
    finalists.seat_final(desk, "golf", [player_id(desk, name) for name in ("Ann", "Ben")])
    assert [row["title"] for row in ben.get("setup").json["now"]] == ["The final: Golf"]
    inbox.accept(desk, review_of(desk.results, ben.play("golf", {"Ann": 45, "Ben": 27})), Way.FILL)
    assert "1 Golf You won the final with 27" in words(ben.get("me"))
    assert "Those above" not in words(ben.get("standings?game=golf"))
