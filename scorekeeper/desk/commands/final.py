"""Making the results final, after a last look at all that is open."""

from collections.abc import Iterable

from scorekeeper.desk.draft import Draft, command
from scorekeeper.errors import RefusedError
from scorekeeper.event.prizes.awards import awards, winners_of
from scorekeeper.event.records.details import Final, LeftOpen
from scorekeeper.event.review.last_look import LastLook
from scorekeeper.event.review.tasks import Task
from scorekeeper.event.review.todo import todo, with_inbox


@command
def finalize(draft: Draft, shown: Iterable[Task] = ()) -> None:
    """`shown` is what the organizer saw, and chose to go ahead over."""
    if draft.event.is_final:
        return
    look = LastLook.at(with_inbox(todo(draft.results), draft.event, draft.inbox))
    if look.blocking:
        raise RefusedError(look.not_yet_text)
    if not {task.identity for task in look.doubts} <= {task.identity for task in shown}:
        raise RefusedError("Something else could change a prize. Look at the list again.")
    left_open = tuple(LeftOpen(task.kind.value, task.where, task.message) for task in look.doubts)
    final, announced = Final(draft.author, draft.now, left_open), winners_of(awards(draft.results))
    draft.put(draft.event.details._replace(final=final, announced=announced))
    draft.description = look.history_text
