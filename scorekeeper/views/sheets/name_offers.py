"""Whom a name typed on a sheet may mean. A name that is nearly a known one is never taken without asking."""

from collections.abc import Collection
from typing import NamedTuple

from scorekeeper.event.model import Event
from scorekeeper.event.names.matching import may_be_another
from scorekeeper.event.names.text import folded, tidy
from scorekeeper.event.namesakes import (
    NameAnswer,
    candidates,
    namesakes,
    only_completion,
    people_in,
    search_players,
)
from scorekeeper.event.records.players import Player
from scorekeeper.event.sheets.cells import already_seated
from scorekeeper.words import count, listed

_MOST = 6
_DID_YOU_MEAN = "Did you mean…?"


class Offer(NamedTuple):
    text: str
    names: tuple[str, ...]  # several if it splits what was typed
    is_new: bool = False
    answer: NameAnswer = NameAnswer()


class Offers(NamedTuple):
    """With no `question`, Enter takes the first."""

    lines: list[Offer]
    question: str = ""


def warm_up(event: Event) -> None:
    """Builds the matcher's tables, which the first unknown name would otherwise wait for."""
    namesakes(event, "Ann")
    search_players(event, "Ann")
    candidates(event, "Ann")


def name_offers(event: Event, text: str, seated: Collection[str], *, thorough: bool = False) -> Offers:
    """Near names are looked for only if nobody's name plainly starts that way, or when `thorough`."""
    typed = tidy(text)
    if len(people := people_in(event, text)) > 1:
        split = Offer(f"Add {count(len(people), 'player')}: {listed(people)}", tuple(people))
        return Offers([split, Offer(f"Add “{typed}” as one player", (typed,), is_new=True)])
    known = event.find_player(typed)
    same = _free(dict.fromkeys([*namesakes(event, typed), *filter(None, [known])]), seated)
    starting = [player for player in _free(search_players(event, typed), seated) if player not in same]
    found = [*same, *starting][:_MOST]
    lines = [Offer(_listed_as(player), (player.display,)) for player in found]
    rivals = [player for player in starting if _answers_to(player, typed)]
    # The second Mike at a table is not Mikey just because the first is already on the sheet.
    certain = len(same + rivals) == 1 if same else len(found) <= 1 and not (known and found)
    doubtful = certain and not same and any(_is_doubtful(typed, player) for player in found)
    question = "Who is this?" if not certain else _DID_YOU_MEAN if doubtful else ""
    if known:
        return Offers(lines or [Offer(already_seated(known.display), (known.display,))], question)
    if doubtful and only_completion(event, typed):
        lines[0] = lines[0]._replace(answer=NameAnswer(short_name=folded(typed)))
    thorough = thorough or doubtful or not found
    near = [each for each in candidates(event, typed) if each.player.id not in seated][:_MOST] if thorough else []
    if others := [each for each in near if each.player not in found]:
        lines += [Offer(f"{_listed_as(player)} ({why.value})", (player.display,)) for player, why in others]
        question = _DID_YOU_MEAN
    if remembered := _remembered(event, typed):
        question = already_seated(remembered.display) if remembered.id in seated else ""
    unlike = NameAnswer(unlike=tuple(each.player.id for each in near))
    new = f"No, “{typed}” is someone new" if others or doubtful else f"Add “{typed}” as a new player"
    return Offers([*lines, Offer(new, (typed,), is_new=True, answer=unlike)], question)


def offers_for_whole_name(event: Event, name: str, seated: Collection[str]) -> Offers:
    """For a name that was pasted or split off, where nobody saw it being completed."""
    if len(people_in(event, name)) > 1:
        return Offers(name_offers(event, name, seated).lines[1:], "Is this one player?")
    offers = name_offers(event, name, seated, thorough=True)
    if event.find_player(name) or _remembered(event, name) or len(offers.lines) == 1:
        return offers
    return offers._replace(question=offers.question or "Who is this?")


def _answers_to(player: Player, typed: str) -> bool:
    """Ann is Ann and not Anna, but Mike may be Mike or Mike Ross."""
    return f" {folded(typed)} " in f" {folded(player.display)} " or folded(typed) in player.short_names


def _remembered(event: Event, typed: str) -> Player | None:
    player = only_completion(event, typed)
    is_here = player and not (player.withdrawn or player.gone_home)
    return player if player and is_here and folded(typed) in player.short_names else None


def _is_doubtful(typed: str, player: Player) -> bool:
    """The start of a name is completed without a question, unless it could well be a newcomer's."""
    return player.withdrawn or player.gone_home or may_be_another(typed, player.display)


def _free(players: Collection[Player], seated: Collection[str]) -> list[Player]:
    return [player for player in players if player.id not in seated]


def _listed_as(player: Player) -> str:
    return player.display + " (withdrawn)" * player.withdrawn
