"""Filling a cell of the grid by clicking the cards that a player was left with."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands.scores import enter_score
from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError
from scorekeeper.event.sheets.cells import Cell, cell_entry
from scorekeeper.event.sheets.entries import entry_text
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.rules.cards import parse_cards
from scorekeeper.rules.rummy.round_check import Hand
from scorekeeper.ui.kit.forms import Form
from scorekeeper.ui.kit.widgets import field, label, row
from scorekeeper.ui.referee.card_text import add_word, cards_in, remove_card
from scorekeeper.ui.referee.deck import Deck
from scorekeeper.words import count


def pick_hand(parent: QWidget, desk: Desk, sheet: Sheet, cell: Cell, then: Callable[[], object]) -> None:
    player, number = cell
    round_, entry = desk.event.house.of(sheet.spec).round(number), cell_entry(sheet, cell)
    hands = (seat.entries[number - 1] for seat in sheet.seats if seat.player != player)
    others = [card for hand in hands if isinstance(hand, Hand) for card in hand.cards]
    line = field("Cards left", entry_text(entry) if isinstance(entry, Hand) else "", "Click the cards, or type them")
    deck, points = Deck(), label(role="heading", wrap=False)

    def follow() -> None:
        cards = cards_in(line.text())
        deck.show_state(round_, [*others, *cards])
        points.setText(count(round_.hand_points(cards), "point"))

    def save() -> None:
        cards = parse_cards(line.text(), need_suit=False)
        if not cards:
            raise RefusedError("Pick at least one card. For a player who went out, type 0 on the sheet.")
        enter_score(desk, sheet.id, cell, entry_text(Hand(cards)))
        then()

    line.textChanged.connect(follow)
    deck.picked.connect(lambda card: add_word(line, card.code))
    deck.put_back.connect(lambda card: remove_card(line, card))
    follow()
    title = f"{desk.event.name_of(player)}'s cards in round {number}"
    Form(parent, title, "", row((line, 1), points), deck, ok="Enter", action=save).open()
