"""Which phones may see a phone's sheet. Anyone could add up the games that count, and so undo a secret."""

from scorekeeper.event.inbox.pending import as_sheet, is_accepted, is_at_the_table, named_sheet
from scorekeeper.event.model.sheet import Kept
from scorekeeper.event.model.submissions import Submission
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.same_game import agreement
from scorekeeper.event.scoring.sheet_check import check_sheet


def may_see_scores(results: Results, submission: Submission, phone: str) -> bool:
    event = results.event
    if not event.details.secret:
        return True
    if is_accepted(event, submission):
        return False
    return phone in submission.reached or (is_at_the_table(submission) and not _may_count(results, submission))


def _may_count(results: Results, submission: Submission) -> bool:
    """A table that went back to paper never hands in. This errs towards yes, as it only stops a follower."""
    event = results.event
    sheet, named = as_sheet(event, submission, submission.columns), named_sheet(event, submission)
    if not sheet.started:
        return False
    if submission.id in event.accepted or (named and results.sheet(named.id).games):
        return True
    result = check_sheet(sheet, event.house)
    for other in results.at_the_table_of(sheet):
        if (typed := results.sheet(other.id)).games:
            matches = agreement(sheet, result, other, typed)
            if other.kept is Kept.TOTALS or 2 * sum(matches) > len(matches):
                return True
    return False
