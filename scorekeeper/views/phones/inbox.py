"""What the inbox and the phones say of a submission."""

from scorekeeper.event.inbox.pending import (
    game_of,
    is_accepted,
    is_at_the_table,
    keeper_of,
    named_sheet,
    names_of,
    next_round,
)
from scorekeeper.event.inbox.review import Difference, Review, Way
from scorekeeper.event.inbox.submissions import Dispute, Origin, Stage, Submission
from scorekeeper.event.model import Event
from scorekeeper.event.scoring.sheet_check import RUNNING_OR_ROUNDS, Problem
from scorekeeper.event.sheets.entries import Entry, Mark, entry_text
from scorekeeper.event.sheets.sheet import Sheet, Status
from scorekeeper.words import capitalized, count, day_and_month, listed, moment


def table_title(sheet: Sheet) -> str:
    if sheet.status is Status.FINAL:
        return f"The final: {sheet.spec.title}"
    if not sheet.placement:
        return sheet.title
    sitting = f", sitting {sheet.placement.sitting}" * (sheet.placement.sitting > 1)
    return f"{sheet.spec.title}, table {sheet.placement.table}{sitting}"


def submission_title(event: Event, submission: Submission) -> str:
    if sheet := named_sheet(event, submission):
        return table_title(sheet)
    return game.title if (game := game_of(event, submission)) else f"A {submission.origin}"


def progress(event: Event, submission: Submission) -> str:
    """How far it has got, in a word or two."""
    if is_accepted(event, submission):
        return "Accepted"
    if submission.stage is not Stage.PLAYING:
        return "Set aside" if submission.stage is Stage.DISMISSED else capitalized(submission.stage)
    number, game = next_round(submission.columns), game_of(event, submission)
    return game.round_name(number) if number and game else "Finishing"


def about(event: Event, submission: Submission) -> str:
    """Where it came from, and when."""
    if submission.origin is Origin.PHOTO:
        sender = f"From {keeper_of(submission, 'a phone')}. " * bool(submission.keeper)
        return f"{sender}Nothing on it counts until you have reviewed it."
    names = names_of(event, submission.columns)
    free = is_at_the_table(submission) and not submission.keeper
    source = "no phone is keeping it" if free else f"from {keeper_of(submission, 'a phone')}"
    parts = (
        progress(event, submission),
        f"by message, played {day_and_month(submission.date)}" if submission.messages_ahead else source,
        submission.changed_at and moment(submission.changed_at),
        submission.confirmed and f"confirmed by {listed(names[each.column] for each in submission.confirmed)}",
        submission.stage is Stage.SENT_BACK and not submission.note and "it had an impossible score",
        submission.note and f"your note: {submission.note}",
    )
    return " · ".join(str(part) for part in parts if part)


def asker_text(submission: Submission) -> str:
    """Empty unless a phone wants a game that another is keeping."""
    if not (submission.asker and submission.keeper and is_at_the_table(submission)):
        return ""
    _, name = submission.asker
    phone = f"{name}'s phone" if name else "Another phone"
    return f"{phone} asks to keep this score."


def rival_text(rival: Submission, phone: str) -> str:
    """`phone` is the one that is told."""
    if rival.keeper == phone != "":
        return "This phone already has a game for this table. One sheet is enough."
    doing = "has already handed in" if rival.stage is Stage.HANDED_IN else "is also keeping"
    return f"{capitalized(keeper_of(rival))} {doing} this table's score. One sheet is enough."


def problem_text(event: Event, review: Review, problem: Problem) -> str:
    if problem == RUNNING_OR_ROUNDS:
        return "These look like running totals. Accept the sheet, and you are asked whether they are."
    names = names_of(event, review.columns)
    where = [review.sheet.spec.round_name(problem.round)] * bool(problem.round)
    where += [listed(names[seat] for seat in problem.seats)] * bool(problem.seats)
    return f"{', '.join(where)}: {problem.message}" if where else problem.message


def score_text(entry: Entry) -> str:
    return "away" if entry is Mark.AWAY else entry_text(entry) or "a blank"


def dispute_text(event: Event, review: Review, dispute: Dispute) -> str:
    where = f"{review.sheet.spec.round_name(dispute.round)}, {names_of(event, review.columns)[dispute.column]}"
    submission, scores = review.submission, listed(map(score_text, dispute.entries))
    if not submission.messages_ahead:
        return f"{where}: the laptops have {scores}. Type the right one."
    own, key = submission.without_messages, submission.column_keys[dispute.column]
    sent = own.columns[own.column_keys.index(key)].entries[dispute.round - 1] if key in own.column_keys else None
    if sent not in dispute.entries:
        return f"{where}: a message and an earlier version differ, with {scores}. Type the right one."
    others = listed(score_text(entry) for entry in dispute.entries if entry != sent)
    return f"{where}: the phone itself sent {score_text(sent)}, but a message has {others}. Type the right one."


def difference_text(event: Event, review: Review, difference: Difference) -> str:
    row = review.sheet.spec.round_name(difference.round) if difference.round else "Total"
    name = names_of(event, review.columns)[difference.column]
    how = "accepted" if review.has_come_back else "typed"
    return f"{row}, {name}: {score_text(difference.sent)} here, but {score_text(difference.typed)} was {how}."


def fit_text(event: Event, review: Review) -> str:
    """What the submission is to the event's sheets."""
    target, way = review.target, review.ways[0]
    if not target:
        return "It will be a new sheet."
    others = f" That sheet is for {listed(map(event.name_of, target.players))}." * review.other_players
    if review.has_come_back and review.submission.messages:
        since = "another message has come" if review.submission.messages_ahead else "its phone has sent other scores"
        return f"It was accepted as {target.title}, and {since} since.{others}"
    if review.has_come_back:
        return f"It was accepted as {target.title} on one laptop, while it was changed on another.{others}"
    if way is Way.FILL:
        return f"It will {'complete' if target.started else 'fill'} {target.title}.{others}"
    if way is Way.VERIFY:
        return f"It matches {target.title} score for score, so it is that sheet's check, and not a second game."
    differing = f", but they differ in {count(len(review.differences), 'score')}" * bool(review.differences)
    return f"It looks like the same game as {target.title}{differing}.{others}"
