"""Which submissions are still open, and each one read as a sheet."""

from collections.abc import Iterable, Mapping, Sequence

from scorekeeper.event.games.game import Game
from scorekeeper.event.inbox.message_steps import keeper_named_by
from scorekeeper.event.inbox.submissions import Column, Origin, Stage, Submission
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import name_key
from scorekeeper.event.sheets.sheet import Seat, Sheet, Status

NEWCOMER = "new"  # as a column's player: the organizer has said that the name is someone new


def is_accepted(event: Event, submission: Submission) -> bool:
    """An acceptance covers the steps that it saw. One that changed the sheet on another laptop reopens it."""
    if submission.id not in event.accepted:
        return False
    if submission.last_steps <= event.steps_seen or submission.origin is Origin.PHOTO:
        return True
    seen = submission.as_of(event.steps_seen)
    sent_back_since = submission.stage is Stage.SENT_BACK and seen.stage is not Stage.SENT_BACK
    if submission.messages:
        return _bears_out(event, submission, seen) and not sent_back_since
    return submission.amended == seen.amended and not sent_back_since


def _bears_out(event: Event, submission: Submission, seen: Submission) -> bool:
    """A phone that is still catching up with a message has not said its last word, so it is not judged yet."""
    if submission.messages_ahead and submission.as_its_phone_knows_it.stage is not Stage.HANDED_IN:
        keepers = set(map(keeper_named_by, submission.messages_ahead))
        judged = (step for step in submission.steps if step.author not in keepers or step in seen.steps)
        submission = Submission(submission.id, tuple(judged))
    now, then = submission.amended, seen.amended
    return len(now) == len(then) and all(any(_is_same_column(event, a, b) for b in then) for a in now)


def _is_same_column(event: Event, one: Column, other: Column) -> bool:
    """Accepting makes players of new names, and the phone's steps may arrive after that."""
    [player], [other_player] = players_of(event, [one]), players_of(event, [other])
    is_same_person = name_key(one.name) == name_key(other.name) or player == other_player != ""
    return is_same_person and one.entries == other.entries


def as_phones_see_it(event: Event, submission: Submission) -> Submission:
    """A message changes nothing under the phones at the table, until an organizer has accepted it."""
    own = submission.without_messages
    return submission if own is submission or not own.steps or is_accepted(event, submission) else own


def unaccepted(event: Event, inbox: Mapping[str, Submission]) -> list[Submission]:
    return [each for each in inbox.values() if not is_accepted(event, each)]


def open_submissions(event: Event, inbox: Mapping[str, Submission]) -> list[Submission]:
    return [each for each in unaccepted(event, inbox) if each.stage is not Stage.DISMISSED]


def is_at_the_table(submission: Submission) -> bool:
    return submission.stage in (Stage.PLAYING, Stage.SENT_BACK)


def keeper_of(submission: Submission, unnamed: str = "another phone") -> str:
    return f"{submission.keeper_name}'s phone" if submission.keeper_name else unnamed


def _followed(event: Event, record_id: str) -> str:
    return event.aliases[record_id].target if record_id in event.aliases else record_id


def players_of(event: Event, columns: Iterable[Column]) -> list[str]:
    """Each column's player as of now, since players are added and merged meanwhile. Empty for one that is not known."""
    found: list[str] = []
    for column in columns:
        player = event.players.get(_followed(event, column.player)) or event.find_player(column.name)
        found.append(player.id if player and player.id not in found else "")
    return found


def names_of(event: Event, columns: Sequence[Column]) -> list[str]:
    players = zip(players_of(event, columns), columns, strict=True)
    return [event.name_of(player) if player else column.name for player, column in players]


def named_sheet(event: Event, submission: Submission) -> Sheet | None:
    """The seated or numbered sheet that it was started for, if that is still there."""
    sheet = event.sheets.get(_followed(event, submission.sheet))
    return sheet if sheet and sheet.game == submission.game and sheet.status is not Status.VOID else None


def game_of(event: Event, submission: Submission) -> Game | None:
    """It outlasts an undo or a merge that takes its game away. Only a photo can have none."""
    return event.games.get(submission.game) or submission.spec


def as_sheet(event: Event, submission: Submission, columns: Sequence[Column] | None = None) -> Sheet:
    """For checking only: a column whose player is not known has a stand-in."""
    columns, game = submission.amended if columns is None else columns, game_of(event, submission)
    assert game
    players, named = players_of(event, columns), named_sheet(event, submission)
    seats = tuple(
        Seat(player or f"column {index}", column.entries, column.paper_total)
        for index, (player, column) in enumerate(zip(players, columns, strict=True))
    )
    return Sheet(
        submission.id,
        game,
        submission.number,
        submission.date,
        first_dealer=submission.first_dealer,
        seats=seats,
        deals=named.deals if named else (),
        submissions=(submission.id,),
    )


def next_round(columns: Iterable[Column]) -> int:
    """The first round that lacks a score, or 0."""
    rows = zip(*(column.entries for column in columns), strict=True)
    return next((number for number, row in enumerate(rows, 1) if None in row), 0)


def rivals_of(submission: Submission, others: Iterable[Submission]) -> list[Submission]:
    """Other phones' sheets for the same table."""
    return [
        other
        for other in others
        if other.id != submission.id
        and other.game == submission.game
        and other.origin is submission.origin is Origin.PHONE
        and ((submission.sheet and other.sheet == submission.sheet) or _are_kept_side_by_side(submission, other))
    ]


def _are_kept_side_by_side(one: Submission, other: Submission) -> bool:
    """On one phone, the same people are playing again."""
    both_playing = one.stage is other.stage is Stage.PLAYING
    return both_playing and one.keeper != other.keeper and _people(one) == _people(other)


def _people(submission: Submission) -> set[str]:
    return {column.player or name_key(column.name) for column in submission.columns}
