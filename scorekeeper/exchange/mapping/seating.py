"""Working out who played together, in a table that does not say."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from scorekeeper.event.games.game import Game
from scorekeeper.exchange.mapping.cards import Card

Tables = list[list[Card]]


def tables_of(cards: Sequence[Card], game: Game, *, running: bool) -> Tables | None:
    """None when the scores need a table, and no way of parting them makes sense."""
    in_order = _until_a_repeat(cards)
    if cards[0].table is not None and len(in_order) == 1 and len(cards) <= game.variant.most_at_a_table:
        return in_order
    at_gaps = [table for _, part in groupby(cards, lambda card: card.row.part) for table in _until_a_repeat(list(part))]
    if game.variant.one_goes_out and any(card.last_filled for card in cards) and len(cards) > 1:
        return _Zeros(cards, game, running).tables(in_order, at_gaps)
    ways = [at_gaps, in_order] if len(in_order) > 1 and min(map(len, at_gaps)) > 1 else [in_order, at_gaps]
    alone = [[card] for card in cards]  # rather than make up tables, and with them games won
    return next((tables for tables in ways if max(map(len, tables)) <= game.variant.most_at_a_table), alone)


class _Zeros:
    """One player goes out in most rounds, and never two, so the zeros show where each table ends."""

    def __init__(self, cards: Sequence[Card], game: Game, running: bool) -> None:
        self._cards, self._sizes = cards, range(game.min_players, game.variant.most_at_a_table + 1)
        self._zeros = {card: card.zeros(running=running) for card in cards}

    def tables(self, *ways: Tables) -> Tables | None:
        fitting = [tables for tables in ways if all(len(table) in self._sizes for table in tables)]
        if not fitting or any(map(self._second_zeros, fitting[0])):
            fitting += filter(None, [self._least_odd_cut()])
        best = min(fitting, key=lambda tables: sum(map(self._oddness, tables)), default=None)
        # A slip holds its own sheet. With one at every table, the tables themselves are wrong.
        return None if not best or (len(best) > 1 and all(map(self._second_zeros, best))) else best

    def _least_odd_cut(self) -> Tables:
        cards = self._cards
        best = {0: (0, 0)}  # for each end of a table: the oddness so far, and where that table starts
        for end in range(1, len(cards) + 1):
            tables = ((end - size, cards[end - size : end]) for size in self._sizes if end - size in best)
            ways = [(best[at][0] + self._oddness(each), at) for at, each in tables if len(_until_a_repeat(each)) == 1]
            if ways:
                best[end] = min(ways)
        cuts = [len(cards)] if len(cards) in best else [0]
        while cuts[-1]:
            cuts.append(best[cuts[-1]][1])
        return [list(cards[start:end]) for start, end in pairwise(reversed(cuts))]

    def _second_zeros(self, table: Sequence[Card]) -> int:
        zeros = [slot for card in table for slot in self._zeros[card]]
        return len(zeros) - len(set(zeros))

    def _oddness(self, table: Sequence[Card]) -> int:
        with_a_zero = set().union(*(self._zeros[card] for card in table))
        return 2 * self._second_zeros(table) + max(card.last_filled for card in table) - len(with_a_zero)


def _until_a_repeat(cards: Sequence[Card]) -> Tables:
    tables: Tables = [[]]
    seated: set[str] = set()
    for card in cards:
        if card.player in seated:
            tables.append([])
            seated.clear()
        tables[-1].append(card)
        seated.add(card.player)
    return tables
