"""Accepting what phones and photos have sent, and what else an organizer can do with it.

Accepting is an undo step, and leaves the submission as it was sent. The rest changes only the submission.
"""

from collections.abc import Callable, Iterable
from datetime import date

from scorekeeper.desk.commands.players import new_player
from scorekeeper.desk.commands.scores import verify_sheet, with_entries
from scorekeeper.desk.commands.sheets import blank_sheet, require_undisputed
from scorekeeper.desk.core import Desk
from scorekeeper.desk.draft import Draft, command
from scorekeeper.errors import RefusedError
from scorekeeper.event.inbox.pending import keeper_of, open_submissions, players_of, with_columns
from scorekeeper.event.inbox.review import Review, Way, review_of, round_scores
from scorekeeper.event.model.cells import Cell
from scorekeeper.event.model.entries import Entry
from scorekeeper.event.model.limits import MAX_NAME
from scorekeeper.event.model.names import clean_text
from scorekeeper.event.model.sheet import Kept, Method, Seat, Sheet
from scorekeeper.event.model.submissions import Column, Origin, Stage, Submission
from scorekeeper.event.scoring.results import Results
from scorekeeper.words import count, listed, quoted

_CHANGED = "That sheet has changed since it was shown. Look at it again."


@command
def accept(draft: Draft, seen: Review, way: Way) -> Sheet:
    """`seen` is what the organizer was shown. If either side has changed since, nothing is accepted."""
    submission = _still_open(draft.inbox.get(seen.submission.id), draft.results)
    review = review_of(draft.results, submission, seen.columns)
    if submission.columns != seen.submission.columns or review.target != seen.target or way not in review.ways:
        raise RefusedError(_CHANGED)
    if review.strangers and way is not Way.KEEP:
        raise RefusedError(f"First say who {quoted(review.columns[review.strangers[0]].name)} is.")
    source = f"a {submission.origin}"
    if way is Way.NEW or not review.target:
        sheet = blank_sheet(draft, submission.game, draft.event.free_numbers(submission.game)[0])
    else:
        sheet = review.target
        require_undisputed(draft, sheet)
    sheet = sheet._replace(
        submissions=tuple(sorted({*sheet.submissions, submission.id})),
        photos=tuple(sorted({*sheet.photos, *submission.photos})),
    )
    if way in (Way.VERIFY, Way.KEEP):
        draft.put(sheet)
        draft.description = f"{sheet.title}: kept as typed, beside a copy from {source}"
        if way is Way.VERIFY:
            method = Method.PHONE if submission.origin is Origin.PHONE else Method.PHOTO
            verify_sheet(draft, sheet, draft.author, method=method)
    else:
        players = [
            known or new_player(draft, column.name).id
            for known, column in zip(players_of(draft.event, review.columns), review.columns, strict=True)
        ]
        draft.put(_filled(draft, sheet, review, players))
        confirmed = submission.confirmed if review.columns == submission.columns else ()
        agreeing = listed(draft.event.name_of(players[each.column]) for each in confirmed)
        draft.description = f"{sheet.title}: accepted from {source}{agreeing and f', confirmed by {agreeing}'}"
    return draft.sheet(sheet.id)


def _filled(draft: Draft, sheet: Sheet, review: Review, players: list[str]) -> Sheet:
    """What the submission leaves blank stays as typed. Overwriting a person's score is noted as a correction."""
    submission = review.submission
    typed = {seat.player: seat for seat in sheet.seats}
    seats: list[Seat] = []
    entries: dict[Cell, Entry] = {}
    for at, (player, column) in enumerate(zip(players, review.columns, strict=True)):
        old = typed.get(player, sheet.empty_seat(player))
        before = list(old.entries)
        if player in typed and sheet.kept is not Kept.ROUNDS:
            before = round_scores(sheet, draft.results.sheet(sheet.id), sheet.players.index(player))
        sent = (submission if submission.origin is Origin.PHONE else review.amended).columns[at].entries
        first = tuple(theirs if mine is None else mine for mine, theirs in zip(before, sent, strict=True))
        seats.append(Seat(player, first, old.paper_total if column.paper_total is None else column.paper_total))
        entries |= {
            (player, number): entry
            for number, entry in enumerate(column.entries, 1)
            if entry is not None or sent[number - 1] is not None
        }
    typist = keeper_of(submission, "a phone") if submission.origin is Origin.PHONE else draft.author
    sheet = sheet._replace(
        seats=tuple(seats),
        kept=Kept.ROUNDS,
        first_dealer=submission.first_dealer,
        dealer_known=submission.origin is Origin.PHONE,
        date=(sheet.started and sheet.date) or submission.date or sheet.date or date.today().isoformat(),
        entered_by=tuple(sorted({*sheet.entered_by, typist})),
        verification=None,
    )
    return with_entries(draft, sheet, entries)


@command
def accept_clean(draft: Draft, seen: Iterable[Submission]) -> list[Sheet]:
    """Each is checked afresh after the one before, so two copies of one game are never both taken."""
    accepted, others = [], open_submissions(draft.event, draft.inbox)
    for submission in seen:
        review = review_of(draft.results, submission, others=others)
        if submission in others and review.is_clean:
            accepted.append(accept(draft, review, review.ways[0]))
    if len(accepted) > 1:
        draft.description = f"Accepted {count(len(accepted), 'sheet')} from phones"
    return accepted


def _still_open(submission: Submission | None, results: Results) -> Submission:
    if not submission:
        raise RefusedError("That sheet is no longer in the inbox.")
    if submission.id in results.event.accepted:
        raise RefusedError("That sheet has already been accepted.")
    return submission


def _revise(desk: Desk, submission_id: str, change: Callable[[Submission], Submission]) -> None:
    desk.submit(submission_id, lambda submission, results: change(_still_open(submission, results)))


def amend(desk: Desk, seen: Submission, at: int, column: Column) -> None:
    """Keeps the organizer's version of one column of `seen`, beside what was sent."""
    if not 0 <= at < len(seen.columns) or len(column.entries) != len(seen.columns[at].entries):
        raise RefusedError("That correction does not fit the sheet. Look at it again.")

    def amended(submission: Submission) -> Submission:
        theirs = seen.corrected or seen.columns
        if submission.corrected != seen.corrected and submission.columns == seen.columns:
            raise RefusedError(_CHANGED)
        latest = with_columns(seen._replace(corrected=(*theirs[:at], column, *theirs[at + 1 :])), submission.columns)
        return submission._replace(corrected=() if latest.corrected == submission.columns else latest.corrected)

    _revise(desk, seen.id, amended)


def drop_corrections(desk: Desk, submission_id: str) -> None:
    _revise(desk, submission_id, lambda submission: submission._replace(corrected=()))


def send_back(desk: Desk, submission_id: str, note: str) -> None:
    """Unlocks it on the phone that kept it."""
    note = clean_text(note, "The note", MAX_NAME)

    def unlocked(submission: Submission) -> Submission:
        if submission.origin is not Origin.PHONE:
            raise RefusedError("Only a phone's sheet can be sent back.")
        return submission._replace(stage=Stage.SENT_BACK, note=note, confirmed=())

    _revise(desk, submission_id, unlocked)


def release(desk: Desk, submission_id: str) -> None:
    """For a phone that is flat or has left: any other may then take over."""
    _revise(desk, submission_id, lambda submission: submission._replace(keeper="", keeper_name=""))


def set_aside(desk: Desk, submission_id: str) -> None:
    """It is kept, and can be brought back."""
    _revise(desk, submission_id, lambda submission: submission._replace(stage=Stage.DISMISSED))


def bring_back(desk: Desk, submission_id: str) -> None:
    def reopened(submission: Submission) -> Submission:
        unfinished = submission.origin is Origin.PHONE and any(None in each.entries for each in submission.columns)
        return submission._replace(stage=Stage.PLAYING if unfinished else Stage.HANDED_IN)

    _revise(desk, submission_id, reopened)
