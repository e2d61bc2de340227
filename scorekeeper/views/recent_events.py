"""The start page's list: each event by its name, dates and progress."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from scorekeeper.desk.covers import read_cover
from scorekeeper.errors import ScorekeeperError
from scorekeeper.views.event_days import days_text, stage_text
from scorekeeper.words import count


class RecentEvent(NamedTuple):
    path: Path
    name: str
    about: str = ""
    stage: str = ""
    is_final: bool = False
    readable: bool = True


def recent_event(path: Path, today: date) -> RecentEvent:
    try:
        details, players, sheets = read_cover(path)
        about = (days_text(details), details.place, count(players, "player"), count(sheets, "sheet"))
        stage = stage_text(details, today)
    except (ScorekeeperError, ValueError):
        why = "Open it to see what is wrong." if path.exists() else "Was it moved, or is it on a USB stick?"
        return RecentEvent(path, path.stem, why, "Cannot be read" if path.exists() else "Not found", readable=False)
    return RecentEvent(path, details.name or path.stem, " · ".join(filter(None, about)), stage, bool(details.final))


def told_apart(events: list[RecentEvent]) -> list[RecentEvent]:
    """Copies of one event have one name, so their files must speak for them."""
    names = [each.name for each in events]
    return [
        each._replace(name=f"{each.name} ({each.path.name}, in {each.path.parent.name or each.path.parent})")
        if names.count(each.name) > 1
        else each
        for each in events
    ]
