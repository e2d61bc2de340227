"""The lessons, the rules and the Referee in real Chromium."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from scorekeeper.desk.commands import events, games
from scorekeeper.event.games.game import like_rummy

SIDEWAYS = {"width": 640, "height": 300}
# For each step after the first: answers in turn, each with what it is told.
RUMMY = [
    {("7 of diamonds", "Joker"): "is not wild", ("Joker", "3 of spades"): "Right."},
    {("8 of spades", "8 of hearts", "8 of diamonds"): "set of eights"},
    {
        ("7 of hearts", "8 of hearts", "King of hearts"): "is missing",
        ("9 of hearts", "7 of hearts", "8 of hearts"): "Right.",
    },
    {("7 of clubs", "Joker, wild", "9 of clubs"): "Right."},
    {
        ("4 of clubs", "4 of diamonds", "4 of spades", "Check"): "13 short of the 25",
        ("8 of hearts", "9 of hearts", "10 of hearts", "Check"): "39 points",
    },
    {("10 of clubs",): "Not quite.", ("6 of diamonds",): "Right.", ("10 of diamonds",): "Right."},
    {("8 of clubs",): "must be played this turn"},
    {("21",): "is wild, so it counts 15", ("33",): "Right."},
]
GOLF = [
    {("8 of diamonds", "6 of spades"): "is covered by", ("6 of spades", "8 of clubs"): "Right."},
    {("9 of spades", "10 of clubs", "Jack of hearts", "10 of diamonds"): "the streak is over"},
    {("No",): "Not quite.", ("Yes",): "Right."},
    {("Draw pile",): "is the discard now", ("7 of hearts",): "can go on"},
    {("5",): "5 points"},
]


@pytest.fixture
def phone(scan, request):
    phone = scan(scheme=getattr(request, "param", "light"))
    phone.sees("Learn Rummy")
    return phone


def look(phone, words):
    phone.sees(words)
    found = Axe().run(phone.page)
    assert not found.violations_count, found.generate_report()
    assert phone.page.evaluate(
        "[...document.querySelectorAll('body, #body')].every(e => e.scrollWidth <= e.clientWidth)"
    )
    assert not set(phone.page.locator("body").inner_text()) & set("♠♥♦♣")


def test_a_newcomer_learns_both_games_with_the_laptop_gone(laptop, phone):
    laptop.server.stop()
    for game, steps in (("Rummy", RUMMY), ("Golf", GOLF)):
        phone.open(f"Learn {game}")
        for answers in steps:
            phone.tap("Next")
            expect(phone.button("Skip")).to_be_visible()
            for taps, told in answers.items():
                phone.tap(*taps)
                phone.sees(told)
        phone.tap("Next")
        phone.sees("You are ready to play")
    phone.open("Read the rules")
    phone.sees("There is no redeal")
    expect(phone.page.get_by_role("img", name="King of spades")).to_be_visible()
    phone.open("Referee")
    phone.tap("Joker")
    phone.sees("The Referee needs the laptop")


@pytest.mark.parametrize("phone", ["light", "dark"], indirect=True)
def test_the_screens_pass_axe_and_work_by_keyboard(laptop, phone):
    phone.open("Rules")
    look(phone, "In pictures")
    phone.open("Learn in five minutes")
    phone.button("Next").press("Enter")
    phone.sees("Find the wild")
    phone.page.locator("#body").focus()
    for key in ("Tab", "Space", "Tab", "Enter"):
        phone.page.keyboard.press(key)
    look(phone, "is not wild")
    phone.page.goto(f"{laptop.url}#lesson=golf&step=2")
    phone.tap("6 of spades", "8 of clubs")
    look(phone, "Right.")
    phone.open("Referee")
    phone.tap("Ace of spades", "2 of spades", "3 of spades")
    phone.button("Ace of spades, wild: declare").press("Enter")
    look(phone, "What does it stand for?")
    for key in ("Tab", "Tab", "Enter"):
        phone.page.keyboard.press(key)
    phone.sees("20 points")
    expect(phone.page.locator("#verdict")).to_be_focused()


def test_the_referee_sideways_with_two_games(desk, phone):
    quick = games.add_game(desk, like_rummy("Quick", 5))
    events.set_house_rules(desk, {"opening_points": "20"}, quick.id)
    phone.page.set_viewport_size(SIDEWAYS)
    phone.open("Referee")
    for key in phone.page.locator("#foot button, nav a").all():
        expect(key).to_be_in_viewport(ratio=0.99)
    phone.tap("Quick", "Ace of spades", "2 of spades", "3 of spades")
    expect(phone.page.get_by_text("14 short of the 20")).to_be_in_viewport(ratio=0.99)
    phone.tap("Ace of spades, wild: declare", "As 4 of spades")
    phone.sees("Yes, it opens")
    phone.tap("Ace of spades, wild: declare", "Not declared")
    phone.sees("14 short of the 20")
    phone.tap("Rummy")
    phone.sees("19 short of the 25")
