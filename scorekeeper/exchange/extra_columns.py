"""The columns that export adds to the plain scores file, so that an import gives the same standings."""

import re
from collections.abc import Mapping

from scorekeeper.errors import UnreadableError
from scorekeeper.event.model.games import BUILT_IN
from scorekeeper.event.model.limits import MAX_NOTE
from scorekeeper.event.model.names import clean_text
from scorekeeper.event.model.records import Player, Playoff
from scorekeeper.event.model.sheet import KEPT_AS, STATUSES, HoleDeal, Kept, Override, Sheet, Status, Verification
from scorekeeper.words import listed, quoted

SHEET_HEADINGS = ("Date", "Sheet status", "Written as", "Verified by", "Accepted rounds", "Deals")
PLAYER_HEADINGS = ("Label", "Player status", "Play-off")
PLAYER_STATUSES = {"playing": "Playing", "withdrawn": "Withdrawn"}

_SEPARATOR = " | "
_PLAYOFF = re.compile(rf"({'|'.join(BUILT_IN)}) play-off ([0-9]{{1,6}}) position ([0-9]{{1,6}})")
_ACCEPTED = re.compile(r"([0-9]{1,2}): (.+)")
_DEAL = re.compile(r"hole ([1-9]) best ([0-9]{1,2}) or ([0-9]{1,2}): (.+)")


def _joined(items: list[str]) -> str:
    return _SEPARATOR.join(item.replace("|", "/") for item in items)


def _items(text: str, pattern: re.Pattern[str], heading: str) -> list[tuple[str, ...]]:
    matches = [pattern.fullmatch(item) for item in text.split(_SEPARATOR) if item]
    if not all(matches):
        raise UnreadableError(f"{quoted(text)} under “{heading}” is not as export writes it. Clear the cell.")
    return [match.groups() for match in matches if match]


def choice(text: str, choices: Mapping[str, str]) -> str:
    """The key for a choice given by key or by wording. Blank is the first."""
    for key, wording in choices.items():
        if text.lower() in (key, wording.lower(), ""):
            return key
    raise UnreadableError(f"{quoted(text)} should be {listed(choices.values(), 'or')}.")


def sheet_cells(sheet: Sheet) -> list[str]:
    return [
        sheet.date,
        STATUSES[sheet.status],
        KEPT_AS[sheet.kept],
        sheet.verification.by if sheet.verification else "",
        _joined([f"{each.round}: {each.note}" for each in sheet.overrides if sheet.override(each.round)]),
        _joined([f"hole {d.hole} best {d.best} or {d.best_no_wrap}: {d.title}" for d in sheet.deals]),
    ]


def with_sheet_cells(sheet: Sheet, cells: Mapping[str, str]) -> Sheet:
    """Who accepted a round, and when, is filled in by the import."""
    sheet = sheet._replace(
        status=Status(choice(cells.get("status", ""), STATUSES)), kept=Kept(choice(cells.get("kept", ""), KEPT_AS))
    )
    accepted = {int(n): note for n, note in _items(cells.get("accepted", ""), _ACCEPTED, "Accepted rounds")}
    deals = {int(deal[0]): deal[1:] for deal in _items(cells.get("deals", ""), _DEAL, "Deals")}
    return sheet._replace(
        verification=Verification(clean_text(cells["verified"], "A name"), "") if cells.get("verified") else None,
        overrides=tuple(
            Override(number, sheet.round_scores(number), clean_text(note, "A note", MAX_NOTE), "", "")
            for number, note in sorted(accepted.items())
        ),
        deals=tuple(
            HoleDeal(hole, clean_text(title, "A deal's name"), "", int(best), int(no_wrap))
            for hole, (best, no_wrap, title) in sorted(deals.items())
        ),
    )


def player_cells(player: Player) -> list[str]:
    playoffs = [f"{game} play-off {number} position {position}" for game, number, position in player.playoffs]
    return [player.label, "Withdrawn" if player.withdrawn else "Playing", _joined(playoffs)]


def with_player_cells(player: Player, status: str, playoffs: str) -> Player:
    status = "" if status.lower() == "active" else status
    results = tuple(
        Playoff(game, int(number), int(spot)) for game, number, spot in _items(playoffs, _PLAYOFF, "Play-off")
    )
    withdrawn = choice(status, PLAYER_STATUSES) == "withdrawn"
    return player._replace(withdrawn=withdrawn or player.withdrawn, playoffs=results or player.playoffs)
