"""Working out who played together, in a table that does not say."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from scorekeeper.event.model.games import Game
from scorekeeper.event.model.limits import MAX_COLUMNS
from scorekeeper.exchange.layouts.cards import Card

Tables = list[list[Card]]


def tables_of(cards: Sequence[Card], game: Game) -> Tables | None:
    """None when the scores need a table, and no way of parting them makes sense."""
    in_order = _until_a_repeat(cards)
    at_gaps = [table for _, part in groupby(cards, key=lambda card: card.part) for table in _until_a_repeat(list(part))]
    if game.variant.one_goes_out and any(card.last_filled for card in cards):
        return _by_who_went_out(cards, game, in_order, at_gaps)
    ways = [in_order] if len(in_order) == 1 else []
    ways += [at_gaps] if min(map(len, at_gaps)) > 1 else []
    ways.append(_by_turn(cards) if _is_sorted_by_name(cards) else in_order)
    alone = [[card] for card in cards]  # rather than make up tables, and with them games won
    return next((tables for tables in ways if max(map(len, tables)) <= game.variant.most_at_a_table), alone)


def _by_who_went_out(cards: Sequence[Card], game: Game, in_order: Tables, at_gaps: Tables) -> Tables | None:
    """One player goes out in most rounds, and never two, so the zeros show which way of parting them is right."""
    fit = range(game.min_players, game.variant.most_at_a_table + 1)
    ways = [tables for tables in (in_order, at_gaps, _by_turn(cards)) if all(len(each) in fit for each in tables)]
    if len(cards) == 1 or (len(in_order) == 1 and len(cards) <= MAX_COLUMNS and cards[0].table is not None):
        ways.append(in_order)  # the sheet is then held, with the reason
    if not ways or any(map(_second_zeros, ways[0])):
        ways += filter(None, [_cut_by_zeros(cards, fit)])
    best = min(ways, key=lambda tables: sum(map(_oddness, tables)), default=None)
    return best if best and (len(best) == 1 or sum(map(_second_zeros, best)) <= len(best) // 3) else None


def _cut_by_zeros(cards: Sequence[Card], sizes: range) -> Tables:
    """The least odd way to cut the list into tables, or none."""
    best = {0: (0, 0)}  # for each end of a table: the oddness so far, and where that table starts
    for end in range(1, len(cards) + 1):
        tables = ((end - size, cards[end - size : end]) for size in sizes if end - size in best)
        ways = [(best[start][0] + _oddness(each), start) for start, each in tables if len(_until_a_repeat(each)) == 1]
        if ways:
            best[end] = min(ways)
    cuts = [len(cards)] if len(cards) in best else [0]
    while cuts[-1]:
        cuts.append(best[cuts[-1]][1])
    return [list(cards[start:end]) for start, end in pairwise(reversed(cuts))]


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


def _is_sorted_by_name(cards: Sequence[Card]) -> bool:
    players = [card.player for card in cards]
    return len(list(groupby(players))) == len(set(players))


def _by_turn(cards: Sequence[Card]) -> Tables:
    """Everybody's first game, then everybody's second."""
    played: Counter[str] = Counter()
    tables: dict[int, list[Card]] = {}
    for card in cards:
        played[card.player] += 1
        tables.setdefault(played[card.player], []).append(card)
    return list(tables.values())


def _second_zeros(table: Sequence[Card]) -> int:
    zeros = [slot for card in table for slot in card.zeros]
    return len(zeros) - len(set(zeros))


def _oddness(table: Sequence[Card]) -> int:
    with_no_zero = max(card.last_filled for card in table) - len(set().union(*(card.zeros for card in table)))
    return 2 * _second_zeros(table) + with_no_zero
