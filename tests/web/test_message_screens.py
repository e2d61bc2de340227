"""The two screens of a message, at phone size."""

from axe_playwright_python.sync_playwright import Axe

from scorekeeper.desk.commands import seating
from tests.support import player_id


def look(phone, words):
    phone.sees(words)
    found = Axe().run(phone.page)
    assert not found.violations_count, found.generate_report()
    assert phone.page.evaluate("[...document.querySelectorAll('body, #body')].every(e => e.scrollWidth <= 360)")


def test_another_phone_taps_the_link_of_a_seated_table(desk, laptop, scan):
    seating.make_tables(desk, "golf", {1: [[player_id(desk, name) for name in ("Ann", "Ben")]]})
    ann, ben = scan(), scan()
    ann.open("Golf, table 1")
    ann.page.route("**/sheets/*", lambda route: route.abort())
    ann.page.route("**/setup*", lambda route: route.abort())
    ann.tap("Start, and keep the score")
    for hole in range(1, 10):
        ann.type_round(f"Hole {hole}", 3, 12)
        ann.press("Save hole")
    ann.tap("Hand in")
    look(ann, "Hand in by message")
    ann.open("Hand in by message")
    ann.tap("Copy the message")
    look(ann, "Copied.")
    link = ann.page.get_by_label("The message").input_value().splitlines()[-1]
    ben.page.goto(link[:-9])
    look(ben, "cut short")
    ben.page.goto(link)
    look(ben, "It is now in the inbox")
    ben.sees("108")
    assert [laptop.sent.sheet] == list(desk.event.sheets) and not laptop.sent.keepers
