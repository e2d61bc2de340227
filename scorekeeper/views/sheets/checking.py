"""What a checker is told before vouching for a sheet."""

from collections.abc import Mapping

from scorekeeper.event.inbox.pending import keeper_of, names_of
from scorekeeper.event.inbox.submissions import Origin, Submission
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import tidy
from scorekeeper.event.scoring.checkers import involvement
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.words import capitalized, listed


def phone_source(sheet: Sheet, inbox: Mapping[str, Submission]) -> Submission | None:
    """The phone's sheet that gave this one its scores. One that was only kept beside typed scores did not."""
    sent = (inbox[each] for each in sheet.submissions if each in inbox)
    return next((s for s in sent if s.origin is Origin.PHONE and keeper_of(s, "a phone") in sheet.entered_by), None)


def agreement_text(event: Event, sheet: Sheet, submission: Submission) -> str:
    start = f"It was kept on {keeper_of(submission, 'a phone')}, so there is no paper."
    names, agreeing = names_of(event, submission.amended), {each.column for each in submission.confirmed}
    agreed = [name for at, name in enumerate(names) if at in agreeing]
    others = [name for at, name in enumerate(names) if at not in agreeing]
    if not agreed:
        return f"{start} Nobody agreed to it on a phone, so ask {listed(others, 'or')}."
    if _scores_by_name(event, sheet) != dict(zip(names, (each.entries for each in submission.columns), strict=True)):
        return f"{start} {listed(agreed)} agreed to it, but it has been changed since. Ask them again."
    to_ask = f" {listed(others)} did not say, so ask them if the scores are right. Correct any that are not."
    return f"{start} {listed(agreed)} agreed to it." + to_ask * bool(others)


def _scores_by_name(event: Event, sheet: Sheet) -> dict[str, object]:
    return {event.name_of(seat.player): seat.entries for seat in sheet.seats}


def involvement_text(event: Event, sheet: Sheet, checker: str, login: str, *, at_stake: bool) -> str:
    """Empty for a checker who has had nothing to do with the sheet. A typist who gave no name goes by the `login`."""
    deeds = [deed for deed, so in zip(("typed", "played on"), involvement(event, sheet, checker), strict=True) if so]
    if not deeds:
        unknown = "A prize hangs on this sheet. If you typed it, ask someone else to check it."
        return unknown if at_stake and login in sheet.entered_by else ""
    told = f"{capitalized(tidy(checker))}, you {listed(deeds)} this sheet"
    if at_stake:
        return f"{told}, and a prize hangs on it. Ask someone else to check it."
    return f"{told}. Your check will say so."
