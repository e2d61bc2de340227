"""The one place that decides which game some scores are of."""

from collections.abc import Sequence

from scorekeeper.event.games.game import Game
from scorekeeper.exchange.headers import Unit
from scorekeeper.exchange.mapping.answers import Topic
from scorekeeper.exchange.mapping.cards import TOTAL, Card
from scorekeeper.exchange.mapping.found import Contents, Context, Question, Spot
from scorekeeper.exchange.mapping.table import Mapping, Rounds, Table
from scorekeeper.words import listed

_HOLE = "hole"


def _last_round(card: Card) -> int:
    return max((slot for slot, value in card.amounts.items() if value), default=TOTAL)


def _is_worded_for(game: Game, unit: Unit) -> bool:
    return game.variant.has_wilds if unit is Unit.WILD else unit is not Unit.HOLE or not game.variant.has_wilds


def is_double(cards: Sequence[Card], game: Game) -> bool:
    """Eighteen holes are two games of nine, also where there are spare columns after them."""
    first, both = cards[0], 2 * game.rounds
    if first.width < both or (game.unit != _HOLE and first.label.unit is not Unit.HOLE):
        return False
    return first.width == both or game.rounds < max(card.last_filled for card in cards) <= both


class GameFinder:
    def __init__(self, table: Table, mapping: Mapping, context: Context, contents: Contents) -> None:
        self._table, self._context, self._contents = table, context, contents
        self._like_the_paper = mapping.rounds is Rounds.ROWS and bool(mapping.players)
        self._playable = [game for game in context.lexicon.games.values() if not game.hidden]
        title = context.titles[table]
        told = (title, context.game) if context.titles_first else (context.game, title)
        self._named = [context.lexicon.games[each] for each in (*told, context.file_game) if each]

    def game_of(self, cards: Sequence[Card], *, alone: bool) -> Game:
        """The cards are of one sitting, which may be `alone` in its file. If it must be asked, this is a stand-in."""
        if own := cards[0].label.game:
            return self._context.lexicon.games[own]
        filled, unit = max(map(_last_round, cards)), cards[0].label.unit
        roomy = [
            game for game in self._context.lexicon.games.values() if filled <= game.rounds or is_double(cards, game)
        ]
        for game in self._named:
            is_told = game.id == self._context.game
            if (is_told and alone) or (game in roomy and (is_told or _is_worded_for(game, unit))):
                return game
        shaped = self._by_shape(cards, [game for game in self._playable if game in roomy], filled)
        is_exact = any(game.rounds == filled for game in shaped)
        if self._named and not is_exact:
            return self._named[0]  # the scores that do not fit are then pointed out
        if len(shaped) != 1:
            self.ask()
        return (shaped or roomy or self._playable)[0]

    def ask(self) -> None:
        if len(self._playable) > 1 and not self._named:
            text = f"It does not say whether these are {listed((game.title for game in self._playable), 'or')} scores."
            options = {game.handle: game.title for game in self._playable}
            self._contents.ask(Question(Topic.GAME, Spot(self._table.grid), text, options))

    def _by_shape(self, cards: Sequence[Card], roomy: list[Game], filled: int) -> list[Game]:
        """The games that the number of rounds and their wording allow."""
        width, unit = max(card.width for card in cards), cards[0].label.unit
        games = [game for game in roomy if _is_worded_for(game, unit)]
        if not width or unit is Unit.WILD:
            return games
        exact = [game for game in games if game.rounds == width]
        if unit is Unit.HOLE:
            return [game for game in exact or games if game.unit == _HOLE] or exact
        longer = [game for game in games if game.rounds > width and game.unit != _HOLE]
        if not exact:
            return longer if unit is Unit.ROUND else games
        # Nine “rounds” may be nine holes, or a longer game that is not finished; so may nine scores in 13 columns.
        if exact[0].unit == _HOLE and (unit is Unit.ROUND or self._like_the_paper):
            return exact + longer
        return exact + [
            game for game in games if game.rounds == filled < width == exact[0].rounds and _ends(cards, filled)
        ]


def _ends(cards: Sequence[Card], last: int) -> bool:
    return all(card.last_filled == last for card in cards)
