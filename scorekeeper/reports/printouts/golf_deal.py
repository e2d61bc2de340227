"""A Golf deal as a page from which everyone can lay out the same cards."""

from collections.abc import Sequence

from scorekeeper.reports.document import Document
from scorekeeper.reports.ornaments import card_row
from scorekeeper.rules.cards import SUIT_NAMES, Card
from scorekeeper.rules.golf.play import COLUMN_HEIGHT

_TALON_ROW = 8


def golf_deal(document: Document) -> None:
    assert document.request.deal
    title, deal = document.request.deal
    content = document.masthead(
        f"Golf: {title}", "Lay the cards out exactly like this, and everyone plays the same hole."
    )

    def add(heading: str, *rows: Sequence[Card]) -> None:
        content.append(document.heading(heading, 13))
        content.extend(card_row([[(card, SUIT_NAMES[card.suit], False) for card in row]], 38) for row in rows)

    columns = ([column[row] for column in deal.columns] for row in range(COLUMN_HEIGHT))
    add("The seven columns (the bottom card of each is uncovered)", *columns)
    add("The first discard, face up", [deal.discard])
    talon = deal.talon[:_TALON_ROW], deal.talon[_TALON_ROW:]
    add("The draw pile, face down, from its top card: left to right, row by row", *talon)
    document.one_page(content)
