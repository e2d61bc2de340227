"""Which sheets the list shows: those in use, a stack to work through, or those that match what is typed."""

import re
from collections.abc import Callable, Iterable
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from scorekeeper.event.games.game import Game
from scorekeeper.event.limits import MAX_NAME, MAX_SHEET_NUMBER
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import folded, number_key
from scorekeeper.event.namesakes import candidates, search_players
from scorekeeper.event.review.stakes import Stake, Stakes
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.event.sheets.sheet import IN_PLAY, Sheet
from scorekeeper.progress import Progress
from scorekeeper.views.sheets.notes import is_unused, sheet_badge
from scorekeeper.words import day

_NUMBERED = re.compile(r"(.*?) ?(?:sheet ?)?#?([0-9]+[a-z]?)")
_STATE_WORDS = ("out", *(word for state in State for word in state.value.lower().split()))
_SHORTEST_START = 4  # of a game or a state, so that the start of a name does not find them
_MOST_SUGGESTIONS = 5

Test = Callable[[Sheet], object]


class Pile(Enum):
    IN_USE = auto()
    STILL_OUT = auto()
    TO_CHECK = auto()


class Start(NamedTuple):
    """A number that this game has no sheet for yet."""

    game: Game
    number: str


class Suggestion(NamedTuple):
    name: str


Line = str | Start | Suggestion  # a sheet is its id


class Found(NamedTuple):
    lines: list[Line]
    by_number: bool = False


def in_use(event: Event, also: str = "") -> list[str]:
    """The newest first. `also` is listed whatever it is."""
    return _newest_first(s for s in event.sheets.values() if not (s.spec.hidden or is_unused(s)) or s.id == also)


def still_out(event: Event) -> list[str]:
    out = (s for s in event.sheets.values() if s.status in IN_PLAY and is_unused(s) and not s.spec.hidden)
    return [sheet.id for sheet in sorted(out, key=lambda sheet: sheet.order)]


def to_check(results: Results, progress: Progress) -> dict[str, Stake | None]:
    """Those that could change a prize come first, the best prize before the rest. It looks at every sheet."""
    waiting = []
    for done, sheet in enumerate(results.event.sheets.values()):
        progress(done, len(results.event.sheets))
        if results.sheet(sheet.id).needs_check and not sheet.spec.hidden:
            waiting.append(sheet)
    stakes = Stakes(results)
    hanging = {sheet.id: stakes.of_sheet(sheet) for sheet in waiting}

    def urgency(sheet: Sheet) -> tuple[object, ...]:
        stake = hanging[sheet.id]
        return stake is None, stake.position if stake else 0, not results.sheet(sheet.id).differences, sheet.order

    return {sheet.id: hanging[sheet.id] for sheet in sorted(waiting, key=urgency)}


def _newest_first(sheets: Iterable[Sheet]) -> list[str]:
    ordered = sorted(sheets, key=lambda sheet: f"{sheet.date} {number_key(sheet.number)}", reverse=True)
    return [sheet.id for sheet in ordered]


def _starts_a_word(typed: str, words: Iterable[str]) -> bool:
    return any(word == typed or (len(typed) >= _SHORTEST_START and word.startswith(typed)) for word in words)


def looks_at_every_sheet(text: str) -> bool:
    """Whether the search may be for a state, such as "void"."""
    return any(_starts_a_word(word, _STATE_WORDS) for word in folded(text[:MAX_NAME]).split())


def find_sheets(results: Results, text: str, likeliest_game: str = "") -> Found:
    """By number ("17", "golf 17", "g17"), or by any mixture of names, game, date and state."""
    event, typed = results.event, folded(text[:MAX_NAME])
    sheets = [sheet for sheet in event.sheets.values() if not sheet.spec.hidden]
    if numbered := _NUMBERED.fullmatch(typed):
        games = [game for game in event.visible_games() if folded(game.title).startswith(numbered[1])]
        if games and len(numbered[2]) <= MAX_SHEET_NUMBER:
            games.sort(key=lambda game: game.id != likeliest_game)
            return Found(_by_number(results, sheets, games, numbered[2], typed), by_number=True)
    words = typed.split()
    dates = {each: _date_words(each) for each in {sheet.date for sheet in sheets} if each}
    if not any(_starts_a_word(word, parts) for word in words if word.isalpha() for parts in dates.values()):
        dates = {}  # a bare number means the sheet's own, unless a month is named too
    matching = sheets
    for word in dict.fromkeys(words):
        matching = list(filter(_word_test(results, word, dates), matching))
    if len(words) > 1:  # "room 12" is one name
        matching += filter(_name_test(event, typed), sheets)
    if matching:
        return Found(list(dict.fromkeys(_newest_first(matching))))
    near = [] if search_players(event, typed) else candidates(event, text[:MAX_NAME])
    return Found([Suggestion(each.player.display) for each in near[:_MOST_SUGGESTIONS]])


def _date_words(iso_date: str) -> list[str]:
    return folded(f"{day(iso_date)} {date.fromisoformat(iso_date):%B}").split()


def _by_number(results: Results, sheets: list[Sheet], games: list[Game], number: str, typed: str) -> list[Line]:
    """Sheets that still wait for scores come first."""
    key, ids = number_key(number), [game.id for game in games]
    found = [s for s in sheets if (_has_number(s, key) and s.game in ids) or s.number.casefold() == typed]
    found.sort(key=lambda sheet: (not awaits_scores(results, sheet.id), sheet.game != ids[0], sheet.order))
    taken = {sheet.game for sheet in found if number_key(sheet.number) == key}
    return [*(s.id for s in found), *(Start(game, number.lstrip("0") or "0") for game in games if game.id not in taken)]


def awaits_scores(results: Results, sheet_id: str) -> bool:
    return results.sheet(sheet_id).state in (State.BLANK, State.IN_PROGRESS)


def _has_number(sheet: Sheet, key: str) -> bool:
    """A merge tells two sheets 17 apart as 17 and 17b."""
    own = number_key(sheet.number)
    return own.startswith(key) and (own == key or own[len(key) :].isalpha())


def _name_test(event: Event, typed: str) -> Test:
    players = {player.id for player in search_players(event, typed)}

    def test(sheet: Sheet) -> bool:
        return bool(players) and not players.isdisjoint([seat.player for seat in sheet.seats])

    return test


def _word_test(results: Results, word: str, dates: dict[str, list[str]]) -> Test:
    event, key = results.event, number_key(word)
    days = {each for each, parts in dates.items() if _starts_a_word(word, parts)}
    if word.isdecimal():
        return lambda sheet: sheet.date in days or _has_number(sheet, key)
    games = {game.id for game in event.games.values() if _starts_a_word(word, folded(game.title).split())}
    has_player, by_state = _name_test(event, word), _starts_a_word(word, _STATE_WORDS)
    return lambda sheet: (
        sheet.spec.id in games
        or sheet.date in days
        or has_player(sheet)
        or sheet.number.casefold() == word
        or (by_state and _starts_a_word(word, sheet_badge(results.sheet(sheet.id)).text.lower().split()))
    )
