"""The event as a whole: making one, its name and house rules, and reopening it."""

from collections.abc import Mapping
from datetime import date, timedelta
from pathlib import Path

from scorekeeper.desk.core import Desk
from scorekeeper.desk.draft import Draft, command
from scorekeeper.desk.guards import one_of
from scorekeeper.errors import RefusedError
from scorekeeper.event.games.amending import amended
from scorekeeper.event.games.game import BUILT_IN
from scorekeeper.event.games.house_rules import HouseRules, game_key
from scorekeeper.event.games.rule_book import worded
from scorekeeper.event.limits import MAX_NOTE
from scorekeeper.event.merge.parts import changed_parts
from scorekeeper.event.model import Event, key_of
from scorekeeper.event.names.text import clean_text, tidy
from scorekeeper.event.prizes.kinds import default_plan
from scorekeeper.event.records.details import Dash, Details
from scorekeeper.event.records.ids import new_id


def default_organizer() -> str:
    import getpass

    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):
        return "Organizer"


def _fresh_event(name: str) -> Event:
    details = Details(name=clean_text(name, "The event's name"), event_id=new_id(), series_id=new_id())
    return Event(details).having(*default_plan())


def create_event(path: Path, name: str, organizer: str, settings: Mapping[str, str] | None = None) -> Desk:
    return Desk.create(path, _fresh_event(name).having(amended(HouseRules(), BUILT_IN, settings or {})), organizer)


def create_sample(path: Path, organizer: str, players: int = 12, games: int = 12, seed: int = 1) -> Desk:
    from scorekeeper.event.sample import sample_records

    roster, sheets = sample_records(players, games, seed, date.today())
    event = _fresh_event("Sample week").having(*roster, *sheets)
    first_day, tomorrow = min((sheet.date for sheet in sheets), default=""), date.today() + timedelta(days=1)
    details = event.details._replace(first_day=first_day, last_day=tomorrow.isoformat())
    return Desk.create(path, event.having(details), organizer)


@command
def rename_event(draft: Draft, name: str) -> None:
    name = clean_text(name, "The event's name")
    draft.put(draft.event.details._replace(name=name))
    draft.description = f"Renamed the event to {name}"


@command
def describe_event(draft: Draft, place: str, first_day: date | None, last_day: date | None) -> None:
    if first_day and last_day and last_day < first_day:
        raise RefusedError("The last day cannot be before the first.")
    draft.allowed_when_final = True  # it changes no result, and certificates need it
    first, last = (each.isoformat() if each else "" for each in (first_day, last_day))
    place = clean_text(place, "The place", required=False)
    draft.put(draft.event.details._replace(place=place, first_day=first, last_day=last))
    draft.description = "Set the event's place and dates"


@command
def set_logo(draft: Draft, photo_hash: str) -> None:
    draft.allowed_when_final = True
    draft.put(draft.event.details._replace(logo=photo_hash))
    draft.description = "Set the logo" if photo_hash else "Removed the logo"


@command
def set_secret(draft: Draft, secret: bool) -> None:
    draft.allowed_when_final = True
    draft.put(draft.event.details._replace(secret=secret))
    draft.description = "Made the standings secret" if secret else "Let guests see the standings"


@command
def set_announcement(draft: Draft, text: str) -> None:
    draft.allowed_when_final = True
    text = clean_text(text, "The announcement", required=False)
    draft.put(draft.event.details._replace(announcement=text))
    draft.description = f"Announced: {text}" if text else "Took the announcement down"


@command
def set_own_words(draft: Draft, text: str) -> None:
    draft.allowed_when_final = True
    clean_text(text, "The organizers' own words", MAX_NOTE, required=False)
    draft.put(draft.event.details._replace(own_words="\n".join(filter(None, map(tidy, text.splitlines())))))
    draft.description = "Changed the organizers' words on the rules sheet"


@command
def set_dash(draft: Draft, meaning: Dash) -> None:
    draft.put(draft.event.details._replace(dash=one_of(Dash, meaning)))
    draft.description = "Set what a dash means"


@command
def set_house_rules(draft: Draft, settings: Mapping[str, str], game_id: str = "") -> None:
    """For every game, unless one is named."""
    event, game = draft.event, draft.game(game_id) if game_id else None
    house = amended(event.house, event.games, settings, game)
    draft.put(house)
    if not game:  # or what the other laptop set for one game would stand without a question
        of_each = (game_key(each, key) for each in event.games for key in settings)
        draft.touches[key_of(house)] = [*changed_parts(event.house, house), *of_each]
    whose = f"the rules of {game.title}" if game else "the house rules"
    draft.description = f"Changed {whose}. {'; '.join(worded(settings))}"


@command
def reopen(draft: Draft, reason: str) -> None:
    draft.allowed_when_final = True
    draft.put(draft.event.details._replace(final=None))
    draft.description = f"Reopened the event: {clean_text(reason, 'The reason')}"
