"""The games that an event plays: adding one of its own, changing, hiding and removing them."""

from collections.abc import Mapping

from scorekeeper.desk.commands.events import set_house_rules
from scorekeeper.desk.draft import Draft, command
from scorekeeper.desk.guards import one_of
from scorekeeper.errors import RefusedError
from scorekeeper.event.games.game import RUMMY, Game, Wins
from scorekeeper.event.inbox.pending import open_submissions
from scorekeeper.event.limits import MAX_LABEL, MAX_SCORE
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import clean_text, name_key
from scorekeeper.event.records.ids import new_id
from scorekeeper.event.records.prizes import Prize, PrizeKind
from scorekeeper.event.review.clashes import scored_sheets
from scorekeeper.words import count

# Six cards of 10 make 60. How far below 0 a hole can go depends on what the table gives for twos and jokers.
SIX_CARD_GOLF = Game("", "Six-card Golf", 9, lowest=-30, highest=60, unit="hole")


def _checked(event: Event, game: Game) -> Game:
    game = game._replace(title=clean_text(game.title, "A game's name", MAX_LABEL), wins=one_of(Wins, game.wins))
    game = game._replace(unit=clean_text(game.unit, "What a game is played in", MAX_LABEL))
    for other in event.games.values():
        if other.id != game.id and name_key(game.title) in map(name_key, (other.title, other.full_title)):
            hidden = " It is hidden." * other.hidden
            raise RefusedError(f"The event already has a game called {other.title}.{hidden}")
    game.variant.require_rounds(game.rounds)
    if any(abs(limit or 0) > MAX_SCORE for limit in (game.lowest, game.highest)):
        raise RefusedError(f"A score can be from {-MAX_SCORE:,} to {MAX_SCORE:,}.")
    if game.lowest is not None and game.highest is not None and game.lowest > game.highest:
        raise RefusedError("The lowest score cannot be above the highest.")
    return game


def _with_fresh_id(event: Event, game: Game) -> Game:
    """The usual id is taken if another game once had this name."""
    return game._replace(id=new_id() if game.usual_id in event.games else game.usual_id)


def _usual_places(event: Event, game: Game) -> list[Prize]:
    """Each goes beside the other games' prizes for that place, so that no prize has to move."""
    plan = event.plan()
    beside = {prize.place: prize.position for prize in plan if prize.kind is PrizeKind.PLACE and not prize.group}
    end = plan[-1].position if plan else 0
    return [
        Prize(f"{game.id}-{place}", beside.get(place, end + place), PrizeKind.PLACE, game.id, place)
        for place in (1, 2, 3)
    ]


@command
def add_game(draft: Draft, game: Game) -> Game:
    """It is given its id here, and prizes for its first three places. A game like Rummy starts with Rummy's rules."""
    event = draft.event
    position = max(other.position for other in event.games.values()) + 1
    game = _with_fresh_id(event, _checked(event, game._replace(id="", position=position)))
    rules = event.house.own_settings(RUMMY.id) if game.checker is RUMMY.checker else {}
    draft.put(game, event.house.with_own_settings(game.id, rules), *_usual_places(event, game))
    draft.description = f"Added the game {game.title}"
    return game


def _require_no_sheets(draft: Draft, game: Game, refusal: str) -> None:
    event = draft.event
    if waiting := sum(each.game == game.id for each in open_submissions(event, draft.inbox)):
        raise RefusedError(f"{game.title} has {count(waiting, 'sheet')} in the inbox, so {refusal}.")
    if sheets := sum(sheet.game == game.id for sheet in event.sheets.values()):
        raise RefusedError(f"{game.title} has {count(sheets, 'sheet')}, so {refusal}.")


def _own(draft: Draft, game_id: str) -> Game:
    game = draft.game(game_id)
    if not game.is_own:
        raise RefusedError(f"{game.title} can be hidden, but not changed or removed.")
    return game


@command
def change_game(draft: Draft, game: Game, settings: Mapping[str, str] | None = None) -> None:
    """With its rules, as one step."""
    set_house_rules(draft, settings or {}, game.id)
    if game != draft.game(game.id):
        _describe_again(draft, game)


def _describe_again(draft: Draft, game: Game) -> None:
    event, old = draft.event, _own(draft, game.id)
    game = _checked(event, game)
    if game.rounds != old.rounds:  # that makes it another game, as the other laptop may have sheets of this one
        _require_no_sheets(draft, old, "its number of rounds cannot change")
        game = _with_fresh_id(event, game)
        draft.remove(old)
        draft.put(event.house.with_own_settings(game.id, event.house.own_settings(old.id)))
        for prize in event.prizes.values():
            games = tuple(sorted(game.id if each == old.id else each for each in prize.games))
            draft.put(prize._replace(game=game.id if prize.game == old.id else prize.game, games=games))
    draft.put(game)
    draft.description = f"Changed the game {game.title}"


def _require_another(event: Event, game: Game) -> None:
    if event.visible_games() == [game]:
        raise RefusedError(f"{game.title} is the only game that the event plays.")


@command
def set_hidden(draft: Draft, game_id: str, hidden: bool) -> None:
    """Its prizes stay in the file, and return with it."""
    game = draft.game(game_id)
    if hidden:
        _require_another(draft.event, game)
        if sheets := scored_sheets(draft.event, game):
            raise RefusedError(f"{game.title} has scores on {count(len(sheets), 'sheet')}, so it cannot be hidden.")
    draft.put(game._replace(hidden=hidden))
    draft.description = f"{'Hid' if hidden else 'Brought back'} {game.title}"


@command
def remove_game(draft: Draft, game_id: str) -> None:
    event, game = draft.event, _own(draft, game_id)
    _require_no_sheets(draft, game, "it cannot be removed")
    _require_another(event, game)
    for prize in event.prizes.values():
        others = tuple(each for each in prize.games if each != game_id)
        if prize.game == game_id or (others != prize.games and len(others) < 2):
            draft.remove(prize)
        else:
            draft.put(prize._replace(games=others))
    draft.remove(game)
    draft.description = f"Removed the game {game.title}"
