"""Making the results final, as an organizer in a hurry would."""

from scorekeeper.desk.commands import inbox, players, sheets
from scorekeeper.desk.commands.final import finalize
from scorekeeper.event.inbox.pending import open_submissions
from scorekeeper.event.review.tasks import Kind
from scorekeeper.event.review.todo import todo


def make_final(desk):
    """Sets the inbox aside, says that every likely double is two, and goes ahead over the rest."""
    for submission in open_submissions(desk.event, desk.inbox):
        inbox.set_aside(desk, submission.id)
    for task in todo(desk.results):
        if task.blocks_final and task.kind is Kind.DOUBLE_NAME:
            players.mark_two_people(desk, *task.pair)
        elif task.blocks_final and task.kind is Kind.TWIN_SHEETS:
            sheets.mark_two_games(desk, *task.pair)
    finalize(desk, todo(desk.results))
