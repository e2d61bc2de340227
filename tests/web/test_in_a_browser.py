"""Whole games in real Chromium, at phone size, with the network cut and restored."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from scorekeeper.desk.commands import inbox, players, seating
from scorekeeper.desk.core import Desk
from scorekeeper.event.games.game import Game, Wins
from scorekeeper.event.inbox.pending import as_sheet
from scorekeeper.event.inbox.review import review_of
from scorekeeper.event.inbox.submissions import Stage
from scorekeeper.event.sheets.entries import Mark
from scorekeeper.views.phones.inbox import about
from tests.support import LONG_NAMES, figures, player_id
from tests.web.guests import Guest, plain_picture

AWAY = Mark.AWAY
MARKUP = "<img src=x onerror=alert(1)>"
BROKEN_WORDS = """() => [...document.querySelectorAll("th, .seat b")].flatMap((cell) =>
    [...(cell.firstChild.data ?? "").matchAll(/\\p{L}+/gu)].filter((word) => {
        const range = new Range();
        range.setStart(cell.firstChild, word.index);
        range.setEnd(cell.firstChild, word.index + word[0].length);
        return range.getClientRects().length > 1;
    }).map(String))"""


def accept(laptop, game):
    review = review_of(laptop.desk.results, laptop.sent)
    assert review.is_clean
    inbox.accept(laptop.desk, review, review.ways[0])
    return [(row["player"], row["total"]) for row in figures(laptop.desk.results, game) if row["games"]]


def tap_score(phone, number, column):
    phone.touch(phone.page.locator("tbody tr").nth(number - 1).locator("td").nth(column))


def entries(laptop, how_many):
    return [column.entries[:how_many] for column in laptop.sent.columns]


def test_a_whole_game_of_rummy_at_tonights_table(desk, laptop, scan):
    seating.make_tables(desk, "rummy", {1: [[player_id(desk, name) for name in ("Ann", "Ben", "Cy")]]})
    ann, ben = scan(), scan()
    assert not ann.page.evaluate("isSecureContext")
    ann.open("Rummy, table 1")
    ben.open("Rummy, table 1")
    ann.tap("Ben deals first", "Start, and keep the score")
    ann.sees("Aces are wild · Ben deals")
    ann.tap("Went out")
    ann.press("Cards", "5", "9", "Next")
    ann.touch(ann.page.locator(".seat").nth(1))  # to type that hand again
    ann.tap("A", "K", "3", "Next", "Points", "7", "Save round")
    ann.sees("Twos are wild · Cy deals")
    ann.score("Round 2", 0, 0, 5)
    ann.sees("Only one player can go out")
    ann.touch(ann.page.locator(".seat").first)
    ann.tap("9", "Save round")

    ben.open("Follow that game")
    ben.sees("You are following")
    ann.sees("The laptop has round 2")
    ann.context.set_offline(True)
    for number in (3, 4, 5):
        ann.score(f"Round {number}", 10, 20, 0)
    ann.sees("Not sent yet: round 3, round 4 and round 5.")
    assert entries(laptop, 3)[0] == (0, 9, None)
    ann.context.set_offline(False)
    ann.never_sees("Not sent yet")
    for number in range(6, 14):
        ann.score(f"Round {number}", 0, 4, 6)

    ann.tap("Sheet")
    tap_score(ann, 4, 0)
    ann.tap("1", "2", "Save round")
    expect(ann.page.get_by_role("list", name="The result")).to_have_text("Ann41Ben120Cy60")
    expect(ben.page.get_by_role("list", name="The result")).to_contain_text("41")
    ben.tap("Cy: I agree", "No, go back", "Ben: I agree")
    ben.tap("I am Ben, and I agree")
    ann.sees("Agrees")
    ben.tap("Take back")
    ann.never_sees("Agrees")
    ben.tap("Ben: I agree")
    ben.tap("I am Ben, and I agree")
    ann.sees("Agrees")
    ann.tap("Ann")
    ann.tap("Hand in")
    ann.sees("Handed in, and locked")
    assert laptop.sent.keeper_name == "Ann"
    expect(ann.button("Correct Round 4")).to_have_count(0)
    assert accept(laptop, "rummy") == [("Ann", 41), ("Cy", 60), ("Ben", 120)]
    assert len(desk.event.sheets) == 1 and "confirmed by Ben" in desk.undo_text
    ben.sees("accepted this game, as Rummy sheet 1")


def test_golf_survives_a_reload_a_login_page_lost_replies_and_a_restarted_laptop(desk, laptop, scan):
    ann = scan()
    ann.open("Golf")
    ann.tap("Ann", "Ben")
    ann.page.evaluate("() => { const start = document.querySelector('#foot button'); start.click(); start.click(); }")
    ann.type_round("Hole 1", 3, 1)
    ann.page.reload()
    ann.tap("4")
    ann.button("Save hole").dblclick()
    ann.sees("The laptop has hole 1")

    login = {"status": 200, "content_type": "application/json", "body": '{"done": 99, "saved": true}'}
    ann.page.route("**/*", lambda route: route.fulfill(**login))
    ann.score("Hole 2", 5, 6)
    ann.sees("Something other than the laptop answered. Check the Wi-Fi. Not sent yet: hole 2.")
    ann.page.unroute("**/*")
    ann.sees("The laptop has hole 2")

    lose_replies = "() => { const real = fetch; fetch = (...given) => real(...given).then(() => Promise.reject()); }"
    ann.page.evaluate(lose_replies)
    with ann.page.expect_response(lambda reply: reply.request.method == "POST"):
        ann.score("Hole 3", 7, 8)
    ann.sees("out of reach. Not sent yet: hole 3.")
    assert entries(laptop, 3)[0][2] == 7
    ann.page.reload()
    ann.sees("The laptop has hole 3")

    laptop.server.stop()
    for number in range(4, 10):
        ann.score(f"Hole {number}", 1, 2)
    ann.tap("Hand in")
    address = ann.page.url
    ann.page.goto("about:blank")  # as when a locked phone throws the page away
    ann.page.goto(address)
    ann.sees("Not sent yet: everything from hole 4 to the handing in.")
    laptop.start_again(Desk(desk.path, "Olga"))
    ann.sees("Handed in, and locked")
    assert entries(laptop, 3) == [(3, 5, 7), (14, 6, 8)]
    assert accept(laptop, "golf") == [("Ann", 21), ("Ben", 40)]


def test_a_laptop_that_goes_back_to_a_backup_is_sent_the_rounds_again(desk, laptop, scan, tmp_path):
    backup, ann = shutil.copy(desk.path, tmp_path / "backup.scorekeeper"), scan()
    ann.start("Golf", "Ann")
    ann.score("Hole 1", 7)
    ann.sees("The laptop has hole 1")
    laptop.server.stop()
    laptop.start_again(Desk(backup, "Olga"))
    ann.score("Hole 2", 8)
    ann.sees("The laptop has hole 2")
    assert entries(laptop, 2) == [(7, 8)]


def test_a_game_of_our_own_with_negative_scores_a_new_name_and_a_note(desk, laptop, scan):
    with desk.change() as draft:
        draft.put(Game("hearts", "Hearts <i>", 2, Wins.HIGH, position=2))
    ann = scan()
    ann.open("Hearts <i>")
    ann.page.get_by_role("searchbox").fill(MARKUP)
    ann.tap(f"Add “{MARKUP}”", "Ann", "Start, and keep the score")
    ann.score("Round 1", -12, 5)
    ann.score("Round 2", 2, -1)
    ann.sees("Not on the list yet")
    expect(ann.page.get_by_role("listitem").filter(has=ann.page.get_by_label("Winner"))).to_have_text("Ann4")
    ann.tap("Hand in")
    ann.sees("Handed in")
    inbox.send_back(desk, laptop.sent.id, MARKUP)
    ann.sees(f"sent this back: {MARKUP}")
    ann.open("Play")
    ann.sees(f"{MARKUP} and Ann")
    assert ann.page.locator("img, i").count() == 0
    assert (laptop.sent.stage, entries(laptop, 2)) == (Stage.SENT_BACK, [(-12, 2), (5, -1)])


def test_handing_over_and_rounds_that_come_too_late_stay_in_sight(desk, laptop, scan):
    ann = scan()
    ann.start("Golf", "Ann", "Ben")
    ann.score("Hole 1", 1, 2)
    ann.type_round("Hole 2", 9)
    ann.tap("Sheet", "Hand over to another phone")
    ann.tap("Hand over")
    ann.sees("No phone is keeping")
    ben = scan()
    ben.open("Ann and Ben")
    ben.tap("Keep the score on this phone")
    ben.type_round("Hole 2", 3, 4)
    ben.context.set_offline(True)
    ben.tap("Save hole")
    inbox.release(desk, laptop.sent.id)
    ben.context.set_offline(False)
    ben.sees("hole 2: Ann 3 and Ben 4")
    ben.tap("Keep the score on this phone", "Try again")
    ben.sees("The laptop has hole 2")

    ann.tap("This is my game: ask for it back")
    ben.sees("Another phone asks to keep this score")
    ben.tap("Hand over…")
    ben.tap("Hand over")
    ann.tap("Keep the score on this phone")
    ann.sees("The laptop has everything")
    ann.tap("Sheet", "Correct Hole 2")
    expect(ann.page.locator(".seat .score")).to_have_text(["3", "4"])  # and not the 9 that was typed before
    assert entries(laptop, 2) == [(1, 3), (2, 4)]


def test_a_renewed_key_loses_nothing(laptop, scan):
    ann = scan()
    ann.start("Golf", "Ann")
    ann.sees("The laptop has the new game")
    laptop.server.renew_key()
    ann.score("Hole 1", 7)
    ann.sees("The code has changed. Scan the new one. Not sent yet: hole 1.")
    ann.page.goto(laptop.url)
    ann.open("Golf Ann")
    ann.sees("The laptop has hole 1")
    assert entries(laptop, 1) == [(7,)]


def test_a_photo_is_sent_once_however_many_tries_it_takes(laptop, scan):
    ann = scan()
    ann.open("Send a photo")
    camera = ann.page.get_by_label("Take a photo")
    ann.page.wait_for_load_state()
    camera.set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"not a picture"})
    ann.sees("not a JPEG or PNG")
    ann.page.get_by_label("Your name").fill("Ann")
    ann.context.set_offline(True)
    picture = {"name": "b.jpg", "mimeType": "image/jpeg", "buffer": plain_picture()}
    camera.set_input_files(picture)
    ann.sees("The photo is not sent")
    ann.open("Play")
    ann.open("Not delivered")
    ann.context.set_offline(False)
    ann.tap("Try again")
    ann.sees("The organizers have your photo")
    expect(ann.page.locator(".notice.bad p").first).to_have_text("Take it again.")
    assert about(laptop.desk.event, laptop.sent).startswith("From Ann's phone")
    with ann.page.expect_response("**/photo?*"):
        camera.set_input_files(picture)
    assert laptop.desk.photo(laptop.sent.photos[0]) and not laptop.desk.event.sheets
    ann.open("Play")
    ann.sees("Not readable")


def test_slips_at_the_table_give_nobody_a_wrong_score(desk, laptop, scan):
    players.add_players(desk, ["Dee"])
    ann = scan()
    ann.open("Rummy")
    ann.tap("Ann", "Ben", "Dee", "Cy")
    ann.page.get_by_role("searchbox").fill("Zed")
    ann.tap("Add Zed")
    ann.lift_thumb()
    start = ann.button("Start, and keep the score").bounding_box()
    ann.page.mouse.click(start["x"] + 120, start["y"] + 20, click_count=2, delay=30)  # the 0 comes up under it
    expect(ann.page.locator(".seat .score")).to_have_text([""] * 5)
    ann.sees("The laptop has the new game")

    ann.context.set_offline(True)
    ann.type_round("Round 1", 0, 4, 5, 6)
    ann.tap("Sheet", "Players and dealer", "Change Dee")
    ann.tap("Dee was added by mistake")
    expect(ann.page.locator(".seat .score")).to_have_text(["0", "4", "6", ""])
    ann.press("7", "Save round")
    ann.sees("Twos are wild · Ben deals")
    ann.press("0", "Next", "Away")
    ann.sees("Twos are wild · Cy deals")
    ann.press("8", "Next", "9", "Save round")
    ann.tap("Sheet", "Players and dealer", "Change Zed")
    ann.tap("Zed has left, and someone takes the chair")
    ann.tap("Dee")
    ann.sees("Threes are wild · Dee deals")
    ann.press("0", "Next", "4", "Next", "5", "Save round")
    ann.sees("Fours are wild · Ann deals")
    for number in range(4, 14):
        ann.type_round(f"Round {number}", 0, 1, 2)
        ann.press("Save round")

    ann.tap("Sheet")
    tap_score(ann, 1, 2)
    ann.press("9")
    ann.page.go_back()
    ann.sees("Round 1 has a correction that is not finished")
    ann.tap("Go to round 1")
    ann.sees("This correction is not saved yet")
    ann.press("Save round")
    result = ann.page.get_by_role("list", name="The result")
    totals = "Ann0Benpart game4Cy31Deepart game25Zedpart gameNot on the list yet16"
    expect(result).to_have_text(totals)
    expect(result.get_by_role("listitem").filter(has=ann.page.get_by_label("Winner"))).to_have_text("Ann0")
    ann.context.set_offline(False)
    ann.sees("The laptop has round 1")
    expect(result).to_have_text(totals)
    assert entries(laptop, 3) == [(0, 0, 0), (4, AWAY, AWAY), (9, 8, 4), (AWAY, AWAY, 5), (7, 9, AWAY)]
    assert as_sheet(desk.event, laptop.sent).dealers()[:4] == [0, 2, 3, 0]
    ann.page.go_back()
    ann.sees("Start a game")


def test_a_round_of_four_takes_ten_taps(desk, laptop, scan):
    players.add_players(desk, ["Dee"])
    ann = scan()
    ann.start("Rummy", "Ann", "Ben", "Cy", "Dee")
    ann.tap("1")
    ann.tap("2", "Next", "Went out", "3", "1", "Next", "2", "7", "Save round")
    ann.sees("The laptop has round 1")
    assert entries(laptop, 1) == [(12,), (0,), (31,), (27,)]


def test_a_slip_is_mentioned_in_the_next_round_and_short_names_are_never_ambiguous(desk, laptop, scan):
    names = ["Maximiliana Smythe", "Mike Anderson", "Mike Brown-Jones"]
    players.add_players(desk, names)
    ann = scan()
    ann.start("Rummy", *names)
    ann.sees("Maximiliana deals")
    assert ann.page.locator(".seat b").all_inner_texts() == ["Maximiliana", *names[1:]]
    ann.score("Round 1", 10, 12, 5)
    ann.sees("Round 1: Nobody went out.")
    ann.tap("Correct it", "7")
    ann.sees("Tap the score that is wrong")
    ann.touch(ann.page.locator(".seat").first)
    ann.score("Round 1", 0)
    ann.sees("Round 2")
    ann.never_sees("Nobody went out")
    assert entries(laptop, 1) == [(0,), (12,), (5,)]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_screen_passes_axe_and_fits_360_pixels(desk, laptop, scan, scheme):
    players.add_players(desk, LONG_NAMES)
    rival = Guest(desk)
    rival.play("golf", {"Ann": 40, LONG_NAMES[0]: 50})
    accept(laptop, "golf")
    rival.start("rummy", ["Ann", *LONG_NAMES])
    ann, axe = scan(scheme=scheme), Axe()

    def look(words):
        ann.sees(words)
        found = axe.run(ann.page)
        assert not found.violations_count, found.generate_report()
        assert ann.page.evaluate("[...document.querySelectorAll('body, #body')].every(e => e.scrollWidth <= 360)"), (
            words
        )

    look("Start a game")
    ann.touch(ann.page.get_by_role("link", name="Rummy", exact=True))
    ann.tap("Ann", *LONG_NAMES)
    look("Ann deals first")
    ann.tap("Start, and keep the score")
    ann.sees("is also keeping this table's score")
    ann.score("Round 1", 0, 0, 5)
    look("Only one player")
    assert ann.page.evaluate(BROKEN_WORDS) == []
    ann.tap("Sheet")
    look("Tap a score")
    assert ann.page.evaluate(BROKEN_WORDS) == []
    ann.tap("Players and dealer")
    look("Is someone joining?")
    ann.open("Referee")
    ann.tap("10 of spades", "hearts", "10 of hearts", "Joker")
    look("35 points: enough to open")
    ann.page.set_viewport_size({"width": 640, "height": 320})
    expect(ann.page.get_by_text("35 points: enough to open").first).to_be_in_viewport()
    expect(ann.button("Joker")).to_be_in_viewport(ratio=1)
    ann.page.set_viewport_size({"width": 360, "height": 640})
    ann.open("Standings")
    ann.open("Golf")
    look("40.00")
    ann.page.goto(f"{laptop.url}#photo")
    look("Take a photo")
    ann.open("Rules")
    look("Golf solitaire")
    ann.open("Me")
    look("Who are you?")
    ann.tap("Ann")
    look("Golf sheet 1")
    ann.page.goto(f"{laptop.url}standings?game=golf")
    look("40.00")
    ann.page.goto(f"{laptop.url[:-2]}/")
    look("Scan the code to come in")
