"""What became of a game or a photo, for the guest who sent it."""

from typing import NamedTuple

from scorekeeper.event.inbox.pending import as_sheet, is_accepted, names_of
from scorekeeper.event.inbox.review import differences_from
from scorekeeper.event.inbox.submissions import Origin, Stage, Submission
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import check_sheet
from scorekeeper.event.sheets.sheet import IN_PLAY, STATUSES, Sheet
from scorekeeper.views.guests.secrecy import unless_secret
from scorekeeper.views.phones.inbox import progress, score_text
from scorekeeper.words import first_lines, listed

_MOST_CORRECTIONS = 8
IMPOSSIBLE_ROUND = "The laptop found a score that cannot be right. Correct it, and hand in again."


class Fate(NamedTuple):
    side: str  # a word or two
    tone: str = ""
    notes: tuple[str, ...] = ()


def fate_of(results: Results, submission: Submission) -> Fate:
    event = results.event
    sheet = event.accepted.get(submission.id)
    if sheet and (is_accepted(event, submission) or submission.stage is Stage.DISMISSED):
        if sheet.status not in IN_PLAY:
            return Fate("Not counted", "warn", (f"The organizers have marked it “{STATUSES[sheet.status]}”.",))
        if submission.origin is Origin.PHONE and (changes := _corrections(results, submission, sheet)):
            shown = unless_secret(event, first_lines(changes, _MOST_CORRECTIONS), ["The details are secret for now."])
            return Fate("Accepted", "good", ("The organizers corrected it.", *shown))
        return Fate("Accepted", "good")
    if submission.stage is Stage.DISMISSED:
        return Fate("Set aside", "warn")
    if submission.stage is Stage.SENT_BACK:
        return Fate("Sent back", "bad", (submission.note or IMPOSSIBLE_ROUND,))
    if submission.origin is Origin.PHOTO and not submission.columns:
        return Fate("Not readable", "bad", ("Take it again, or hand in the paper.",))
    return Fate("Waiting" if submission.stage is Stage.HANDED_IN else progress(event, submission))


def _corrections(results: Results, submission: Submission, accepted: Sheet) -> list[str]:
    """How the sheet that counts differs from what the table sent, whether it was changed in the inbox or later."""
    event, sent = results.event, submission.columns
    columns = [named._replace(entries=each.entries) for each, named in zip(sent, submission.amended, strict=True)]
    sheet, names = as_sheet(event, submission, columns), names_of(event, columns)
    changes = [f"{old} is now {new}." for old, new in zip(names_of(event, sent), names, strict=True) if old != new]
    if {*sheet.players} != {*accepted.players}:
        changes.append(f"The players are now {listed(map(event.name_of, accepted.players))}.")
    is_as_sent = sheet.seats == accepted.seats  # as most are, and phones ask often
    for each in () if is_as_sent else differences_from(results, sheet, check_sheet(sheet, event.house), accepted):
        row = sheet.spec.round_name(each.round) if each.round else "Total"
        changes.append(f"{row}, {names[each.column]}: {score_text(each.sent)} is now {score_text(each.typed)}.")
    penalized = (seat for seat in accepted.seats if seat.penalty)
    changes += (f"{event.name_of(seat.player)} has a penalty of {seat.penalty_points}." for seat in penalized)
    totals = zip(accepted.players, results.sheet(accepted.id).totals, strict=True)
    now = listed(f"{event.name_of(player)} {total}" for player, total in totals if total is not None)
    return [f"The totals are now {now}.", *changes] if changes and now else changes
