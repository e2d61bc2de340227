"""The one place that decides which game some scores are of."""

from collections.abc import Sequence

from scorekeeper.event.model.games import Game
from scorekeeper.exchange.headers import Unit
from scorekeeper.exchange.layouts.answers import Role, Topic
from scorekeeper.exchange.layouts.cards import TOTAL, Card
from scorekeeper.exchange.layouts.cells import amount
from scorekeeper.exchange.layouts.found import Context
from scorekeeper.exchange.layouts.tables import Table
from scorekeeper.words import listed


def named_games(table: Table, context: Context, own: str = "") -> list[Game]:
    """What the scores themselves, the organizer, the titles and the file's name say, most trusted first."""
    title = table.caption.game
    told = (title, context.game) if context.names_games else (context.game, title)
    ids = (own if own != title else "", *told, context.file_game)
    return [context.lexicon.games[each] for each in ids if each]


def playable(context: Context) -> list[Game]:
    return [game for game in context.lexicon.games.values() if not game.hidden]


class GameJudge:
    def __init__(self, table: Table, context: Context, cards: Sequence[Card]) -> None:
        self._table, self._context = table, context
        self._in_column = bool(table.columns_of(Role.GAME))
        self._most_filled = max(
            (card.last_filled for card in cards if not (self._in_column and card.label.game)), default=0
        )

    def game_of(self, cards: Sequence[Card]) -> Game:
        """The cards are of one sitting. If the game must be asked, this is the likeliest."""
        table, context, own = self._table, self._context, cards[0].label.game
        if own and self._in_column:
            return context.lexicon.games[own]
        filled, width = max(map(_last_number, cards)), max(card.width for card in cards)
        named = named_games(table, context, own)
        for game in named:
            ruled_out = filled > game.rounds or (
                game.id != context.game
                and self._most_filled >= width > game.rounds
                and own in ("", table.caption.game)
                and _goes_out(cards)
            )
            if not ruled_out:
                return game
        shaped = _by_shape(cards, playable(context), table.across)
        fits_exactly = any(game.rounds == width for game in shaped)
        refused = not _goes_out(cards) and ((context.game and not table.across) or (named and not fits_exactly))
        if len(shaped) == 1 and not refused and not self._is_a_shorter_game(cards, shaped[0]):
            return shaped[0]
        if named and (refused or not shaped):
            return named[0]  # the scores that do not fit are then pointed out
        games = playable(context)
        if len(games) > 1:
            text = f"It does not say whether these are {listed((game.title for game in games), 'or')} scores."
            table.ask(Topic.GAME, table.spot(), text, {game.handle: game.title for game in games})
        return (shaped or games)[0]

    def _is_a_shorter_game(self, cards: Sequence[Card], game: Game) -> bool:
        """Nine scores under thirteen headings may be Golf, if they cannot be Rummy."""
        lengths = {card.last_filled for card in cards} - {TOTAL}
        shorter = any({other.rounds} == lengths for other in playable(self._context) if other.rounds < game.rounds)
        return shorter and game.variant.one_goes_out and not _goes_out(cards)


def _last_number(card: Card) -> int:
    last = card.last_filled
    if amount(card.texts.get(last, "")) is not None:
        return last
    return max((slot for slot, text in card.texts.items() if amount(text) is not None), default=TOTAL)


def _goes_out(cards: Sequence[Card]) -> bool:
    """Whether most rounds have the 0 of a player who went out."""
    rounds = {slot for card in cards for slot, text in card.texts.items() if slot and text}
    zeros = set().union(*(card.zeros for card in cards))
    return len(cards) > 1 and 4 * len(zeros) >= 3 * len(rounds) > 0


def _by_shape(cards: Sequence[Card], games: list[Game], across: bool) -> list[Game]:
    """The games that the number of rounds and their wording allow."""
    width, unit = max(card.width for card in cards), cards[0].unit
    roomy = [game for game in games if game.rounds >= max(map(_last_number, cards))]
    if unit is Unit.WILD:
        return [game for game in roomy if game.variant.has_wilds]
    exact = [game for game in roomy if game.rounds == width]
    if unit is Unit.HOLE:
        return [game for game in exact or roomy if game.unit == "hole"] or exact
    longer = [game for game in roomy if game.rounds > width and game.unit != "hole"]
    if not exact:
        return longer if width and (unit is Unit.ROUND or len(roomy) == 1) else roomy * 2
    # Nine “rounds” may be nine holes, or a longer game that is not finished.
    doubtful = exact[0].unit == "hole" and (
        unit is Unit.ROUND or across or (_goes_out(cards) and _too_high(cards, exact[0]))
    )
    return exact + longer * doubtful


def _too_high(cards: Sequence[Card], game: Game) -> bool:
    values = [amount(text) or 0 for card in cards for slot, text in card.texts.items() if slot]
    return game.highest is not None and sum(value > game.highest for value in values) > 1
