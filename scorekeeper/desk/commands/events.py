"""The event as a whole: making one, its name and house rules, and making its results final."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path

from scorekeeper.desk.core import Desk, Draft, command
from scorekeeper.errors import RefusedError
from scorekeeper.event.model.house_rules import RULES
from scorekeeper.event.model.names import clean_text
from scorekeeper.event.model.records import Record, Setting
from scorekeeper.event.prizes.awards import awards, winners_by_prize
from scorekeeper.event.prizes.kinds import default_plan
from scorekeeper.event.review.todo import not_yet_text, todo, urgent_count
from scorekeeper.event.scoring.sheet_check import Severity
from scorekeeper.words import count

_CARRIED_OVER = (*RULES, "currency", "ceremony", "together", "apart")


def default_organizer() -> str:
    import getpass

    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):
        return "Organizer"


def create_event(path: Path, name: str, organizer: str, settings: Mapping[str, str] | None = None) -> Desk:
    rules = [Setting(key, value) for key, value in (settings or {}).items()]
    return Desk.create(path, name, organizer, [*default_plan(), *rules])


def create_sample(path: Path, organizer: str, players: int = 12, games: int = 12, seed: int = 1) -> Desk:
    from scorekeeper.event.sample import sample_records

    roster, sheets = sample_records(players, games, seed, date.today())
    return Desk.create(path, "Sample week", organizer, [*default_plan(), *roster, *sheets])


def create_sequel(source: Desk, path: Path, name: str) -> Desk:
    """Keeps the players, house rules and prizes, and nothing that was won or played."""
    event = source.event
    records: list[Record] = [event.settings[key] for key in _CARRIED_OVER if key in event.settings]
    records += [player._replace(withdrawn=False, playoffs=()) for player in event.players.values()]
    records += [prize._replace(chosen=(), reason="") for prize in event.prizes.values()]
    return Desk.create(path, name, source.organizer, records)


@command
def rename_event(draft: Draft, name: str) -> None:
    name = clean_text(name, "The event's name")
    draft.set("name", name)
    draft.description = f"Renamed the event to {name}"


def put_house_rules(draft: Draft, settings: Mapping[str, str]) -> str:
    house = draft.event.house.with_settings(settings)
    changed = house.differences(draft.event.house)
    for key, value in changed.items():
        draft.set(key, value)
    return "; ".join(house.worded(changed))


@command
def set_house_rules(draft: Draft, settings: Mapping[str, str]) -> None:
    draft.description = f"Changed the house rules. {put_house_rules(draft, settings)}"


@command
def finalize(draft: Draft) -> None:
    if draft.event.is_final:
        return
    tasks = todo(draft.results)
    if blocking := urgent_count(draft.results):
        raise RefusedError(not_yet_text(blocking))
    draft.set("final", (draft.author, draft.now))
    draft.set("announced", [[prize, winners] for prize, winners in winners_by_prize(awards(draft.results)).items()])
    left = sum(task.severity is Severity.WARNING for task in tasks)
    draft.description = "Made the results final" + (f", leaving {count(left, 'item')} unchecked" if left else "")


@command
def reopen(draft: Draft, reason: str) -> None:
    draft.allowed_when_final = True
    draft.set("final", None)
    draft.description = f"Reopened the event: {clean_text(reason, 'The reason')}"
