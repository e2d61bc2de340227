"""A series: starting its next event, adding an earlier one to its history, and taking one out."""

from collections.abc import Collection, Mapping
from pathlib import Path

from scorekeeper.desk.core import Desk
from scorekeeper.desk.draft import Draft, command
from scorekeeper.errors import RefusedError
from scorekeeper.event.games.amending import amended
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import clean_text
from scorekeeper.event.records.details import Details
from scorekeeper.event.records.ids import new_id
from scorekeeper.event.records.past import PastEvent
from scorekeeper.event.review.series import days_of, earlier_events, past_event
from scorekeeper.event.scoring.results import Results


def create_sequel(
    old: Event,
    path: Path,
    name: str,
    organizer: str,
    *,
    coming_back: Collection[str] | None = None,
    logo: bytes | None = None,
    settings: Mapping[str, str] | None = None,
) -> Desk:
    """The next event of the series: the players, rules, games, prize plan and past results, and no scores."""
    details = Details(
        name=clean_text(name, "The event's name"),
        place=old.details.place,
        logo=old.details.logo if logo else "",
        currency=old.details.currency,
        ceremony=old.details.ceremony,
        own_words=old.details.own_words,
        event_id=new_id(),
        series_id=old.details.series_id,
        edition=old.details.edition + 1,
    )
    players = {
        player.id: player._replace(withdrawn=False, gone_home=False, playoffs=(), stood_down=(), final_stands=())
        for player in old.players.values()
        if coming_back is None or player.id in coming_back
    }
    house = amended(old.house, old.games, settings or {})
    teams = {player.team for player in players.values()}
    groups = {group.id: group for group in old.groups.values() if not group.is_team or group.id in teams}
    event = Event(details, house, old.games, groups, players, past=old.past).having(
        *(prize._replace(chosen=(), reason="") for prize in old.prizes.values()),
        *(pair for pair in old.pairs.values() if pair.one in players and pair.other in players),
        past_event(Results(old)),
    )
    return Desk.create(path, event, organizer, [logo] if logo else [])


def _edition_for(event: Event, past: PastEvent) -> int:
    """Events of one edition go by date, so it takes that of the first event after it. With no date it goes first."""
    known = earlier_events(event)
    if past.id in event.past:
        return event.past[past.id].edition
    if not past.first_day:
        return min([event.details.edition, *(each.edition for each in known)]) - 1
    return next((each.edition for each in known if each.first_day > past.first_day), event.details.edition)


@command
def add_earlier_event(draft: Draft, other: Event, remembered: PastEvent) -> None:
    """`remembered` is the other's `past_event`, which is too slow to work out here. Its own history comes too."""
    event, theirs = draft.event, other.details
    if event.details.ids & theirs.ids:
        raise RefusedError(f"{theirs.name} is a copy of this event, not an earlier one.")
    if _is_later(theirs, remembered, event):
        raise RefusedError(f"{theirs.name} came after this event, so it is not part of its history.")
    if not remembered.games:
        raise RefusedError(f"{theirs.name} has no results to remember.")
    draft.allowed_when_final = True  # it changes no result
    one_series = theirs.series_id == event.details.series_id
    unknown = [past for past in earlier_events(other) if past.id not in event.past]
    for past in (remembered, *reversed(unknown)):
        draft.put(past if one_series else past._replace(edition=_edition_for(draft.event, past)))
    draft.description = f"Added {theirs.name} to the history"


def _is_later(theirs: Details, remembered: PastEvent, event: Event) -> bool:
    if theirs.series_id == event.details.series_id:
        return theirs.edition > event.details.edition
    last_day = days_of(event)[1]
    return bool(last_day) and remembered.first_day > last_day


@command
def forget_earlier_event(draft: Draft, past_id: str) -> None:
    draft.allowed_when_final = True
    if past := draft.event.past.get(past_id):
        draft.remove(past)
        draft.description = f"Took {past.name} out of the history"
