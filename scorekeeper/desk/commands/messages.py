"""Putting games that came by message in the inbox. Like a phone's steps, that is no undo step."""

from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.event.inbox.limits import FullError
from scorekeeper.event.inbox.message_text import Found, Total, read_code
from scorekeeper.event.inbox.messages import Outcome, played_out, require_true_words, totals_of, with_message
from scorekeeper.event.inbox.submissions import Submission
from scorekeeper.event.scoring.results import Results
from scorekeeper.progress import Progress


class Receipt(NamedTuple):
    """What became of one message. It tells nothing of the sheet but what the message itself holds."""

    totals: tuple[Total, ...]
    outcome: Outcome | None = None
    played: Submission | None = None
    refusal: str = ""


def take_message(desk: Desk, found: Found, bringer: str = "") -> Receipt:
    try:
        return _take(desk, found, bringer)
    except (RefusedError, UnreadableError, FullError) as error:
        return Receipt(found.totals, refusal=str(error))


def _take(desk: Desk, found: Found, bringer: str) -> Receipt:
    event, message, outcome = desk.event, read_code(found.code), None
    played = played_out(event, message)
    totals = totals_of(event, message, played)
    require_true_words(found, totals)

    def revise(_: Submission, results: Results) -> Submission:
        nonlocal outcome
        new, outcome = with_message(results.event, desk.inbox, message, played, bringer)
        return new

    desk.submit(message.sheet_id, revise)
    return Receipt(tuple(totals), outcome, played)


def take_chat(desk: Desk, found: Sequence[Found], progress: Progress) -> list[Receipt]:
    """Each is stored by itself, so one that is refused holds up no other."""
    receipts = []
    for at, each in enumerate(found):
        progress(at, len(found))
        receipts.append(take_message(desk, each))
    return receipts
