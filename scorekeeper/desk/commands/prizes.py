"""The prize plan, play-offs and the order of the ceremony."""

import zlib
from collections.abc import Sequence

from scorekeeper.desk.core import Draft, command
from scorekeeper.errors import RefusedError
from scorekeeper.event.model.games import GAMES
from scorekeeper.event.model.limits import MAX_NOTE
from scorekeeper.event.model.names import clean_text, name_key
from scorekeeper.event.model.records import Prize
from scorekeeper.event.prizes.kinds import AWARD_KINDS, prize_title, usual_title
from scorekeeper.words import listed


@command
def save_prize(draft: Draft, prize: Prize, currency: str | None = None) -> None:
    """A prize that is not yet in the plan goes to its end."""
    kind, plan = AWARD_KINDS[prize.kind], draft.event.plan()
    if kind.games and prize.game not in kind.games:
        raise RefusedError(f"“{kind.title}” is for {listed((GAMES[game].title for game in kind.games), 'or')}.")
    if prize.cents < 0 or (prize.kind == "place" and prize.place < 1):
        raise RefusedError("A place starts at 1, and money at 0.")
    is_choice = prize.kind == "choice"
    prize = prize._replace(
        game=prize.game if kind.games else "",
        place=prize.place if prize.kind == "place" else 0,
        title=clean_text(prize.title, "The title", required=False),
        thing=clean_text(prize.thing, "The prize", required=False),
        reason=clean_text(prize.reason, "The reason", MAX_NOTE // 4, required=False) if is_choice else "",
        chosen=tuple(draft.player(player).id for player in prize.chosen) if is_choice else (),
    )
    if not is_choice and any(other.id != prize.id and usual_title(other) == usual_title(prize) for other in plan):
        raise RefusedError(f"The plan already has “{usual_title(prize)}”.")
    if prize.id not in draft.event.prizes:
        prize = prize._replace(position=plan[-1].position + 1 if plan else 0)
    draft.put(prize)
    if currency is not None and currency != draft.event.setting("currency", "$"):
        draft.set("currency", clean_text(currency, "The currency", 5, required=False))
    draft.description = f"{'Changed' if prize.id in draft.event.prizes else 'Added'} the prize “{prize_title(prize)}”"


@command
def remove_prize(draft: Draft, prize_id: str) -> None:
    if prize := draft.event.prizes.get(prize_id):
        draft.remove(prize)
        draft.description = f"Removed the prize “{prize_title(prize)}”"


@command
def order_prizes(draft: Draft, best_first: Sequence[str]) -> None:
    prizes = draft.event.prizes
    draft.put(*(prizes[each]._replace(position=at) for at, each in enumerate(best_first) if each in prizes))
    draft.description = "Reordered the prize plan"


@command
def order_ceremony(draft: Draft, first_to_last: Sequence[str]) -> None:
    draft.allowed_when_final = True  # it changes no result
    draft.set("ceremony", first_to_last)
    draft.description = "Set the order of the ceremony"


@command
def record_playoff(draft: Draft, game: str, winner_first: Sequence[str]) -> None:
    players = [draft.player(each) for each in winner_first]
    # Named by its result, so that two laptops give it one number exactly when they record the same play-off.
    number = 1 + zlib.crc32("\n".join(name_key(player.display) for player in players).encode()) % 999_999
    for position, player in enumerate(players, 1):
        others = [result for result in player.playoffs if result[0] != game]
        draft.put(player._replace(playoffs=tuple(sorted([*others, (game, number, position)]))))
    draft.description = f"{GAMES[game].title} play-off: {', then '.join(map(draft.event.name_of, winner_first))}"
