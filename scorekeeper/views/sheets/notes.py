"""What there is to say about a sheet: its problems, how far it has got, and what to do next."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from scorekeeper.event.merge.conflicts import disputed_cells
from scorekeeper.event.model import Event
from scorekeeper.event.records.details import Dash
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.rising import has_one_figure_at_the_top, reread
from scorekeeper.event.scoring.sheet_check import (
    RUNNING_OR_ROUNDS,
    SET_ASIDE,
    Problem,
    Severity,
    SheetResult,
    State,
    check_sheet,
)
from scorekeeper.event.sheets.cells import Cell
from scorekeeper.event.sheets.dashes import is_dash
from scorekeeper.event.sheets.entries import Mark
from scorekeeper.event.sheets.sheet import Kept, Sheet, Status, Verification
from scorekeeper.words import day, listed, moment, shortened

Unsaved = Mapping[Cell, tuple[str, str]]  # what was typed, and why it was not accepted
DASH_QUESTION = "What does a dash on the paper mean? Your answer holds for the whole event."
DASH_MEANINGS = {Dash.ZERO: "No points", Dash.AWAY: "The player was away"}


class Tone(StrEnum):
    """Each value is the name of its colour."""

    BAD = "bad"
    WARN = "warn"
    GOOD = "good"
    PLAIN = ""


class Remedy(Enum):
    """What one press can do about a note."""

    ACCEPT = auto()
    DEFINE_DASH = auto()
    COVER_THE_REST = auto()
    COUNT = auto()
    TAKE_UP = auto()
    DECIDE = auto()
    ONE_GAME_OR_TWO = auto()
    RUNNING_OR_ROUNDS = auto()
    FINAL_TOTALS = auto()
    FINAL_TOTALS_OR_ACCEPT = auto()


class Doing(Enum):
    NAMES = auto()
    SCORES = auto()
    FINISHING = auto()  # Enter would go on to the next sheet
    CHECKING = auto()


class Note(NamedTuple):
    """Round 0 is the paper's totals if there are `seats`, and otherwise the sheet as a whole."""

    tone: Tone
    text: str
    round: int = 0
    seats: tuple[int, ...] = ()
    remedy: Remedy | None = None

    @property
    def has_place(self) -> bool:
        return bool(self.round or self.seats)

    def is_at(self, number: int | None, seat: int) -> bool:
        return self.has_place and self.round == number and (seat in self.seats or not self.seats)

    def sentence(self, sheet: Sheet) -> str:
        return f"{sheet.spec.round_name(self.round)}. {self.text}" if self.round else self.text


class Badge(NamedTuple):
    text: str
    tone: Tone


_TONES = {Severity.IMPOSSIBLE: Tone.BAD, Severity.CONFLICT: Tone.BAD, Severity.WARNING: Tone.WARN}
_GRAVITY = {tone: rank for rank, tone in enumerate(Tone)}
_STATE_TONES = {State.HELD: Tone.BAD, State.IN_PROGRESS: Tone.WARN, State.VERIFIED: Tone.GOOD}


def sheet_notes(event: Event, sheet: Sheet, result: SheetResult | None, unsaved: Unsaved) -> list[Note]:
    """The gravest first. With no result, as when retyping, only what could not be read."""
    notes = list(_unsaved_notes(event, sheet, unsaved))
    if result:
        notes += [*_problem_notes(event, sheet, result), *_leaver_notes(event, sheet)]
        notes += [Note(Tone.PLAIN, f"Ruling for {event.name_of(r.player)}: {r.text}", r.round) for r in sheet.rulings]
        notes += _penalty_notes(event, sheet, result)
        notes += [Note(Tone.PLAIN, f"Played on {deal.title}.", deal.hole) for deal in sheet.deals]
    return sorted(dict.fromkeys(notes), key=lambda note: _GRAVITY[note.tone])


def _unsaved_notes(event: Event, sheet: Sheet, unsaved: Unsaved) -> Iterator[Note]:
    for (player, number), (text, reason) in unsaved.items():
        if player in sheet.players:
            seats = (sheet.players.index(player),)
            if number and is_dash(text) and event.details.dash is Dash.ASK:
                yield Note(Tone.BAD, DASH_QUESTION, number, seats, Remedy.DEFINE_DASH)
            else:
                yield Note(Tone.BAD, f"Not saved. {reason}", number, seats)


def _problem_notes(event: Event, sheet: Sheet, result: SheetResult) -> Iterator[Note]:
    for problem in result.problems:
        who = listed(shortened(event.name_of(sheet.players[seat]), 24) for seat in problem.seats)
        text = f"{who}: {problem.message}" if who else problem.message
        remedy = _remedy_for(problem, event, sheet)
        if problem.round == 1 and _would_do_as_totals(event, sheet):
            text = f"{text} Or are these the totals of the whole game?"
            remedy = Remedy.FINAL_TOTALS_OR_ACCEPT if remedy else Remedy.FINAL_TOTALS
        yield Note(_TONES.get(problem.severity, Tone.PLAIN), text, problem.round, problem.seats, remedy)
    if sheet.kept is not Kept.TOTALS and sheet.has_only_totals:
        yield Note(Tone.PLAIN, "Type the rounds too, unless the paper has only totals.", remedy=Remedy.FINAL_TOTALS)
    elif result.state is State.IN_PROGRESS and not result.problems and may_be_totals(event, sheet):
        text = f"Type the next {sheet.spec.unit}, unless these are the totals of the whole game."
        yield Note(Tone.PLAIN, text, remedy=Remedy.FINAL_TOTALS)
    for player, number in disputed_cells(event, sheet):
        seats = (sheet.players.index(player),)
        yield Note(Tone.BAD, "The other laptop has another score.", number, seats, Remedy.DECIDE)


def _penalty_notes(event: Event, sheet: Sheet, result: SheetResult) -> Iterator[Note]:
    for index, (seat, total) in enumerate(zip(sheet.seats, result.totals, strict=True)):
        if seat.penalty:
            makes = "" if total is None else f" That makes {total}."
            text = f"Penalty for {event.name_of(seat.player)}, {seat.penalty.text.removesuffix('.')}.{makes}"
            yield Note(Tone.PLAIN, text, seats=(index,))


def _remedy_for(problem: Problem, event: Event, sheet: Sheet) -> Remedy | None:
    if problem == RUNNING_OR_ROUNDS:
        return Remedy.RUNNING_OR_ROUNDS
    if problem.severity is not Severity.CONFLICT:
        return Remedy.ACCEPT if problem.severity is Severity.IMPOSSIBLE else None
    if sheet.status is Status.DISPUTED:
        return Remedy.COUNT
    in_conflict = any(conflict.record == sheet.id for conflict in event.conflicts.values())
    return Remedy.DECIDE if in_conflict else Remedy.ONE_GAME_OR_TWO


def _would_do_as_totals(event: Event, sheet: Sheet) -> bool:
    as_totals = reread(sheet, Kept.TOTALS, event.house)
    return as_totals.has_only_totals and not check_sheet(as_totals, event.house).problems


def may_be_totals(event: Event, sheet: Sheet) -> bool:
    """Only the first row is filled, and nobody has said how the sheet is written."""
    is_open = sheet.spec.rounds > 1 and not sheet.kept_known
    return is_open and all(map(has_one_figure_at_the_top, sheet.seats)) and _would_do_as_totals(event, sheet)


def twin_of(results: Results, sheet: Sheet) -> Sheet | None:
    return results.original_of(sheet.id) or next(iter(results.twins_of(sheet)), None)


def spare_copy(results: Results, one: Sheet, other: Sheet) -> Sheet:
    """Of two sheets for one game, the later, unless the earlier was never finished or the later is the final."""

    def spareness(sheet: Sheet) -> tuple[object, ...]:
        is_unfinished = results.sheet(sheet.id).state is State.IN_PROGRESS
        return is_unfinished, sheet.status is not Status.FINAL, sheet.order, sheet.id

    return max(one, other, key=spareness)


def twin_notes(results: Results, sheet: Sheet) -> list[Note]:
    """A sheet that is held as a twin says so among its problems."""
    twin = twin_of(results, sheet) if sheet.started and not results.original_of(sheet.id) else None
    if not twin:
        return []
    spare = spare_copy(results, sheet, twin)
    text = f"This looks like the same game as sheet {twin.number}. If it is, sheet {spare.number} will be void."
    return [Note(Tone.WARN, text, remedy=Remedy.ONE_GAME_OR_TWO)]


def _leaver_notes(event: Event, sheet: Sheet) -> Iterator[Note]:
    """For each column that ends in an x, with only blanks under it."""
    for index, seat in enumerate(sheet.seats if sheet.kept is not Kept.TOTALS else ()):
        if Mark.AWAY in seat.entries and seat.entries[-1] is None:
            last = max(number for number, entry in enumerate(seat.entries, 1) if entry is not None)
            if seat.entries[last - 1] is Mark.AWAY:
                text = f"Has {event.name_of(seat.player)} left? Ctrl+Enter marks the remaining {sheet.spec.unit}s too."
                yield Note(Tone.PLAIN, text, last, (index,), Remedy.COVER_THE_REST)


def note_to_show(notes: Sequence[Note], number: int | None, seat: int) -> Note | None:
    """What holds the sheet up comes first, and then whatever is at the cursor. Notes about one cell are joined."""
    here = [note for note in notes if note.is_at(number, seat)]
    elsewhere = [note for note in notes if note.tone or note.remedy or not note.has_place]
    if here and (here[0].tone is Tone.BAD or notes[0].tone is not Tone.BAD):
        remedy = next((note.remedy for note in here if note.remedy), None)
        return here[0]._replace(text=" ".join(note.text for note in here), remedy=remedy)
    placed = (note for note in elsewhere if note.has_place)
    in_the_row = (note for note in placed if note.round == number and note.tone is elsewhere[0].tone)
    return next(in_the_row, elsewhere[0]) if elsewhere else None


def sheet_badge(result: SheetResult) -> Badge:
    """A sheet whose totals differ is never called complete."""
    if result.needs_check and result.differences:
        return Badge("Totals differ", Tone.WARN)
    return Badge(result.state.value, _STATE_TONES.get(result.state, Tone.PLAIN))


def list_badge(sheet: Sheet, result: SheetResult) -> Badge:
    """A sheet that was started at the desk is in hand, even with no scores."""
    in_hand = result.state is State.BLANK and not is_unused(sheet)
    return Badge("No scores yet", Tone.PLAIN) if in_hand else sheet_badge(result)


def is_unused(sheet: Sheet) -> bool:
    """Printed, for a table or as a blank, and not typed in yet."""
    return bool(sheet.placement or sheet.status is Status.FINAL or not sheet.date) and not sheet.started


def short_title(sheet: Sheet) -> str:
    return f"{sheet.spec.title} {sheet.number}{', the final' * (sheet.status is Status.FINAL)}"


def short_day(iso_date: str, today: date) -> str:
    if not iso_date:
        return ""
    return "Today" if iso_date == today.isoformat() else day(iso_date).removesuffix(f" {today.year}")


def checked_text(check: Verification) -> str:
    verdict = " The scores are right, and the paper is added up wrongly." * check.misadded
    return f"Checked on {moment(check.at)} by {check.by}{check.caveat}.{verdict}"


def difference_text(event: Event, sheet: Sheet, result: SheetResult) -> str:
    sizes = (
        f"{abs(over):,} {'more' if over > 0 else 'less'} for {event.name_of(sheet.players[seat])}"
        for seat, over in result.differences.items()
    )
    return f"The paper has {listed(sizes)}."


def may_have_a_slip(sheet: Sheet, result: SheetResult) -> bool:
    """The paper's totals differ, or are typed although the scores are not all there."""
    if result.state is State.IN_PROGRESS and all(seat.paper_total is not None for seat in sheet.seats):
        return True
    return bool(result.differences) and sheet.status not in SET_ASIDE


def progress_text(sheet: Sheet, result: SheetResult) -> str:
    if result.state is State.IN_PROGRESS and sheet.kept is not Kept.TOTALS:
        rows = enumerate(zip(*(seat.entries for seat in sheet.seats), strict=True), 1)
        if number := next((number for number, row in rows if None in row), 0):
            return f"{sheet.spec.round_name(number)} of {sheet.spec.rounds}"
    return "No scores yet" if result.state is State.BLANK else sheet_badge(result).text


def advice(sheet: Sheet, result: SheetResult, doing: Doing, *, has_paper: bool = True) -> Note:
    """What to do next on a sheet that has no trouble."""
    if sheet.status is Status.STOPPED:
        return Note(Tone.PLAIN, "This game stopped early. It is kept, and counts for nobody.", remedy=Remedy.TAKE_UP)
    if sheet.status in SET_ASIDE:
        text = f"This sheet is marked {sheet.status}, so it is left out of the standings."
        return Note(Tone.WARN, text, remedy=Remedy.COUNT)
    if doing is Doing.NAMES:
        return Note(Tone.PLAIN, "Type each name and press Enter. After the last, press Enter again for the scores.")
    if result.state is State.VERIFIED and sheet.verification:
        return Note(Tone.GOOD, f"{checked_text(sheet.verification)} Changing the sheet clears that.")
    if result.state is State.COMPLETE:
        return _when_complete(sheet, doing, has_paper)
    if sheet.kept is Kept.TOTALS:
        return Note(Tone.PLAIN, "Type each player's final total and press Enter.")
    what = "a running total" if sheet.kept is Kept.RUNNING else "a score"
    cards = " or the cards left (K 7 JK)" * sheet.spec.variant.has_wilds
    return Note(Tone.PLAIN, f"Type {what}{cards}, then Enter. Use ? if it cannot be read, x for a player who was away.")


def _when_complete(sheet: Sheet, doing: Doing, has_paper: bool) -> Note:
    if doing is Doing.CHECKING:
        return Note(Tone.PLAIN, "To correct a score, click it and type. For another sheet, type its number.")
    onwards = f"{'Enter' if doing is Doing.FINISHING else 'Ctrl+F'} for the next sheet."
    if sheet.kept is Kept.TOTALS or not has_paper:
        return Note(Tone.GOOD, f"Complete. Press {onwards}")
    if all(seat.paper_total is not None for seat in sheet.seats):
        return Note(Tone.GOOD, f"Complete, and the paper's totals agree. Press {onwards}")
    return Note(Tone.GOOD, f"Complete. Type the paper's totals to catch slips, or press {onwards}")
