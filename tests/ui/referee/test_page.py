from PySide6.QtWidgets import QApplication

from scorekeeper.desk.commands import games
from scorekeeper.event.games.game import like_rummy
from scorekeeper.rules.cards import parse_cards
from scorekeeper.rules.golf import play as golf
from scorekeeper.rules.golf.solver import best_line
from tests.support import pdf_pages, sheet_numbered


def click_cards(olga, text):
    deck = olga.control("Deck of cards")
    for card in parse_cards(text):
        olga.click_at(deck, deck.box_of(card))
    return deck


def test_the_game_is_chosen_only_when_there_are_several(launch, desk):
    olga = launch(desk.path)
    olga.go("referee")
    assert not olga.shows("Which Rummy")
    games.change_game(olga.desk, games.add_game(olga.desk, like_rummy("Quick", 7)), {"wild_points": "20"})
    olga.settle()
    olga.fill("Lay-down", "9h 9s JK")
    assert "33 points" in olga.words
    olga.choose("Which Rummy", "Quick")
    assert "38 points" in olga.words and olga.control("Round").count() == 7


def test_clicking_and_declaring_with_no_event_open(launch):
    olga = launch()
    olga.click("Settle a dispute")
    olga.choose("Round", "Round 5")
    deck = click_cards(olga, "5h 6h Ks 7h Ks")
    assert olga.control("Lay-down").text().split() == ["5h", "6h", "7h"] and deck.is_used_up(parse_cards("6h")[0])
    assert "18 points: seven short" in olga.words and "5h=8h" in olga.words
    melds = olga.page.rummy.melds
    olga.click_at(melds, melds.cards[0][2])
    menu = QApplication.activePopupWidget()
    assert [action.text() for action in menu.actions()] == ["Stands for 5♥", "Stands for 8♥", "Not declared"]
    olga.menu("Stands for 8♥", within=menu)
    menu.close()
    assert "Yes, it opens" in olga.words and "28 points" in olga.words


def test_every_question(olga):
    olga.go("referee")
    olga.choose("Round", "Round 5")
    for question, inputs, answer in (
        ("What is the most this hand can lay down?", {"Hand": "5h 6h 7h Ks"}, "It can open: 28 at most"),
        ("What does this hand score?", {"Hand": "K 5 JK"}, "40 points"),
        ("May this card go on that meld?", {"Meld": "Jh Qh Kh", "Card": "Ah"}, "Ace is never high"),
        (
            "May this card be exchanged for that wild?",
            {"Meld": "6h JK 8h", "Card": "7h", "Other melds": "Ks Kd Kc"},
            "on the set of kings",
        ),
        ("Does this lay-down open?", {"Lay-down": "4c 4z"}, "“4z” is not a card"),
    ):
        olga.click(question)
        for name, text in inputs.items():
            olga.fill(name, text)
        assert answer in olga.words


def tab_to(olga, name):
    for _ in range(30):
        olga.press("Tab")
        focused = olga.window.focusWidget()
        if name in (focused.accessibleName(), getattr(focused, "text", str)()):
            return focused
    raise AssertionError(f"Tab never reaches {name}")


def test_a_question_cards_and_a_wild_are_all_reached_by_keys(olga):
    olga.go("referee")
    olga.type("6h 7h")
    tab_to(olga, "Deck of cards")
    for key in ["Down"] * 4 + ["Space"]:
        olga.press(key)
    assert olga.control("Lay-down").text().split() == ["6h", "7h", "JK"]
    tab_to(olga, "The cards")
    olga.press("Return")
    menu = QApplication.activePopupWidget()
    olga.press("Down", menu)
    olga.press("Return", menu)
    assert olga.control("Lay-down").text() == "6h 7h JK=8h"
    tab_to(olga, "Does this lay-down open?")
    olga.press("Right")
    olga.press("Right")
    olga.fill("Card", "9h")
    assert "Yes, it may" in olga.words
    olga.press("Alt+1")
    olga.wait_until(lambda: "Yes, it opens" in olga.words)


def test_golf_is_played_by_keys(olga):
    olga.go("referee").tabs.setCurrentIndex(1)
    olga.click("Make deal number")
    olga.wait_for_jobs()
    tab_to(olga, "The Golf layout")
    for key in ("Right", "Space", "Down", "Space"):
        olga.press(key)
    assert olga.control("Claimed moves").text().split()[-1] == "draw"
    olga.click("Clear")
    assert not olga.page.golf.table.targets()


def test_a_ruling_is_recorded(olga):
    olga.go("referee")
    olga.type("8h 8s 8d")
    olga.click("Record this ruling…")
    olga.click("Record")
    assert "Make a choice" in olga.words
    olga.choose("Sheet", "12")
    olga.choose("Player", "Hana")
    olga.click("Record")
    assert "24 points: one short" in sheet_numbered(olga.desk, 12).rulings[0].text
    assert "ruling for Hana, round 1" in olga.desk.history()[0].description


def test_golf(olga, pick_file, tmp_path):
    olga.go("referee").tabs.setCurrentIndex(1)
    deal = golf.numbered_deal(1)
    click_cards(olga, " ".join(card.code for card in golf.parse_layout(golf.deal_text(deal)).cards))
    olga.wait_for_jobs()
    assert "on a typed deal is 0" in olga.words
    table = olga.page.golf.table
    for card in parse_cards("5d 7s"):
        olga.click_at(table, dict(table.boxes())[card])
    assert "Move 2 is not allowed" in olga.words
    olga.click("Step through the best line")
    while "It ends on 0" not in olga.words:
        olga.click("Next step")
    assert not any(table.shown.columns)

    hard = next(each for each in map(golf.numbered_deal, range(2, 99)) if best_line(each, True).score > 1)
    pick_file(tmp_path / "hard.txt").write_text(golf.deal_text(hard))
    olga.click("Open a deal file…")
    olga.wait_for_jobs()
    olga.click("Tie to a hole…")
    olga.choose("Sheet", "24")
    olga.click("Tie")
    assert "hard.txt" in olga.desk.results.sheet(sheet_numbered(olga.desk, 24, "golf").id).problems[0].message
    olga.click("Print the deal…")
    olga.wait_for_jobs()
    saved = pick_file(tmp_path / "deal.pdf")
    olga.click("Save as PDF…")
    assert pdf_pages(saved)[0].count("hearts") == 13


def test_a_ruling_needs_a_sheet(launch, desk):
    olga = launch(desk.path)
    olga.go("referee")
    olga.type("8h 8s 8d")
    olga.click("Record this ruling…")
    assert "First start a Rummy sheet" in olga.words


def test_clear_takes_back_every_card(launch):
    olga = launch()
    olga.click("Settle a dispute")
    deck = click_cards(olga, "5h 6h 7h")
    olga.click("Clear")
    assert olga.control("Lay-down").text() == "" and not deck.is_used_up(parse_cards("6h")[0])
