"""What a guest may see while the standings are secret: on a phone, on the big screen, or over an organizer's shoulder.

No place, average, winner or prize at stake is shown, and no score of a game that counts, as anyone could add those up.
Only the pages that an organizer opens to see the results show them, and sharing them takes a warning.
"""

from typing import TypeVar

from scorekeeper.event.games.game import Game
from scorekeeper.event.inbox.pending import as_sheet, is_accepted, is_at_the_table, named_sheet
from scorekeeper.event.inbox.submissions import Submission
from scorekeeper.event.model import Event
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.same_game import PAST_CHANCE
from scorekeeper.event.scoring.sheet_check import SheetResult, check_sheet
from scorekeeper.event.sheets.sheet import Kept

T = TypeVar("T")

_GIVES_THEM_AWAY = "The standings are being kept secret, and this gives them away."


def is_secret(event: Event) -> bool:
    return event.details.secret


def games_on_show(event: Event) -> list[Game]:
    """Those whose standings guests may see."""
    return [] if is_secret(event) else event.visible_games()


def unless_secret(event: Event, result: T, instead: T) -> T:
    """For any figure or sentence that tells who is ahead."""
    return instead if is_secret(event) else result


def sharing_warnings(event: Event) -> list[str]:
    """For results that are about to be printed, copied or published."""
    return unless_secret(event, [], [_GIVES_THEM_AWAY])


def may_see_scores(results: Results, submission: Submission, phone: str) -> bool:
    """A phone's sheet can be followed while it is played, and afterwards by the phones that had a hand in it."""
    event = results.event
    if not is_secret(event):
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
    result, listed = check_sheet(sheet, event.house), event.players.keys() & sheet.players
    for other in event.sheets.values():
        if other.game == sheet.game and (typed := results.sheet(other.id)).games:
            has_the_players = len(listed - {*other.players}) <= len(listed) // 3
            if _could_be(result, typed, has_the_players) or (other.kept is Kept.TOTALS and has_the_players):
                return True
    return False


def _could_be(sent: SheetResult, typed: SheetResult, has_the_players: bool) -> bool:
    """By the scores alone, since a phone may have had other names for the players than the paper."""
    scores = sum(score is not None for column in sent.points for score in column)
    equal = sum(
        max(sum(a is not None and a == b for a, b in zip(column, other, strict=True)) for other in typed.points)
        for column in sent.points
    )
    return 3 * equal > 2 * scores and (has_the_players or equal > PAST_CHANCE)
