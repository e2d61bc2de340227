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
from scorekeeper.event.inbox.pending import is_accepted, keeper_of, next_round, open_submissions, players_of
from scorekeeper.event.inbox.review import Review, Way, review_of, round_scores
from scorekeeper.event.inbox.submissions import Column, Origin, Says, Stage, Submission, column_changes
from scorekeeper.event.limits import MAX_NAME
from scorekeeper.event.merge.parts import changed_parts
from scorekeeper.event.model import key_of
from scorekeeper.event.names.text import clean_text
from scorekeeper.event.records.pairs import Pair, Relation
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.cells import Cell
from scorekeeper.event.sheets.entries import Entry
from scorekeeper.event.sheets.sheet import Kept, Method, Seat, Sheet
from scorekeeper.words import count, listed, quoted

_CHANGED = "That sheet has changed since it was shown. Look at it again."


@command
def accept(draft: Draft, seen: Review, way: Way) -> Sheet:
    """`seen` is what the organizer was shown. If either side has changed since, nothing is accepted."""
    submission = _still_open(draft.inbox.get(seen.submission.id), draft.results)
    review = review_of(draft.results, submission)
    if review.columns != seen.columns or review.target != seen.target or way not in review.ways:
        raise RefusedError(_CHANGED)
    if review.strangers and way is not Way.KEEP:
        raise RefusedError(f"First say who {quoted(review.columns[review.strangers[0]].name)} is.")
    if submission.disputes and way is not Way.KEEP:
        raise RefusedError("Some scores on this sheet are in dispute. First type the right ones.")
    source = f"a {submission.origin}"
    if way is Way.NEW or not review.target:
        draft.put(review.sheet.spec)  # which an undo or a merge may have taken away
        sheet = blank_sheet(draft, submission.game, draft.event.free_numbers(submission.game)[0])
        if review.target and review.target.started:  # the organizer was shown it, and says that this is another
            draft.put(Pair.of(Relation.DISTINCT, sheet.id, review.target.id))
    else:
        sheet = review.target
        require_undisputed(draft, sheet)
    sheet = sheet._replace(
        submissions=tuple(sorted({*sheet.submissions, submission.id})),
        steps_seen=tuple(sorted({*sheet.steps_seen, *submission.last_steps})),
        photos=tuple(sorted({*sheet.photos, *submission.photos})),
    )
    if way in (Way.VERIFY, Way.KEEP):
        draft.put(sheet)
        if review.has_come_back:  # the other laptop may be taking the new scores, and must hear that these were chosen
            kept = [f"score/{review.sheet.players[each.column]}/{each.round}" for each in review.differences]
            draft.touches[key_of(sheet)] = [*kept, *changed_parts(review.target, sheet)]
        draft.description = f"{sheet.title}: kept as typed, beside a copy from {source}"
        if way is Way.VERIFY:
            method = Method.PHONE if submission.origin is Origin.PHONE else Method.PHOTO
            verify_sheet(draft, sheet, draft.author, method=method)
    else:
        players = [
            known or new_player(draft, column.name).id
            for known, column in zip(players_of(draft.event, review.columns), review.columns, strict=True)
        ]
        merged_away = (column.player for column in review.columns if column.player in draft.event.aliases)
        sheet = sheet._replace(entered_as=tuple(sorted({*sheet.entered_as, *merged_away})))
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
        sent = submission.columns[at].entries
        first = tuple(theirs if mine is None else mine for mine, theirs in zip(before, sent, strict=True))
        total = old.paper_total if column.paper_total is None else column.paper_total
        seats.append(old._replace(entries=first, paper_total=total))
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
    if not submission or not submission.steps:
        raise RefusedError("That sheet is no longer in the inbox.")
    if is_accepted(results.event, submission):
        raise RefusedError("That sheet has already been accepted.")
    return submission


def _order(desk: Desk, submission_id: str, says: Callable[[Submission], Says]) -> None:
    desk.submit(submission_id, lambda submission, results: _still_open(submission, results).after(says(submission)))


def amend(desk: Desk, seen: Submission, at: int, column: Column) -> None:
    """Keeps the organizer's version of one column, beside what was sent. It replaces only what `seen` showed."""
    if not 0 <= at < len(seen.amended) or len(column.entries) != len(seen.amended[at].entries):
        raise RefusedError("That correction does not fit the sheet. Look at it again.")
    if says := column_changes(seen.column_keys[at], seen.amended[at], column):
        desk.submit(seen.id, lambda latest, results: _still_open(latest, results).merged_with(seen.after(says)))


def drop_corrections(desk: Desk, submission_id: str) -> None:
    def as_sent(submission: Submission) -> Says:
        columns = zip(submission.column_keys, submission.amended, submission.columns, strict=True)
        return {part: value for each in columns for part, value in column_changes(*each).items()}

    _order(desk, submission_id, as_sent)


def send_back(desk: Desk, submission_id: str, note: str) -> None:
    """Unlocks it on the phone that kept it."""
    note = clean_text(note, "The note", MAX_NAME)

    def unlocked(submission: Submission) -> Says:
        if submission.origin is not Origin.PHONE:
            raise RefusedError("Only a phone's sheet can be sent back.")
        return {"stage": Stage.SENT_BACK, "note": note} | {f"agreed/{key}": "" for key in submission.column_keys}

    _order(desk, submission_id, unlocked)


def release(desk: Desk, submission_id: str) -> None:
    """For a phone that is flat or has left: any other may then take over."""
    _order(desk, submission_id, lambda _: {"keeper": ("", "")})


def set_aside(desk: Desk, submission_id: str) -> None:
    """It is kept, and can be brought back."""
    _order(desk, submission_id, lambda _: {"stage": Stage.DISMISSED})


def bring_back(desk: Desk, submission_id: str) -> None:
    def reopened(submission: Submission) -> Says:
        unfinished = submission.origin is Origin.PHONE and next_round(submission.columns)
        return {"stage": Stage.PLAYING if unfinished else Stage.HANDED_IN}

    _order(desk, submission_id, reopened)
