"""Making sheets, seating players on them, and changing what kind of sheet they are."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date

from scorekeeper.desk.commands.players import mark_two_people, new_player
from scorekeeper.desk.draft import Draft, command
from scorekeeper.desk.guards import DECIDE_FIRST, one_of
from scorekeeper.errors import RefusedError
from scorekeeper.event.limits import MAX_SHEET_NUMBER
from scorekeeper.event.merge.parts import changed_parts
from scorekeeper.event.model import key_of
from scorekeeper.event.names.text import clean_text, number_key
from scorekeeper.event.namesakes import NameAnswer
from scorekeeper.event.records.ids import new_id
from scorekeeper.event.records.pairs import Pair, Relation
from scorekeeper.event.records.players import Player
from scorekeeper.event.scoring.rising import reread
from scorekeeper.event.sheets.cells import seat_of, with_player
from scorekeeper.event.sheets.sheet import KEPT_AS, STATUSES, Kept, Sheet, Status
from scorekeeper.progress import Progress, unwatched
from scorekeeper.words import count, day, listed

NameAnswers = Mapping[str, NameAnswer]  # by the name that was chosen


def revise(draft: Draft, sheet: Sheet, what: str) -> None:
    """Saves an edit to one sheet, which clears its verification."""
    old = draft.sheet(sheet.id)
    if sheet._replace(rulings=old.rulings) != old:  # a ruling is a note, and changes nothing that was checked
        sheet = sheet._replace(verification=None)
    if not sheet.date and sheet.started and not old.started:
        sheet = sheet._replace(date=date.today().isoformat())
    draft.put(sheet)
    draft.description = f"{old.title}: {what}"


def require_undisputed(draft: Draft, sheet: Sheet) -> None:
    if any(conflict.record == sheet.id for conflict in draft.event.conflicts.values()):
        raise RefusedError(DECIDE_FIRST)


def put_imported(draft: Draft, sheet: Sheet) -> None:
    """A file does not say who brought it in, or when."""
    verification = sheet.verification and sheet.verification._replace(at=draft.now)
    overrides = tuple(each if each.at else each._replace(by=draft.author, at=draft.now) for each in sheet.overrides)
    corrections = tuple(each if each.at else each._replace(by=draft.author, at=draft.now) for each in sheet.corrections)
    typists = tuple(sorted({*sheet.entered_by, draft.author}))
    signed = sheet._replace(entered_by=typists, verification=verification, overrides=overrides, corrections=corrections)
    draft.put(signed)


def blank_sheet(draft: Draft, game: str, number: str, players: Sequence[str] = ()) -> Sheet:
    sheet = Sheet(new_id(), draft.game(game), number)
    for player in players:
        sheet = with_player(sheet, draft.player(player))
    return sheet


@command
def new_sheet(draft: Draft, game: str, players: Sequence[str] = (), number: str = "") -> Sheet:
    """With no number, it takes the next."""
    sheet = blank_sheet(draft, game, "", players)
    number = _unused_number(draft, sheet, number) if number else draft.event.free_numbers(game)[0]
    sheet = sheet._replace(number=number, date=date.today().isoformat())
    draft.put(sheet)
    draft.description = f"Started {sheet.title}"
    return sheet


@command
def issue_sheets(draft: Draft, game: str, numbers: Sequence[str], players: Sequence[str] = ()) -> None:
    """Records numbered blank sheets as handed out, so that one that never comes back is missed."""
    numbers = [clean_text(number, "A sheet number") for number in numbers]
    keys = set(map(number_key, numbers))
    if len(keys) < len(numbers):
        raise RefusedError("Each sheet needs a number of its own.")
    if any(sheet.game == game and number_key(sheet.number) in keys for sheet in draft.event.sheets.values()):
        raise RefusedError("Those sheet numbers have just been used. Look at the preview again.")
    draft.put(*(blank_sheet(draft, game, number, players) for number in numbers))
    draft.description = f"Handed out {count(len(numbers), f'blank {draft.game(game).title} sheet')}"


@command
def delete_sheet(draft: Draft, sheet_id: str) -> None:
    sheet = draft.sheet(sheet_id)
    if sheet.started or sheet.rulings:
        raise RefusedError("A sheet with scores or rulings is never deleted. Mark it void instead.")
    require_undisputed(draft, sheet)
    draft.remove(sheet)
    draft.description = f"Removed the empty {sheet.title}"


def _unused_number(draft: Draft, sheet: Sheet, number: str) -> str:
    number = clean_text(number, "A sheet number", MAX_SHEET_NUMBER)
    for other in draft.event.sheets.values():
        if other.id != sheet.id and other.game == sheet.game and number_key(other.number) == number_key(number):
            raise RefusedError(f"There is already a {other.title}. Find it in the list, or use another number.")
    return number


@command
def set_number(draft: Draft, sheet_id: str, number: str) -> None:
    sheet = draft.sheet(sheet_id)
    number = _unused_number(draft, sheet, number)
    revise(draft, sheet._replace(number=number), f"renumbered as {number}")


@command
def set_date(draft: Draft, sheet_id: str, played: date | None) -> None:
    iso_date = played.isoformat() if played else ""
    revise(draft, draft.sheet(sheet_id)._replace(date=iso_date), f"dated {day(iso_date)}" if played else "undated")


@command
def set_status(draft: Draft, sheet_id: str, status: str) -> None:
    status = one_of(Status, status)
    if status is Status.DISPUTED:
        raise RefusedError("Only an imported file can mark a sheet as disputed.")
    if status is Status.STOPPED and draft.sheet(sheet_id).status is Status.FINAL:
        raise RefusedError("A final decides the places, so it cannot be left as stopped. Finish it, or mark it void.")
    revise(draft, draft.sheet(sheet_id)._replace(status=status), f"marked “{STATUSES[status]}”")


@command
def change_sheets(
    draft: Draft,
    sheet_ids: Collection[str],
    change: Callable[[Draft, str], object],
    done: str,
    progress: Progress = unwatched,
) -> None:
    """Gives each sheet to one command, as one step. `done` is what the history says happened to them."""
    for at, sheet_id in enumerate(sheet_ids):
        progress(at, len(sheet_ids))
        change(draft, sheet_id)
    draft.description = f"{count(len(sheet_ids), 'sheet')}: {done}"


@command
def mark_two_games(draft: Draft, one: str, other: str) -> None:
    """For sheets that look like one game entered twice, and are not."""
    if one == other:
        raise RefusedError("Choose two different sheets.")
    draft.description = f"Noted that {draft.sheet(one).title} and {draft.sheet(other).title} are two games"
    draft.put(Pair.of(Relation.DISTINCT, one, other))


@command
def set_kept(draft: Draft, sheet_id: str, kept: str) -> None:
    """What was typed is read again. Choosing the way that the sheet already has settles any doubt about it."""
    old, kept = draft.sheet(sheet_id), one_of(Kept, kept)
    if kept is old.kept and (old.kept_known or old.verification):
        return
    sheet = reread(old, kept, draft.event.house)._replace(kept_known=True)
    if kept is not old.kept:
        require_undisputed(draft, old)
    revise(draft, sheet, f"written as {KEPT_AS[kept].lower()}")
    # Even where it stays the same, or the other laptop's different answer would win without a question.
    draft.touches[key_of(sheet)] = ["kept", *changed_parts(old, draft.sheet(sheet_id))]


@command
def set_first_dealer(draft: Draft, sheet_id: str, player_id: str) -> None:
    sheet = draft.sheet(sheet_id)
    dealer = seat_of(sheet, player_id)
    revise(
        draft, sheet._replace(first_dealer=dealer, dealer_known=True), f"{draft.event.name_of(player_id)} dealt first"
    )


def player_called(draft: Draft, name: str, answers: NameAnswers | None) -> Player:
    """A name that is not known becomes a new player."""
    player = draft.event.find_player(name) or new_player(draft, name)
    if answers and name in answers:
        remember_answer(draft, player, answers[name])
    return player


def remember_answer(draft: Draft, player: Player, answer: NameAnswer) -> None:
    if answer.short_name:
        draft.put(player._replace(short_names=tuple(sorted({*player.short_names, answer.short_name}))))
    for other in answer.unlike:
        mark_two_people(draft, player.id, other)


@command
def seat_players(
    draft: Draft, sheet_id: str, names: Sequence[str], replacing: str = "", answers: NameAnswers | None = None
) -> None:
    """The first name may replace one, and the others are added."""
    for at, name in enumerate(names):
        seat_player(draft, sheet_id, name, "" if at else replacing, answers)
    if len(names) > 1:
        draft.description = f"{draft.sheet(sheet_id).title}: added {listed(names)}"


@command
def seat_player(
    draft: Draft, sheet_id: str, name: str, replacing: str = "", answers: NameAnswers | None = None
) -> None:
    """Adds a column, or puts the right name on one."""
    sheet, player = draft.sheet(sheet_id), player_called(draft, name, answers)
    if player.id == replacing:
        draft.description = f"{sheet.title}: confirmed {player.display}'s name"
    elif replacing:
        what = f"{draft.event.name_of(replacing)}'s column is now {player.display}'s"
        revise(draft, with_player(sheet, player, replacing), what)
    else:
        revise(draft, with_player(sheet, player), f"added {player.display}")


@command
def unseat_player(draft: Draft, sheet_id: str, player_id: str) -> None:
    sheet = draft.sheet(sheet_id)
    seat = sheet.seats[seat_of(sheet, player_id)]
    if seat.started:
        raise RefusedError("That column has scores. Clear them first, or type the right name over this one.")
    seats = tuple(each for each in sheet.seats if each is not seat)
    if sheet.seats.index(seat) == sheet.first_dealer and not sheet.placement:
        sheet = sheet._replace(first_dealer=0, dealer_known=False)
    dealer = sheet.first_dealer - (sheet.seats.index(seat) < sheet.first_dealer)
    revise(draft, sheet._replace(seats=seats, first_dealer=dealer), f"took {draft.event.name_of(player_id)} off")
