"""What stands between the results and their being final."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scorekeeper.event.review.tasks import Kind, Task, chores
from scorekeeper.words import count, few_of

_NAMED_IN_THE_HISTORY = 20
# The history must name no winner, as the standings may be secret.
_SUBJECTS = {
    Kind.FAIRNESS: "a doubt about fairness",
    Kind.UNCHOSEN: "a prize with nobody chosen",
    Kind.WINNER_CHANGED: "a winner who has changed",
}


class LastLook(NamedTuple):
    """Everything that could change a prize."""

    blocking: Sequence[Task]
    doubts: Sequence[Task]  # the organizer may go ahead over these

    @classmethod
    def at(cls, tasks: Iterable[Task]) -> "LastLook":
        listed = [task for task in chores(tasks) if task.could_change_a_prize]
        return cls([task for task in listed if task.blocks_final], [task for task in listed if not task.blocks_final])

    @property
    def not_yet_text(self) -> str:
        return f"First settle the {count(len(self.blocking), 'item')} that must be decided."

    @property
    def history_text(self) -> str:
        if not self.doubts:
            return "Made the results final"
        subjects = few_of([_SUBJECTS.get(task.kind, task.where) for task in self.doubts], _NAMED_IN_THE_HISTORY)
        return f"Made the results final, going ahead over {count(len(self.doubts), 'open item')}: {subjects}"
