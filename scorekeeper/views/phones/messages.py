"""What became of a message, in the same words for the window and for the phone that tapped it."""

from collections.abc import Sequence

from scorekeeper.desk.commands.messages import Receipt
from scorekeeper.event.inbox.messages import Outcome
from scorekeeper.event.model import Event
from scorekeeper.views.phones.inbox import submission_title
from scorekeeper.words import count, day_and_month, listed

_TONES = "bad", "warn", "good"
_OUTCOMES = {
    Outcome.NEW: "It is now in the inbox, and counts once an organizer accepts it.",
    Outcome.NEWER: "It takes the place of an earlier message, and counts once an organizer accepts it.",
    Outcome.DISPUTED: "It is in the inbox, but differs from what was there. An organizer must say which is right.",
    Outcome.REPEAT: "The laptop already has this game. Nothing was changed.",
    Outcome.OLDER: "The laptop has a later version of this game. Nothing was changed.",
    Outcome.ACCEPTED: "This game has already been accepted. Nothing was changed.",
    Outcome.SET_ASIDE: "This game was set aside. Nothing was changed.",
    Outcome.CONTRADICTED: "The phone that kept this game has sent other scores, and those stand. Nothing was changed.",
}


def receipt_title(event: Event, receipt: Receipt) -> str:
    if not receipt.played:
        return "Refused"
    return f"{submission_title(event, receipt.played)}, {day_and_month(receipt.played.date)}"


def receipt_text(receipt: Receipt) -> str:
    return _OUTCOMES[receipt.outcome] if receipt.outcome else receipt.refusal


def receipt_tone(receipt: Receipt) -> str:
    if not receipt.outcome:
        return "bad"
    return "warn" if receipt.outcome in (Outcome.DISPUTED, Outcome.CONTRADICTED, Outcome.SET_ASIDE) else "good"


def receipt_lines(event: Event, receipts: Sequence[Receipt]) -> list[str]:
    """Those that need a look come first."""
    lines = []
    for number, receipt in sorted(enumerate(receipts, 1), key=lambda each: _TONES.index(receipt_tone(each[1]))):
        totals = ", ".join(f"{total.name} {total.points}" for total in receipt.totals)
        about = filter(None, (f"Message {number}", receipt_title(event, receipt), totals))
        lines.append(f"{' · '.join(about)}\n{receipt_text(receipt)}")
    return lines


def receipts_summary(receipts: Sequence[Receipt]) -> str:
    games = {each.played.id for each in receipts if each.played and each.outcome and each.outcome.changes_the_inbox}
    refused = sum(not each.outcome for each in receipts)
    parts = [f"{count(len(games), 'game') if games else 'no game'} went into the inbox"]
    parts += [f"{count(refused, 'message was', 'messages were')} refused"] * bool(refused)
    return f"Of {count(len(receipts), 'message')}, {listed(parts)}."
