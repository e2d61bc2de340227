"""The prize plan, play-offs and the order of the ceremony."""

import zlib
from collections.abc import Sequence

from scorekeeper.desk.draft import Draft, command
from scorekeeper.desk.guards import one_of
from scorekeeper.errors import RefusedError
from scorekeeper.event.limits import MAX_NOTE
from scorekeeper.event.names.text import clean_text, name_key
from scorekeeper.event.prizes.kinds import AWARD_KINDS, prize_title, usual_title
from scorekeeper.event.records.players import TEAMS, Player, Playoff
from scorekeeper.event.records.prizes import Prize, PrizeKind
from scorekeeper.event.scoring.standings import deciding_playoff
from scorekeeper.words import listed


@command
def save_prize(draft: Draft, prize: Prize, currency: str | None = None) -> None:
    """A new prize goes to the end of the plan, except that the overall champion's is the best of all."""
    event, prize = draft.event, prize._replace(kind=one_of(PrizeKind, prize.kind))
    kind, plan = AWARD_KINDS[prize.kind], event.plan()
    if kind.checkers and prize.game not in (game.id for game in kind.games(event)):
        raise RefusedError(f"“{kind.title}” is for {listed((game.title for game in kind.games(event)), 'or')}.")
    if prize.cents < 0 or (prize.kind is PrizeKind.PLACE and prize.place < 1):
        raise RefusedError("A place starts at 1, and money at 0.")
    if prize.group == TEAMS and (prize.kind is not PrizeKind.PLACE or not event.has_teams):
        raise RefusedError("A prize for teams is for a place, in an event that has teams.")
    is_choice, is_overall = prize.kind is PrizeKind.CHOICE, prize.kind is PrizeKind.OVERALL
    prize = prize._replace(
        game=prize.game if kind.checkers else "",
        place=prize.place if prize.kind is PrizeKind.PLACE else 0,
        title=clean_text(prize.title, "The title", required=False),
        thing=clean_text(prize.thing, "The prize", required=False),
        reason=clean_text(prize.reason, "The reason", MAX_NOTE // 4, required=False) if is_choice else "",
        chosen=tuple(draft.player(player).id for player in prize.chosen) if is_choice else (),
        group="" if is_choice else _open_to(draft, prize.group),
        games=tuple(sorted({draft.game(game).id for game in prize.games})) if is_overall else (),
    )
    if is_overall and len(prize.games) < 2:
        raise RefusedError("An overall champion is chosen over two games or more.")
    title = usual_title(event, prize)
    if not is_choice and any(other.id != prize.id and usual_title(event, other) == title for other in plan):
        raise RefusedError(f"The plan already has “{title}”.")
    if prize.id not in draft.event.prizes:
        positions = [other.position for other in plan] or [-1]
        prize = prize._replace(position=positions[0] - 1 if is_overall and not prize.group else positions[-1] + 1)
    draft.put(prize)
    if currency is not None:
        draft.put(event.details._replace(currency=clean_text(currency, "The currency", 5, required=False)))
    draft.description = f"{'Changed' if prize.id in event.prizes else 'Added'} the prize “{prize_title(event, prize)}”"


def _open_to(draft: Draft, group: str) -> str:
    if group not in ("", TEAMS) and draft.group(group).is_team:
        raise RefusedError("A prize can be for all of the teams, but not for one.")
    return group


@command
def remove_prize(draft: Draft, prize_id: str) -> None:
    if prize := draft.event.prizes.get(prize_id):
        draft.remove(prize)
        draft.description = f"Removed the prize “{prize_title(draft.event, prize)}”"


@command
def order_prizes(draft: Draft, best_first: Sequence[str]) -> None:
    prizes = draft.event.prizes
    draft.put(*(prizes[each]._replace(position=at) for at, each in enumerate(best_first) if each in prizes))
    draft.description = "Reordered the prize plan"


@command
def order_ceremony(draft: Draft, first_to_last: Sequence[str]) -> None:
    draft.allowed_when_final = True  # it changes no result
    known = dict.fromkeys(each for each in first_to_last if each in draft.event.prizes)
    draft.put(draft.event.details._replace(ceremony=tuple(known)))
    draft.description = "Set the order of the ceremony"


@command
def record_playoff(draft: Draft, game: str, winner_first: Sequence[str]) -> None:
    """It decides this tie, and leaves every other tie to the play-off that settled it."""
    title, players = draft.game(game).title, [draft.player(each) for each in winner_first]
    if len(set(players)) < max(len(players), 2):
        raise RefusedError("A play-off is between two or more different players.")
    # Named by its result, so that two laptops give it one number exactly when they record the same play-off.
    number = 1 + zlib.crc32("\n".join(name_key(player.display) for player in players).encode()) % 999_999
    before = game, deciding_playoff(players, game)
    were_in_it = [each for each in draft.event.players.values() if before in _playoff_names(each)]
    replaced = [(game, number), before] if len(were_in_it) == len(players) else [(game, number)]
    for position, player in enumerate(players, 1):
        names = _playoff_names(player)
        at = names.index(before) if before in names else len(names)
        ahead, behind = (
            [each for each in part if (each.game, each.number) not in replaced]
            for part in (player.playoffs[:at], player.playoffs[at:])
        )
        draft.put(player._replace(playoffs=(*ahead, Playoff(game, number, position), *behind)))
    draft.description = f"{title} play-off: {', then '.join(map(draft.event.name_of, winner_first))}"


def _playoff_names(player: Player) -> list[tuple[str, int | None]]:
    return [(each.game, each.number) for each in player.playoffs]
