"""One scan is enough: phones that have seen only the first page before the laptop goes."""

import json
from datetime import date, datetime, timedelta

from playwright.sync_api import expect

from scorekeeper.desk.commands import inbox
from scorekeeper.event.inbox.review import Way, review_of
from scorekeeper.event.inbox.submissions import Stage
from scorekeeper.web import assets
from tests.support import ROOT
from tests.web.engines import wait_for


def kept(phone):
    """Waits until the page has stored all that it needs."""
    phone.sees("Start a game")
    stored = "release => Object.entries(localStorage).some(([k, v]) => k.endsWith(':page') && v.includes(release))"
    wait_for(lambda: phone.page.evaluate(stored, assets.version()))
    phone.page.evaluate("async () => { await document.fonts.ready }")


def scan_again(phone, laptop):
    phone.page.goto("about:blank")
    phone.page.goto(laptop.url)


def tab(phone, name):
    phone.touch(phone.page.get_by_role("navigation").get_by_role("link", name=name))


def play(phone, unit, rounds, *scores):
    for number in rounds:
        phone.type_round(f"{unit} {number}", *scores)
        phone.press(f"Save {unit.lower()}")


def test_three_games_are_played_with_the_laptop_off_and_arrive_later(desk, laptop, scan):
    ann, played = scan(), datetime.now() - timedelta(days=2)
    kept(ann)
    laptop.server.stop()
    ann.context.clock.set_fixed_time(played.replace(hour=12).astimezone())
    failed = []
    ann.page.on("requestfailed", lambda request: "/static/" in request.url and failed.append(request.url))
    scan_again(ann, laptop)
    ann.sees("The laptop is out of reach")
    for name, words in (("Standings", "standings need the laptop"), ("Me", "need the laptop"), ("Rules", "Golf")):
        tab(ann, name)
        ann.sees(words)
    ann.page.go_back()
    ann.sees("Your places and totals need the laptop")
    tab(ann, "Play")

    ann.start("Rummy", "Ann", "Ben", "Cy")
    ann.type_round("Round 1", 0, 0, 1)
    ann.press("Save round")
    ann.sees("Only one player can go out")
    ann.sees("No hand makes that score")
    ann.press("5")
    ann.touch(ann.page.locator(".seat").first)
    ann.press("9", "Save round")
    ann.sees("Twos are wild · Ben deals")
    play(ann, "Round", range(2, 14), 3, 0, 4)
    winner = ann.page.get_by_role("listitem").filter(has=ann.page.get_by_label("Winner"))
    expect(winner).to_have_text("Ben0")
    ann.tap("Hand in")
    ann.sees("not delivered")

    ann.open("Play again with these people")
    ann.sees("Ben deals first")
    ann.tap("Start, and keep the score")
    play(ann, "Round", [1], 0, 100, 100)  # each can be made, but not both from one deck
    play(ann, "Round", range(2, 14), 0, 5, 6)
    ann.tap("Hand in")
    tab(ann, "Play")
    ann.touch(ann.page.get_by_role("link", name="Golf", exact=True))
    ann.tap("Cy", "Start, and keep the score")
    play(ann, "Hole", range(1, 10), 2)
    ann.tap("Hand in")
    scan_again(ann, laptop)
    expect(ann.page.get_by_text("Not delivered")).to_have_count(3)
    ann.sees("Not sent yet: 3 games")
    assert not failed and ann.page.evaluate("[...document.fonts].every(font => font.status === 'loaded')")

    laptop.start_again(desk)
    expect(ann.page.get_by_text("Waiting", exact=True)).to_have_count(2)
    ann.open("See why")
    ann.sees("found a score that cannot be right")
    ann.tap("Correct it")
    ann.tap("Ben 160 so far needs a look 100")
    ann.press("1", "0", "Save round")
    ann.tap("Hand in")
    ann.sees("Handed in, and locked")
    assert [each.stage for each in desk.inbox.values()] == [Stage.HANDED_IN] * 3
    sheets = [inbox.accept(desk, review_of(desk.results, each), Way.NEW) for each in list(desk.inbox.values())]
    assert sorted(desk.results.sheet(each.id).totals for each in sheets) == [(0, 70, 172), (18,), (45, 0, 53)]
    assert {each.date for each in sheets} == {played.date().isoformat()} != {date.today().isoformat()}
    tab(ann, "Play")
    expect(ann.page.get_by_text("Accepted", exact=True)).to_have_count(3)


def test_a_new_release_is_fetched_whole_in_range_and_runs_from_the_next_scan(desk, laptop, scan, monkeypatch):
    ann = scan()
    kept(ann)
    laptop.server.stop()
    monkeypatch.setattr(assets, "version", lambda: "newer")
    laptop.start_again(desk)
    scan_again(ann, laptop)
    kept(ann)
    assert ann.page.evaluate("document.body.dataset.release") != "newer"
    laptop.server.stop()
    scan_again(ann, laptop)
    ann.start("Golf", "Ann")
    ann.sees("Hole 1")
    assert ann.page.evaluate("document.body.dataset.release") == "newer"


def test_rounds_that_the_last_release_left_on_a_phone_all_arrive(laptop, scan):
    """The record is as 1.1.0 stored it: two holes unsent, and a third half typed."""
    record = json.loads((ROOT / "tests/cases/phone-record-1.1.0.json").read_text(encoding="utf-8"))
    ann = scan()
    kept(ann)
    leave = """async (record) => {
        const { phone } = await (await fetch("setup")).json();
        const body = JSON.stringify({ after: 0, steps: record.steps.slice(0, record.done) });
        await fetch("sheets/0123456789abcdef", { method: "POST", body });
        const key = `scorekeeper:${document.body.dataset.event}:sheet:0123456789abcdef`;
        localStorage.setItem(key, JSON.stringify({ ...record, phone }));
    }"""
    ann.page.evaluate(leave, record)
    scan_again(ann, laptop)
    ann.open("Golf Ann and Ben")
    ann.sees("The laptop has hole 2")
    ann.press("Next", "8", "Save hole")
    ann.sees("The laptop has hole 3")
    assert [column.entries[:3] for column in laptop.sent.columns] == [(3, 5, 7), (4, 6, 8)]
