"""Keeping photos with sheets, and taking what an organizer has settled from one."""

from datetime import date
from typing import NamedTuple

from scorekeeper.desk.commands.players import new_player
from scorekeeper.desk.commands.scores import verify_sheet, with_entries
from scorekeeper.desk.commands.sheets import NameAnswers, blank_sheet, remember_answer, require_undisputed, revise
from scorekeeper.desk.draft import Draft, command
from scorekeeper.errors import RefusedError
from scorekeeper.event.inbox.submissions import Column
from scorekeeper.event.limits import MAX_COLUMNS
from scorekeeper.event.names.text import id_from, number_key
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.event.sheets.sheet import Kept, Method, Sheet
from scorekeeper.words import count

# Among a sheet's typists. A machine would repeat its own mistakes, so no photo can then check that sheet.
READER = "a photo"


class Settled(NamedTuple):
    """What an organizer has made of a photo."""

    photo: str
    game: str
    sheet: Sheet | None  # as it was shown; None makes a new one
    number: str  # printed on the paper
    columns: tuple[Column, ...]  # one with no player adds its name to the event
    by_machine: bool  # some scores have been read by nobody else
    misadded: bool = False  # the organizer was shown that a total differs, and says that the scores are right
    name_answers: NameAnswers | None = None
    kept: Kept = Kept.ROUNDS  # how the columns are written


def submission_id(photo: str) -> str:
    """The same photo, sent twice or to two laptops, is one submission."""
    return id_from("photo", photo)


def _with_photo(sheet: Sheet, photo: str) -> Sheet:
    return sheet._replace(photos=tuple(sorted({*sheet.photos, photo})))


def _out_of_the_inbox(draft: Draft, sheet: Sheet, photo: str) -> Sheet:
    submission = submission_id(photo)
    if submission not in draft.inbox or submission in draft.event.accepted:
        return _with_photo(sheet, photo)
    return _with_photo(sheet, photo)._replace(submissions=tuple(sorted((*sheet.submissions, submission))))


def _new_sheet(draft: Draft, game: str, number: str) -> Sheet:
    taken = {number_key(sheet.number) for sheet in draft.event.sheets.values() if sheet.game == game}
    number = number if number and number_key(number) not in taken else draft.event.free_numbers(game)[0]
    return blank_sheet(draft, draft.game(game).id, number)._replace(date=date.today().isoformat())


@command
def keep_photo(draft: Draft, sheet_id: str, photo: str) -> None:
    """It changes no score, so a checked sheet stays checked."""
    sheet = draft.sheet(sheet_id)
    draft.put(_with_photo(sheet, photo))
    draft.description = f"{sheet.title}: added a photo"


@command
def file_photo(draft: Draft, photo: str, game: str, sheet_id: str = "", number: str = "") -> Sheet:
    """Takes it out of the inbox unread, to a sheet or a new one."""
    sheet = _out_of_the_inbox(draft, draft.sheet(sheet_id) if sheet_id else _new_sheet(draft, game, number), photo)
    draft.put(sheet)
    draft.description = f"{sheet.title}: added a photo"
    return sheet


@command
def remove_photo(draft: Draft, sheet_id: str, photo: str) -> None:
    """One that came through the inbox goes back there, to be given to the right sheet."""
    sheet = draft.sheet(sheet_id)
    photos, submissions = set(sheet.photos) - {photo}, set(sheet.submissions) - {submission_id(photo)}
    draft.put(sheet._replace(photos=tuple(sorted(photos)), submissions=tuple(sorted(submissions))))
    draft.description = f"{sheet.title}: removed a photo"


@command
def settle_photo(draft: Draft, settled: Settled) -> Sheet:
    """Fills or corrects the sheet. If the photo was a second reading of all of it, that checks the sheet."""
    sheet = _unchanged(draft, settled)
    players = [column.player or new_player(draft, column.name).id for column in settled.columns]
    for player, column in zip(players, settled.columns, strict=True):
        if settled.name_answers and column.name in settled.name_answers:
            remember_answer(draft, draft.player(player), settled.name_answers[column.name])
    second_reading = sheet.started and not settled.by_machine and set(players) == set(sheet.players)
    if not sheet.started and sheet.kept is not settled.kept:
        sheet = sheet._replace(kept=settled.kept, kept_known=True)
    if not sheet.started and tuple(players) != sheet.players:
        sheet = sheet._replace(seats=(), first_dealer=0, dealer_known=False)  # someone else sat down, or did not come
    sheet = sheet._replace(seats=(*sheet.seats, *(sheet.empty_seat(p) for p in players if p not in sheet.players)))
    if not players or len(set(players)) < len(players) or len(sheet.seats) > MAX_COLUMNS:
        raise RefusedError(f"A sheet takes from 1 to {MAX_COLUMNS} different players.")
    entries = {
        (player, number): entry
        for player, column in zip(players, settled.columns, strict=True)
        for number, entry in enumerate((column.paper_total, *column.entries))
        if not number or sheet.kept is not Kept.TOTALS
    }
    filled = with_entries(draft, sheet, entries)
    if settled.by_machine:
        filled = filled._replace(entered_by=tuple(sorted({*filled.entered_by, READER})))
    elif filled.corrections == sheet.corrections:  # noting the paper's totals makes nobody its typist
        filled = filled._replace(entered_by=sheet.entered_by)
    if filled != draft.get(("sheets", sheet.id)):
        revise(draft, filled, "compared with its photo" if second_reading else "read from a photo")
    draft.put(_out_of_the_inbox(draft, draft.sheet(sheet.id), settled.photo))
    result = draft.results.sheet(sheet.id)
    is_whole = result.state is State.COMPLETE and (settled.misadded or not result.differences)
    if second_reading and READER not in sheet.entered_by and is_whole:
        verify_sheet(draft, draft.sheet(sheet.id), draft.author, method=Method.PHOTO, misadded=bool(result.differences))
    draft.description = draft.description or f"{sheet.title}: compared with its photo"
    if corrected := len(filled.corrections) - len(sheet.corrections):
        draft.description += f", correcting {count(corrected, 'score')}"
    return draft.sheet(sheet.id)


def _unchanged(draft: Draft, settled: Settled) -> Sheet:
    """The sheet that the organizer saw, or a new one."""
    if not settled.sheet:
        if accepted := draft.event.accepted.get(submission_id(settled.photo)):
            raise RefusedError(f"That photo has already gone into {accepted.title}.")
        draft.put(sheet := _new_sheet(draft, settled.game, settled.number))
        return sheet
    sheet = draft.sheet(settled.sheet.id)
    if sheet.content != settled.sheet.content:
        raise RefusedError("This sheet changed while its photo was open. Close this, and look at it again.")
    require_undisputed(draft, sheet)
    return sheet
