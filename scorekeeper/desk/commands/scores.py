"""Entering and correcting scores, and vouching for them."""

from collections.abc import Collection, Mapping, Sequence

from scorekeeper.desk.commands.events import set_dash
from scorekeeper.desk.commands.sheets import NameAnswers, player_called, require_undisputed, revise
from scorekeeper.desk.draft import Draft, command
from scorekeeper.desk.guards import one_of, require_round
from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.event.games.variants import Checker
from scorekeeper.event.limits import MAX_NOTE, MAX_SCORE
from scorekeeper.event.merge.parts import SEATS, changed_parts
from scorekeeper.event.model import key_of
from scorekeeper.event.names.text import clean_text
from scorekeeper.event.records.details import Dash
from scorekeeper.event.scoring.checkers import involvement
from scorekeeper.event.scoring.sheet_check import State, check_sheet
from scorekeeper.event.sheets.cells import Cell, cell_entry, cell_name, seat_of, with_player
from scorekeeper.event.sheets.dashes import Typed, as_typed, read_typed, with_typed
from scorekeeper.event.sheets.entries import Entry, Mark, entry_text
from scorekeeper.event.sheets.sheet import (
    METHODS,
    Correction,
    HoleDeal,
    Kept,
    Method,
    Override,
    Penalty,
    Ruling,
    Sheet,
    Verification,
)
from scorekeeper.words import count


def with_entries(draft: Draft, sheet: Sheet, entries: Mapping[Cell, Entry]) -> Sheet:
    """For figures from a second reading. A dash that already makes its figure stays a dash."""
    return _typed_in(draft, sheet, {cell: entry for cell, entry in entries.items() if entry != cell_entry(sheet, cell)})


def _typed_in(draft: Draft, before: Sheet, typed: Mapping[Cell, Typed]) -> Sheet:
    """Keeps a note of each score that is overwritten, for the player's statement."""
    sheet = with_typed(before, typed, draft.event.house)
    for player, number in typed:
        old, new = cell_entry(before, (player, number)), cell_entry(sheet, (player, number))
        if old == new:
            continue
        sheet = sheet._replace(entered_by=tuple(sorted({*sheet.entered_by, draft.author})))
        if old is not None:
            correction = Correction(draft.now, draft.author, number, player, entry_text(old), entry_text(new))
            sheet = sheet._replace(corrections=tuple(sorted((*sheet.corrections, correction))))
    return sheet


@command
def enter_score(draft: Draft, sheet_id: str, cell: Cell, text: str) -> None:
    sheet = draft.sheet(sheet_id)
    old = entry_text(cell_entry(sheet, cell))
    sheet = _typed_in(draft, sheet, {cell: read_typed(sheet, cell, text, draft.event.details.dash)})
    new = entry_text(cell_entry(sheet, cell)) or ("a dash" if cell in sheet.dashes else "blank")
    what = f"{cell_name(sheet, draft.event.name_of(cell[0]), cell[1])}: {f'{old} changed to {new}' if old else new}"
    revise(draft, sheet if cell[1] else _as_totals_if_alone(sheet), what)


def _as_totals_if_alone(sheet: Sheet) -> Sheet:
    """Someone who types only the totals has said how the sheet is written."""
    return sheet._replace(kept=Kept.TOTALS) if sheet.has_only_totals and not sheet.kept_known else sheet


@command
def enter_block(
    draft: Draft,
    sheet_id: str,
    texts: Mapping[tuple[int, int], str],
    names: Mapping[int, str] | None = None,
    answers: NameAnswers | None = None,
) -> None:
    """Fills many cells, keyed by column and round, in one step. `names` heads columns, adding those past the last."""
    sheet, dash = draft.sheet(sheet_id), draft.event.details.dash
    for column, name in sorted((names or {}).items()):
        player = player_called(draft, name, answers)
        if column == len(sheet.seats):
            sheet = with_player(sheet, player)
        elif sheet.players[column : column + 1] != (player.id,):
            raise RefusedError(f"{name} does not fit in column {column + 1} of this sheet. Nothing was pasted.")
    changed: dict[Cell, Typed] = {}
    for (column, number), text in sorted(texts.items()):
        require_round(sheet, number, or_total=True)
        if column < 0:
            raise RefusedError(f"{sheet.title} has no column before its first.")
        if column >= len(sheet.seats):
            raise RefusedError(f"That needs {count(column + 1, 'player')} on the sheet. Type the names first.")
        cell = sheet.players[column], number
        try:
            entry = read_typed(sheet, cell, text, dash)
        except UnreadableError as error:
            raise UnreadableError(f"{cell_name(sheet, draft.event.name_of(cell[0]), number)}: {error}") from None
        if entry != as_typed(sheet, cell, draft.event.house):
            changed[cell] = entry
    verb = "cleared" if changed and all(entry is None for entry in changed.values()) else "entered"
    sheet = _typed_in(draft, sheet, changed)
    revise(draft, _as_totals_if_alone(sheet) if verb == "entered" else sheet, f"{verb} {count(len(changed), 'score')}")


@command
def settle_dashes(draft: Draft, meaning: Dash, waiting: Collection[tuple[str, Cell]]) -> None:
    """Says what a dash means, and enters the dashes that were waiting for that, each named by its sheet and cell."""
    set_dash(draft, meaning)
    described = draft.description
    for sheet_id, cell in sorted(waiting):
        enter_score(draft, sheet_id, cell, "-")
    draft.description = described


@command
def correct_slip(draft: Draft, seen: Sheet, correction: Mapping[Cell, Entry]) -> None:
    """`seen` is the sheet that the correction was worked out for."""
    sheet = _as_seen(draft, seen)
    changes = (
        f"{cell_name(sheet, draft.event.name_of(player), number)} to {entry_text(entry)}"
        for (player, number), entry in correction.items()
    )
    revise(draft, with_entries(draft, sheet, correction), f"corrected {'; '.join(changes)}")


def _as_seen(draft: Draft, seen: Sheet) -> Sheet:
    sheet = draft.sheet(seen.id)
    if sheet.content != seen.content:
        raise RefusedError("This sheet changed while it was being checked. Look at it again.")
    return sheet


@command
def mark_away(draft: Draft, sheet_id: str, cell: Cell, *, leaving: bool) -> None:
    """A leaver is away from this round on; a joiner for the rounds before it."""
    sheet, (player, number) = draft.sheet(sheet_id), cell
    require_round(sheet, number)
    seat_of(sheet, player)
    rounds = range(number, sheet.spec.rounds + 1) if leaving else range(1, number)
    name, away = draft.event.name_of(player), {(player, n): Mark.AWAY for n in rounds}
    if scored := [n for n in rounds if cell_entry(sheet, (player, n)) not in (None, Mark.AWAY)]:
        raise RefusedError(
            f"{name} has a score in {sheet.row_name(scored[0])}. If they were away then, clear it first."
        )
    what = f"{name} {'left' if leaving else 'joined'} at {sheet.spec.unit} {number}"
    revise(draft, with_entries(draft, sheet, away), what)


def _rearrange(draft: Draft, sheet: Sheet, what: str) -> None:
    """Scores typed on the other laptop meanwhile are in the old places, so a merge must not mix them in."""
    require_undisputed(draft, sheet)
    old = draft.sheet(sheet.id)
    revise(draft, sheet, what)
    draft.touches[key_of(sheet)] = [SEATS, *changed_parts(old, draft.sheet(sheet.id))]


@command
def swap_columns(draft: Draft, sheet_id: str, one: str, other: str) -> None:
    """The names stay and the scores change places."""
    sheet = draft.sheet(sheet_id)
    entries = {
        (target, number): as_typed(sheet, (source, number), draft.event.house)
        for target, source in ((one, other), (other, one))
        for number in range(sheet.spec.rounds + 1)
    }
    what = f"swapped the scores of {draft.event.name_of(one)} and {draft.event.name_of(other)}"
    _rearrange(draft, _typed_in(draft, sheet, entries), what)


@command
def shift_rounds(draft: Draft, sheet_id: str, number: int, players: Sequence[str], *, down: bool) -> None:
    """Opens a gap at a skipped round, or closes an empty one. No score is ever pushed off the sheet."""
    sheet = draft.sheet(sheet_id)
    require_round(sheet, number)
    entries: dict[Cell, Typed] = {}
    for player in players:
        column = [as_typed(sheet, (player, n), draft.event.house) for n in range(number, sheet.spec.rounds + 1)]
        if column.pop(-1 if down else 0) is not None:
            lost = sheet.spec.round_name(sheet.spec.rounds if down else number)
            raise RefusedError(
                f"{lost} has a score for {draft.event.name_of(player)} that would be lost. Clear it first."
            )
        column.insert(0 if down else len(column), None)
        entries |= {(player, n): entry for n, entry in enumerate(column, number)}
    what = f"moved scores {'down' if down else 'up'} from {sheet.spec.unit} {number}"
    _rearrange(draft, _typed_in(draft, sheet, entries), what)


@command
def override_round(draft: Draft, sheet_id: str, number: int, note: str) -> None:
    sheet, note = draft.sheet(sheet_id), clean_text(note, "The note", MAX_NOTE)
    require_round(sheet, number, or_total=True)
    override = Override(number, sheet.round_scores(number), note, draft.author, draft.now)
    overrides = tuple(sorted((*(each for each in sheet.overrides if each.round != number), override)))
    what = f"{sheet.spec.unit} {number}" if number else "the sheet"
    revise(draft, sheet._replace(overrides=overrides), f"accepted {what} as written: {note}")


@command
def verify_sheet(
    draft: Draft,
    seen: Sheet,
    checker: str,
    *,
    method: Method = Method.PAPER,
    fixes: Mapping[Cell, Entry] | None = None,
    misadded: bool = False,
) -> None:
    """`seen` is the sheet as the checker saw it, and `fixes` are the slips that retyping found.

    Where the paper's totals differ, the checker must say that they were `misadded`.
    """
    sheet, checker, method = _as_seen(draft, seen), clean_text(checker, "The checker's name"), one_of(Method, method)
    if draft.results.sheet(sheet.id).state not in (State.COMPLETE, State.VERIFIED):
        raise RefusedError("Only a complete sheet with nothing left to fix can be marked as checked.")
    entered_it, played_in_it = involvement(draft.event, sheet, checker)
    sheet = with_entries(draft, sheet, fixes or {})
    if sheet.verification:  # perhaps before anyone was asked how a sheet is written
        sheet = sheet._replace(kept_known=True)
    result = check_sheet(sheet._replace(verification=None), draft.event.house)
    fixed = f"corrected {count(len(fixes), 'score')}" if fixes else ""
    if result.state is not State.COMPLETE or (result.differences and not misadded):
        if not fixes:
            raise RefusedError("The paper's totals differ from the scores. Say which is right.")
        revise(draft, sheet, f"{fixed} {METHODS[method]}, and it now needs another look")
        return
    check = Verification(checker, draft.now, method, entered_it, played_in_it, bool(result.differences))
    verdict = "; the paper is added up wrongly" * check.misadded
    revise(draft, sheet, f"{fixed and fixed + ', and '}checked {METHODS[method]} by {checker}{check.caveat}{verdict}")
    draft.put(sheet._replace(verification=check))


@command
def record_ruling(draft: Draft, sheet_id: str, cell: Cell, text: str) -> None:
    sheet, (player, number) = draft.sheet(sheet_id), cell
    seat_of(sheet, player)
    require_round(sheet, number, or_total=True)
    ruling = Ruling(draft.now, draft.author, number, player, clean_text(text, "The ruling", MAX_NOTE))
    what = f"ruling for {cell_name(sheet, draft.event.name_of(player), number)}: {ruling.text}"
    revise(draft, sheet._replace(rulings=tuple(sorted((*sheet.rulings, ruling)))), what)


@command
def set_penalty(draft: Draft, sheet_id: str, player: str, points: int, reason: str = "") -> None:
    """It takes the place of any that their game has. With no points, it only takes that away."""
    sheet, name = draft.sheet(sheet_id), draft.event.name_of(player)
    if abs(points) > MAX_SCORE:
        raise RefusedError(f"A penalty is at most {MAX_SCORE:,} points, either way.")
    penalty = Penalty(points, clean_text(reason, "The reason", MAX_NOTE)) if points else None
    at = seat_of(sheet, player)
    what = f"penalty for {name}, {penalty.text}" if penalty else f"took away {name}'s penalty"
    revise(draft, sheet.with_seat(at, sheet.seats[at]._replace(penalty=penalty)), what)


@command
def tie_hole(draft: Draft, sheet_id: str, hole: int, deal: HoleDeal | None) -> None:
    sheet = draft.sheet(sheet_id)
    require_round(sheet, hole)
    if sheet.spec.checker is not Checker.GOLF:
        raise RefusedError("Only a hole of Golf solitaire is played on a deal.")
    deals = [each for each in sheet.deals if each.hole != hole] + ([deal._replace(hole=hole)] if deal else [])
    what = f"hole {hole} was played on {deal.title}" if deal else f"hole {hole} is no longer tied to a deal"
    revise(draft, sheet._replace(deals=tuple(sorted(deals))), what)
