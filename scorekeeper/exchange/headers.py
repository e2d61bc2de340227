"""What a column's heading means, however it is spelled."""

import re
from functools import lru_cache

from scorekeeper.event.model.games import BUILT_IN
from scorekeeper.event.model.names import folded
from scorekeeper.rules.cards import RANK_PLURALS, RANKS

_SPELLINGS = {
    "game": "game, game type",
    "sheet": "sheet, sheet no, sheet number, sheet num, sheet nr, scoresheet",
    "player": "player, players, name, names, player name, full name, guest, guest name",
    "first": "first name, firstname, first, given name, forename",
    "last": "last name, lastname, last, surname, family name",
    "total": "total, totals, paper total, total on the paper, final total, total score, total points",
    "date": "date, played, date played, played on",
    "status": "status, sheet status",
    "kept": "written as",
    "label": "label",
    "player_status": "player status",
    "playoffs": "play off",
    "verified": "verified by",
    "accepted": "accepted rounds",
    "deals": "deals",
    "house": "house rules",
    "result": "average, award",
    "aside": "computed total, wild, wilds, wild card, dealer, note, notes, comment, comments",
}
_FIELDS = {spelling: field for field, spellings in _SPELLINGS.items() for spelling in spellings.split(", ")}
_FIELDS |= {spelling.replace(" ", ""): field for spelling, field in _FIELDS.items()}
_RANK_ROUNDS = {RANK_PLURALS[rank]: rank for rank in RANKS} | {f"{rank}s": rank for rank in range(2, 11)}
_RANK_ROUNDS |= {"ace": 1, "deuces": 2, "jack": 11, "queen": 12, "king": 13}
_ROUND = re.compile(r"(round|rnd|rd|r|hole|h)? ?0?([0-9]{1,2})(?: 0+)?(?: (.+))?")

NAME_FIELDS = frozenset({"player", "first", "last"})


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", folded(text))) if len(text) < 60 else ""


@lru_cache(maxsize=4096)
def round_heading(text: str) -> tuple[int, str] | None:
    """The number of a round or hole, and the game that its wording points to, if any."""
    words = _words(text).removesuffix(" wild")
    if words in _RANK_ROUNDS:
        return _RANK_ROUNDS[words], "rummy"
    match = _ROUND.fullmatch(words)
    if not match or (match[3] and _RANK_ROUNDS.get(match[3]) != int(match[2])):
        return None
    return int(match[2]), "golf" if match[1] in ("hole", "h") else "rummy" if match[1] or match[3] else ""


@lru_cache(maxsize=4096)
def field_of(text: str) -> str | int | None:
    """A field's name, a round's number, or None for a heading that means nothing here."""
    if field := _FIELDS.get(_words(text)):
        return field
    heading = round_heading(text)
    return heading[0] if heading else None


@lru_cache(maxsize=256)
def game_named(text: str) -> str:
    """The one game that the text mentions, or empty."""
    named = [key for key in BUILT_IN if re.search(rf"(?<![a-z]){key}(?![a-z])", folded(text))]
    return named[0] if len(named) == 1 else ""
