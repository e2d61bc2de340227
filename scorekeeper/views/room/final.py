"""A final on the big screen, followed round by round."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from scorekeeper.event.inbox.pending import as_sheet, named_sheet, names_of, open_submissions
from scorekeeper.event.inbox.submissions import Origin, Submission
from scorekeeper.event.names.room_numbers import without_numbers
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import SheetResult, State, check_sheet, leaders
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.views.guests.secrecy import games_on_show
from scorekeeper.words import listed

_ROUNDS_SHOWN = 13


class Lane(NamedTuple):
    name: str
    running: Sequence[int | None]  # the total after each of the rounds shown
    total: int | None
    leads: bool


class FinalSlide(NamedTuple):
    title: str
    subtitle: str
    rounds: Sequence[int]
    lanes: Sequence[Lane]
    footnote: str
    is_live: bool  # it has begun and does not count yet, so the screen stays on it


def final_slides(results: Results, inbox: Mapping[str, Submission]) -> Iterator[FinalSlide]:
    """None while the standings are secret, as a final tells who qualified and who has won."""
    for game in games_on_show(results.event):
        if (sheet := results.final_sheet(game.id)) and sheet.seats:
            yield _decided(results, sheet) if results.final_of(game.id) else _followed(results, sheet, inbox)


def _decided(results: Results, sheet: Sheet) -> FinalSlide:
    rows = [row for row in results.standings(sheet.game) if row.place == 1]
    names = [results.event.name_of(player) for player in sheet.players]
    ahead = [sheet.players.index(row.player.id) for row in rows if row.final]
    footnote = f"{listed(row.player.display for row in rows)} {rows[0].note}." if ahead else ""
    return _slide(sheet, results.sheet(sheet.id), names, ahead)._replace(subtitle="The result", footnote=footnote)


def _followed(results: Results, typed: Sheet, inbox: Mapping[str, Submission]) -> FinalSlide:
    """From whichever has got furthest: the typed sheet, or a phone that is keeping it."""
    event = results.event
    copies = [(typed, results.sheet(typed.id), [event.name_of(player) for player in typed.players])]
    for each in open_submissions(event, inbox):
        if each.origin is Origin.PHONE and named_sheet(event, each) == typed:
            sent, names = as_sheet(event, each), names_of(event, each.amended)
            copies.append((sent, check_sheet(sent, event.house), list(map(without_numbers, names))))
    sheet, result, names = max(copies, key=lambda copy: _scores_in(copy[1]))
    slide = _slide(sheet, result, names, leaders(sheet, result))
    if not sheet.started:
        return slide._replace(subtitle="Still to play", footnote=f"The {sheet.spec.wins.best_word} total wins.")
    told = (
        f"Running totals. The {sheet.spec.wins.best_word} wins.",
        "A score is being looked at." * (result.state is State.HELD),
        "Nothing counts until the organizers have accepted the whole sheet.",
    )
    return slide._replace(subtitle="Unofficial", footnote=" ".join(filter(None, told)), is_live=True)


def _scores_in(result: SheetResult) -> int:
    return sum(score is not None for column in result.points for score in column)


def _slide(sheet: Sheet, result: SheetResult, names: Sequence[str], ahead: Sequence[int]) -> FinalSlide:
    running = [_running(column) for column in result.points]
    reached = max((at for column in running for at, total in enumerate(column, 1) if total is not None), default=0)
    first = max(reached - _ROUNDS_SHOWN, 0)
    shown = range(first, min(first + _ROUNDS_SHOWN, sheet.spec.rounds))
    lanes = [
        Lane(name, [column[at] for at in shown], total, seat in ahead)
        for seat, (name, column, total) in enumerate(zip(names, running, result.totals, strict=True))
    ]
    return FinalSlide(f"{sheet.spec.title}: the final", "", [at + 1 for at in shown], lanes, "", is_live=False)


def _running(points: Sequence[int | None]) -> list[int | None]:
    so_far = accumulate(score or 0 for score in points)
    return [None if score is None else total for score, total in zip(points, so_far, strict=True)]
