"""What stands between the results and their being final."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scorekeeper.event.review.tasks import Kind, Task, chores
from scorekeeper.words import count, few_of

_NAMED_IN_THE_HISTORY = 10  # sheets of each game; `Final` has them all
# The history must name no winner, as the standings may be secret.
_SUBJECTS = {
    Kind.FAIRNESS: "a doubt about fairness",
    Kind.UNCHOSEN: "a prize with nobody chosen",
    Kind.OTHER_FINALISTS: "other players who would have been in a final",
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
        numbers, others = defaultdict(list), []
        for task in self.doubts:
            if task.sheet:
                numbers[task.sheet.spec.title].append(task.sheet.number)
            else:
                others.append(_SUBJECTS.get(task.kind, task.where))
        sheets = [
            f"{game} {'sheets' if len(each) > 1 else 'sheet'} {few_of(each, _NAMED_IN_THE_HISTORY)}"
            for game, each in numbers.items()
        ]
        subjects = "; ".join([*sheets, *dict.fromkeys(others)])
        return f"Made the results final over {count(len(self.doubts), 'open item')}: {subjects}"
