"""What a phone can do to a sheet. Each step is numbered by its phone, so that one sent twice is taken once."""

from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, date, datetime
from hashlib import sha256
from typing import NamedTuple, TypeVar

from scorekeeper.errors import RefusedError, ScorekeeperError, UnreadableError
from scorekeeper.event.inbox.pending import is_at_the_table, keeper_of, next_round, open_submissions, with_columns
from scorekeeper.event.model.entries import Entry, Mark
from scorekeeper.event.model.event import Event
from scorekeeper.event.model.games import Game
from scorekeeper.event.model.limits import MAX_COLUMNS, MAX_LABEL, MAX_SCORE
from scorekeeper.event.model.names import clean_text, name_key
from scorekeeper.event.model.submissions import Column, Confirmation, Origin, PhoneStep, Stage, Submission
from scorekeeper.rules.cards import KING, Card
from scorekeeper.rules.rummy.round import HAND_SIZE
from scorekeeper.rules.rummy.round_check import Hand
from scorekeeper.web import limits
from scorekeeper.words import capitalized, count

T = TypeVar("T")
_MAX_STEP_NUMBER = 1_000_000


class FullError(ScorekeeperError):
    """There is no room now, but there may be later, so the phone keeps trying."""


class Phone(NamedTuple):
    id: str
    owner: str  # the name that its guest has picked, if any


class Step(NamedTuple):
    """As the phone sent it, so nothing in it is trusted."""

    fields: Mapping[str, object]

    def get(self, name: str, kind: type[T]) -> T:
        value = self.fields.get(name)
        if type(value) is not kind or not isinstance(value, kind):  # True is an int to `isinstance`
            raise UnreadableError(f"The phone sent no usable “{name}”.")
        return value

    def among(self, name: str, allowed: range) -> int:
        if (value := self.get(name, int)) not in allowed:
            raise UnreadableError(f"The phone sent a “{name}” that is not from {allowed.start} to {allowed.stop - 1}.")
        return value

    @property
    def number(self) -> int:
        return self.among("n", range(1, _MAX_STEP_NUMBER))


class Refusal(NamedTuple):
    step: int
    reason: str


def steps_done(submission: Submission | None, phone: str) -> int:
    return next((each.step for each in submission.steps if each.phone == phone), 0) if submission else 0


def fingerprint(submission: Submission) -> str:
    """Names the result that a guest was shown, so that nobody confirms one that has changed since."""
    return sha256(repr(submission.columns).encode()).hexdigest()[:12]


def may_confirm(submission: Submission, phone: str) -> bool:
    others = {submission.keeper, *(each.phone for each in submission.confirmed)}
    return phone not in others and submission.stage is not Stage.DISMISSED and not next_round(submission)


class Stepper:
    """Takes one phone's steps on one sheet, in order, as far as the first that must be refused."""

    def __init__(self, event: Event, inbox: Mapping[str, Submission], phone: Phone) -> None:
        self._event, self._inbox, self._phone = event, inbox, phone

    def run(self, submission: Submission | None, steps: Sequence[Step]) -> tuple[Submission | None, Refusal | None]:
        for step in steps:
            number = step.number
            if number <= steps_done(submission, self._phone.id):
                continue
            try:
                submission = self._counted(self._take(submission, step), number)
            except (RefusedError, UnreadableError) as error:
                return submission, Refusal(number, str(error))
        return submission, None

    def _counted(self, submission: Submission, number: int) -> Submission:
        others = [each for each in submission.steps if each.phone != self._phone.id]
        if len(others) >= limits.MAX_PHONES_ON_A_SHEET:
            raise RefusedError("Too many phones have had a hand in this sheet.")
        return submission._replace(steps=(*others, PhoneStep(self._phone.id, number)))

    def _take(self, sheet: Submission | None, step: Step) -> Submission:
        action = step.get("do", str)
        if sheet is None and action == "start":
            return self._start(step)
        if sheet is None or sheet.origin is not Origin.PHONE or sheet.game not in self._event.games:
            raise RefusedError("The laptop has no such game.")
        if sheet.id in self._event.accepted:
            raise RefusedError("The organizers have accepted this sheet, so only they can change it.")
        if action == "confirm":
            return self._confirm(sheet, step)
        if not is_at_the_table(sheet):
            raise RefusedError("This sheet is locked. Ask the organizers to send it back.")
        if action == "take" and sheet.keeper in ("", self._phone.id):
            return sheet._replace(keeper=self._phone.id, keeper_name=self._phone.owner)
        if sheet.keeper != self._phone.id:
            keeper = keeper_of(sheet) if sheet.keeper else "no phone"
            raise RefusedError(f"{capitalized(keeper)} is keeping this score now.")
        keepers_steps: dict[str, Callable[[Submission, Step], Submission]] = {
            "round": self._round,
            "name": self._rename,
            "join": self._join,
            "dealer": lambda sheet, step: sheet._replace(first_dealer=step.among("column", range(len(sheet.columns)))),
            "release": lambda sheet, _: sheet._replace(keeper="", keeper_name=""),
            "abandon": lambda sheet, _: sheet._replace(stage=Stage.DISMISSED),
            "hand_in": self._hand_in,
        }
        if action not in keepers_steps:
            raise UnreadableError("The laptop does not know that step. Reload the page.")
        return keepers_steps[action](sheet, step)

    def _start(self, step: Step) -> Submission:
        event, waiting = self._event, open_submissions(self._event, self._inbox)
        game, names = event.games.get(step.get("game", str)), step.get("names", list)
        if event.is_final:
            raise RefusedError("The results are final, so no more games can be started.")
        if not game or game.hidden:
            raise RefusedError("This event does not play that game.")
        if not game.min_players <= len(names) <= game.variant.most_at_a_table:
            raise RefusedError(f"{game.title} takes {game.min_players} to {game.variant.most_at_a_table} players.")
        require_room(waiting, self._inbox)
        if sum(each.keeper == self._phone.id for each in waiting) >= limits.MAX_OPEN_SHEETS_EACH:
            raise FullError(f"This phone has {limits.MAX_OPEN_SHEETS_EACH} sheets waiting for the organizers.")
        columns: list[Column] = []
        for name in names:
            columns.append(self._column(Step({"name": name}), (None,) * game.rounds, columns))
        table = event.sheets.get(step.get("table", str))
        return Submission(
            "",
            game.id,
            Origin.PHONE,
            columns=tuple(columns),
            sheet=table.id if table and table.game == game.id else "",
            first_dealer=step.among("dealer", range(len(columns))),
            keeper=self._phone.id,
            keeper_name=self._phone.owner,
            date=date.today().isoformat(),
            started_at=datetime.now(UTC).isoformat(),
        )

    def _column(self, step: Step, entries: tuple[Entry, ...], others: Sequence[Column]) -> Column:
        player = self._event.find_player(step.get("name", str))
        name = player.display if player else clean_text(step.get("name", str), "A name", MAX_LABEL)
        if any(name_key(name) == name_key(other.name) for other in others):
            raise RefusedError(f"{name} is already on this sheet.")
        return Column(player.id if player else "", name, entries)

    def _round(self, sheet: Submission, step: Step) -> Submission:
        game = self._event.games[sheet.game]
        number, row = step.among("round", range(1, game.rounds + 1)), step.get("entries", list)
        if len(row) != len(sheet.columns):
            raise RefusedError(f"This sheet has {count(len(sheet.columns), 'player')}.")
        columns = (
            column._replace(entries=(*column.entries[: number - 1], _entry(sent, game), *column.entries[number:]))
            for column, sent in zip(sheet.columns, row, strict=True)
        )
        return with_columns(sheet, tuple(columns))

    def _rename(self, sheet: Submission, step: Step) -> Submission:
        at = step.among("column", range(len(sheet.columns)))
        before, after = sheet.columns[:at], sheet.columns[at + 1 :]
        return with_columns(sheet, (*before, self._column(step, sheet.columns[at].entries, before + after), *after))

    def _join(self, sheet: Submission, step: Step) -> Submission:
        rounds = self._event.games[sheet.game].rounds
        missed = step.among("round", range(1, rounds + 1)) - 1
        if len(sheet.columns) >= MAX_COLUMNS:
            raise RefusedError(f"A sheet has room for {MAX_COLUMNS} people.")
        entries = (Mark.AWAY,) * missed + (None,) * (rounds - missed)
        return with_columns(sheet, (*sheet.columns, self._column(step, entries, sheet.columns)))

    def _hand_in(self, sheet: Submission, _: Step) -> Submission:
        if number := next_round(sheet):
            raise RefusedError(f"{self._event.games[sheet.game].round_name(number)} still lacks a score.")
        return sheet._replace(stage=Stage.HANDED_IN, note="")

    def _confirm(self, sheet: Submission, step: Step) -> Submission:
        confirmation = Confirmation(self._phone.id, step.among("column", range(len(sheet.columns))))
        if step.get("content", str) != fingerprint(sheet):
            raise RefusedError("The scores changed just before you agreed. Look at them again.")
        if any(each.column == confirmation.column for each in sheet.confirmed):
            return sheet
        if not may_confirm(sheet, self._phone.id):
            raise RefusedError("A finished game can be confirmed once by each phone that did not keep its score.")
        return sheet._replace(confirmed=(*sheet.confirmed, confirmation))


def require_room(waiting: Sequence[Submission], inbox: Mapping[str, Submission]) -> None:
    if len(waiting) >= limits.MAX_OPEN_SHEETS:
        raise FullError(f"The organizers have {limits.MAX_OPEN_SHEETS} sheets waiting, and must deal with some first.")
    if len(inbox) >= limits.MAX_SHEETS_SENT:
        raise FullError(f"An event takes at most {limits.MAX_SHEETS_SENT:,} sheets from phones. Use paper.")


def _entry(sent: object, game: Game) -> Entry:
    """An impossible score is kept and explained, as on paper. Only what is no score at all is refused."""
    if sent == Mark.AWAY.value:
        return Mark.AWAY
    if type(sent) is int and abs(sent) <= MAX_SCORE:
        return sent
    if game.variant.has_wilds and isinstance(sent, list) and 0 < len(sent) <= HAND_SIZE:
        return Hand(tuple(Card(Step({"card": rank}).among("card", range(KING + 1))) for rank in sent))
    raise UnreadableError("The phone sent something that is not a score.")
