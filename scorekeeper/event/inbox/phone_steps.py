"""What a phone can do to a sheet. Each step is numbered by its phone, so that one sent twice is taken once."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, timedelta
from hashlib import sha256
from typing import NamedTuple, TypeVar

from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.event.games.game import Game
from scorekeeper.event.inbox import chairs, limits
from scorekeeper.event.inbox.message_steps import keeper_named_by
from scorekeeper.event.inbox.pending import (
    as_sheet,
    game_of,
    is_accepted,
    is_at_the_table,
    keeper_of,
    names_of,
    next_round,
    open_submissions,
)
from scorekeeper.event.inbox.submissions import Column, Origin, Says, Stage, Submission, column_changes, opening
from scorekeeper.event.limits import MAX_COLUMNS, MAX_LABEL, MAX_SCORE
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import clean_text
from scorekeeper.event.scoring.sheet_check import Severity, check_sheet
from scorekeeper.event.sheets.cells import require_new_to_sheet
from scorekeeper.event.sheets.entries import Entry, Mark
from scorekeeper.rules.cards import KING, Card
from scorekeeper.rules.rummy.round_check import Hand
from scorekeeper.words import capitalized, count

T = TypeVar("T")
_MAX_STEP_NUMBER = 1_000_000
_EARLIEST, _LATEST = timedelta(-60), timedelta(1)  # from today, as the laptop may still be on the time at home


class Phone(NamedTuple):
    id: str
    owner: str  # the name that its guest has picked, if any

    def named(self, given: object) -> "Phone":
        """A guest who has picked no name can give one with what they send."""
        if self.owner or not isinstance(given, str) or not given.strip():
            return self
        return Phone(self.id, clean_text(given, "A name", MAX_LABEL))


class Request(NamedTuple):
    """A step as the phone sent it, so nothing in it is trusted."""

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

    def day(self) -> str:
        """The day of play by the phone's calendar, unless that cannot be right."""
        today = date.today()
        try:
            played = date.fromisoformat(self.get("date", str))
        except (UnreadableError, ValueError):
            played = today
        return (played if _EARLIEST <= played - today <= _LATEST else today).isoformat()

    @property
    def number(self) -> int:
        return self.among("n", range(1, _MAX_STEP_NUMBER))


class Refusal(NamedTuple):
    step: int
    reason: str


def fingerprint(columns: tuple[Column, ...]) -> str:
    """Names the result that a guest was shown, so that nobody confirms one that has changed since."""
    return sha256(repr(columns).encode()).hexdigest()[:12]


def may_confirm(submission: Submission, phone: str) -> bool:
    others = {*submission.keepers, *(each.phone for each in submission.confirmed)}
    return phone not in others and submission.stage is not Stage.DISMISSED and not next_round(submission.columns)


def may_speak_for(submission: Submission, phone: Phone, name: str) -> bool:
    """A phone whose guest has picked their name agrees only for them. The scorer's word is the sheet itself."""
    return name == phone.owner if phone.owner else name != submission.keeper_name


def has_room_for_followers(submission: Submission) -> bool:
    """They leave half the places free, for phones that come to take over or to agree."""
    return 2 * len({step.author for step in submission.steps if step.by_table}) < limits.MAX_PHONES_ON_A_SHEET


class Stepper:
    """Takes one phone's steps on one sheet, in order, as far as the first that must be refused."""

    def __init__(
        self, event: Event, inbox: Mapping[str, Submission], phone: Phone, may_see: Callable[[Submission], bool]
    ) -> None:
        self._event, self._inbox, self._phone, self._may_see = event, inbox, phone, may_see

    def run(self, sheet: Submission, requests: Sequence[Request]) -> tuple[Submission, Refusal | None]:
        known = self._as_known(sheet)
        for request in requests:
            number = request.number
            if number <= sheet.reached.get(self._phone.id, 0):
                continue
            try:
                self._require_room_on(known)
                says = self._take(known, request)
            except (RefusedError, UnreadableError) as error:
                return sheet, Refusal(number, str(error))
            sheet = sheet.after(says, phone=self._phone.id, number=number)
            known = known.after(says, phone=self._phone.id, number=number) if sheet.messages else sheet
        return sheet, None

    def _as_known(self, sheet: Submission) -> Submission:
        """Steps that a message has overtaken are still taken, whatever was done about it meanwhile."""
        known = sheet.as_its_phone_knows_it
        return known if self._was_overtaken(sheet) and is_at_the_table(known) else sheet.without_messages

    def _was_overtaken(self, sheet: Submission) -> bool:
        """Whether a message has told of this phone's game."""
        return self._phone.id in map(keeper_named_by, self._inbox.get(sheet.id, sheet).messages)

    def _require_room_on(self, sheet: Submission) -> None:
        others = {step.author for step in sheet.steps if step.by_table} - {self._phone.id}
        if len(others) >= limits.MAX_PHONES_ON_A_SHEET:
            raise RefusedError("Too many phones have had a hand in this sheet.")
        if len(sheet.steps) >= limits.MAX_STEPS_ON_A_SHEET:
            raise RefusedError("This sheet has been changed too many times. Ask the organizers to take it as it is.")

    def _take(self, sheet: Submission, request: Request) -> Says:
        action = request.get("do", str)
        if not sheet.steps and action == "start":
            if not self._was_overtaken(sheet):
                self._require_room_for(sheet)
            return self._start(request)
        if not sheet.steps or sheet.origin is not Origin.PHONE:
            raise RefusedError("The laptop has no such game.")
        if is_accepted(self._event, self._inbox.get(sheet.id, sheet)) and not self._was_overtaken(sheet):
            raise RefusedError("The organizers have accepted this sheet, so only they can change it.")
        if action == "confirm":
            return self._confirm(sheet, request)
        if action == "disagree":
            self._require_sight_of(sheet)
            mine = (each.column for each in sheet.confirmed if each.phone == self._phone.id)
            return {f"agreed/{sheet.column_keys[at]}": "" for at in mine}
        if not is_at_the_table(sheet):
            raise RefusedError("This sheet is locked. Ask the organizers to send it back.")
        if action == "take" and sheet.keeper in ("", self._phone.id):
            self._require_sight_of(sheet)
            return {"keeper": self._phone}
        if action == "ask" or (action == "follow" and has_room_for_followers(sheet)):
            self._require_sight_of(sheet)
            return {"asker": self._phone} if action == "ask" else {}
        if sheet.keeper != self._phone.id:
            keeper = keeper_of(sheet) if sheet.keeper else "no phone"
            raise RefusedError(f"{capitalized(keeper)} is keeping this score now.")
        keepers_steps: dict[str, Callable[[Submission, Request], Says]] = {
            "round": self._round,
            "name": self._rename,
            "join": self._join,
            "remove": self._remove,
            "dealer": lambda sheet, request: {"dealer": request.among("column", range(len(sheet.columns)))},
            "release": lambda *_: {"keeper": ("", "")},
            "abandon": lambda *_: {"stage": Stage.DISMISSED},
            "hand_in": self._hand_in,
        }
        if action not in keepers_steps:
            raise UnreadableError("The laptop does not know that step. Scan the code again.")
        return keepers_steps[action](sheet, request)

    def _require_sight_of(self, sheet: Submission) -> None:
        """A phone that has had a hand in a sheet is shown it, so a step must be no way round a secret."""
        if not self._may_see(sheet):
            raise RefusedError("The scores of this game are secret for now.")

    def _game(self, sheet: Submission) -> Game:
        game = game_of(self._event, sheet)
        assert game
        return game

    def _require_room_for(self, sheet: Submission) -> None:
        if sheet.id in self._inbox:
            raise RefusedError("That game has already come by message, from another phone.")
        if self._event.is_final:
            raise RefusedError("The results are final, so no more games can be started.")
        waiting = open_submissions(self._event, self._inbox)
        limits.require_room(waiting, self._inbox)
        if (
            sum(each.keeper == self._phone.id and each.origin is Origin.PHONE for each in waiting)
            >= limits.MAX_OPEN_SHEETS_EACH
        ):
            raise limits.FullError(f"This phone has {limits.MAX_OPEN_SHEETS_EACH} sheets waiting for the organizers.")

    def _start(self, request: Request) -> Says:
        event = self._event
        game, names = event.games.get(request.get("game", str)), request.get("names", list)
        if not game or game.hidden:
            raise RefusedError("This event does not play that game.")
        if not game.min_players <= len(names) <= game.variant.most_at_a_table:
            raise RefusedError(f"{game.title} takes {game.min_players} to {game.variant.most_at_a_table} players.")
        columns: list[Column] = []
        for name in names:
            columns.append(self._column(Request({"name": name}), (None,) * game.rounds, columns))
        table = event.sheets.get(request.get("table", str))
        return opening(Origin.PHONE, game, columns) | {
            "stage": Stage.PLAYING,
            "sheet": table.id if table and table.game == game.id else "",
            "dealer": request.among("dealer", range(len(columns))),
            "keeper": self._phone,
            "date": request.day(),
        }

    def _column(self, request: Request, entries: tuple[Entry, ...], others: Sequence[Column]) -> Column:
        player = self._event.find_player(request.get("name", str))
        name = player.display if player else clean_text(request.get("name", str), "A name", MAX_LABEL)
        require_new_to_sheet(name, (other.name for other in others))
        return Column(player.id if player else "", name, entries)

    def _round(self, sheet: Submission, request: Request) -> Says:
        game = self._game(sheet)
        number, row = request.among("round", range(1, game.rounds + 1)), request.get("entries", list)
        if len(row) != len(sheet.columns):
            raise RefusedError(f"This sheet has {count(len(sheet.columns), 'player')}.")
        says: Says = {}
        for key, old, sent in zip(sheet.column_keys, sheet.columns, row, strict=True):
            entry = _entry(sent, game, self._event.house.of(game).cards_dealt)
            entries = (*old.entries[: number - 1], entry, *old.entries[number:])
            says |= column_changes(key, old, old._replace(entries=entries))
        return says

    def _rename(self, sheet: Submission, request: Request) -> Says:
        at = request.among("column", range(len(sheet.columns)))
        old, others = sheet.columns[at], sheet.columns[:at] + sheet.columns[at + 1 :]
        return column_changes(sheet.column_keys[at], old, self._column(request, old.entries, others))

    def _join(self, sheet: Submission, request: Request) -> Says:
        """With `leaves`, whoever is now at the joiner's place gives up their chair."""
        rounds, seated = self._game(sheet).rounds, len(sheet.columns)
        missed = request.among("round", range(1, rounds + 1)) - 1
        at = request.among("column", range(seated + 1)) if "column" in request.fields else seated
        if seated >= MAX_COLUMNS or sheet.columns_ever >= limits.MAX_COLUMNS_EVER:
            raise RefusedError(f"A sheet has room for {MAX_COLUMNS} people.")
        column = self._column(request, (Mark.AWAY,) * missed + (None,) * (rounds - missed), sheet.columns)
        says = chairs.seating(sheet, at, column)
        if request.fields.get("leaves") and at < seated and sheet.columns[at].entries[missed] is None:
            says[f"score/{sheet.column_keys[at]}/{missed + 1}"] = Mark.AWAY.value
        return says

    def _remove(self, sheet: Submission, request: Request) -> Says:
        game = self._game(sheet)
        if len(sheet.columns) <= game.min_players:
            raise RefusedError(f"{game.title} needs {count(game.min_players, 'player')}.")
        return chairs.removal(sheet, request.among("column", range(len(sheet.columns))))

    def _hand_in(self, sheet: Submission, request: Request) -> Says:
        if number := next_round(sheet.columns):
            raise RefusedError(f"{self._game(sheet).round_name(number)} still lacks a score.")
        stage = Stage.SENT_BACK if self._comes_back(sheet, request) else Stage.HANDED_IN
        says: Says = {"stage": stage, "note": ""}
        if sender := self._phone.named(request.fields.get("by")).owner:
            says["keeper"] = self._phone.id, sender
        return says

    def _comes_back(self, sheet: Submission, request: Request) -> bool:
        """An impossible game does so once, unless the table has already been told and stands by it."""
        has_been_told = request.fields.get("insist") or sheet.stage is Stage.SENT_BACK
        if has_been_told or sheet.id in self._event.accepted or self._was_overtaken(sheet):
            return False
        problems = check_sheet(as_sheet(self._event, sheet), self._event.house).problems
        return any(problem.severity is Severity.IMPOSSIBLE and problem.round for problem in problems)

    def _confirm(self, sheet: Submission, request: Request) -> Says:
        self._require_sight_of(sheet)
        at = request.among("column", range(len(sheet.columns)))
        if request.get("content", str) != fingerprint(sheet.columns):
            raise RefusedError("The scores changed just before you agreed. Look at them again.")
        if any(each.column == at for each in sheet.confirmed):
            return {}
        if not may_confirm(sheet, self._phone.id):
            raise RefusedError("A finished game can be confirmed once by each phone that did not keep its score.")
        if not may_speak_for(sheet, self._phone, name := names_of(self._event, sheet.columns)[at]):
            raise RefusedError(f"Only {name} can agree for {name}, on a phone that did not keep the score.")
        return {f"agreed/{sheet.column_keys[at]}": self._phone.id}


def _entry(sent: object, game: Game, hand_size: int) -> Entry:
    """An impossible score is kept and explained, as on paper. Only what is no score at all is refused."""
    if sent == Mark.AWAY.value:
        return Mark.AWAY
    if type(sent) is int and abs(sent) <= MAX_SCORE:
        return sent
    if game.variant.has_wilds and isinstance(sent, list) and 0 < len(sent) <= hand_size:
        return Hand(tuple(Card(Request({"card": rank}).among("card", range(KING + 1))) for rank in sent))
    raise UnreadableError("The phone sent something that is not a score.")
