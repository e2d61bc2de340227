"""Taking a game that came by message, through the same guards as a phone's own steps."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from hashlib import sha256
from itertools import zip_longest

from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.event.inbox import limits
from scorekeeper.event.inbox.message_steps import author_of_message, keeper_named_by, key_in_message
from scorekeeper.event.inbox.message_text import Found, Message, Total
from scorekeeper.event.inbox.pending import game_of, is_accepted, open_submissions
from scorekeeper.event.inbox.phone_steps import Phone, Request, Stepper
from scorekeeper.event.inbox.step_log import Step
from scorekeeper.event.inbox.submissions import Origin, Says, Stage, Submission, column_changes, opening
from scorekeeper.event.limits import MAX_COLUMNS
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import name_key
from scorekeeper.rules.rummy.round_check import Hand
from scorekeeper.words import quoted

_BRINGER = "bringer"


class Outcome(Enum):
    NEW = auto()
    NEWER = auto()  # than a message that came before
    DISPUTED = auto()  # it differs from what is here, and an organizer must say which is right
    REPEAT = auto()
    OLDER = auto()
    ACCEPTED = auto()
    SET_ASIDE = auto()
    CONTRADICTED = auto()  # by the phone that kept the score, which stands

    @property
    def changes_the_inbox(self) -> bool:
        return self in (Outcome.NEW, Outcome.NEWER, Outcome.DISPUTED)


def event_tag(event_id: str) -> str:
    return sha256(event_id.encode()).hexdigest()[:12]


def played_out(event: Event, message: Message) -> Submission:
    """The sheet that a phone would have made by sending it, or the refusal that it would have met."""
    if message.event_tag not in map(event_tag, event.details.ids):
        raise RefusedError("The message is from another event.")
    game = event.games.get(message.game)
    seats = game.variant.most_at_a_table if game else MAX_COLUMNS
    first, joiners = list(message.names[:seats]), message.names[seats:]
    steps: list[Says] = [
        {
            "do": "start",
            "game": message.game,
            "names": first,
            "table": message.table,
            "dealer": 0,
            "date": message.date,
        },
        *({"do": "join", "name": name, "round": 1} for name in joiners),
        {"do": "dealer", "column": message.dealer},
        *({"do": "round", "round": number, "entries": row} for number, row in enumerate(message.rounds, 1)),
        {"do": "hand_in", "insist": True},
    ]
    stepper = Stepper(event, {}, Phone(message.keeper, ""), lambda _: False)
    sheet, refusal = stepper.run(Submission(""), [Request(s | {"n": n}) for n, s in enumerate(steps, 1)])
    if refusal:
        raise RefusedError(refusal.reason)
    return Submission(message.sheet_id, sheet.steps)


def totals_of(event: Event, message: Message, sheet: Submission) -> list[Total]:
    """`sheet` is the message played out."""
    rules, totals = event.house.of(event.games[sheet.game]), []
    for name, column in zip(message.names, sheet.columns, strict=True):
        points = sum(entry for entry in column.entries if isinstance(entry, int))
        for number, entry in enumerate(column.entries, 1):
            if isinstance(entry, Hand):
                points += sum(map(rules.round(number).value, entry.cards))
        totals.append(Total(name, points))
    return totals


def require_true_words(found: Found, carried: Sequence[Total]) -> None:
    """The chat has seen the words, and only the link would count. A link may come with none, or with only the last."""
    if not found.has_heading:
        carried = carried[max(len(carried) - len(found.totals), 0) :]
    for read, true in zip_longest(found.totals, carried):
        if not (read and true and (_letters(read.name), read.points) == (_letters(true.name), true.points)):
            raise UnreadableError(
                f"The message has been edited: it reads {_line(read)} where its link has {_line(true)}. "
                "Ask for it to be copied from the phone again, and sent unchanged."
            )


def _letters(name: str) -> str:
    """Chat apps restyle or drop the rest."""
    return "".join(filter(str.isalnum, name_key(name)))


def _line(total: Total | None) -> str:
    return quoted(f"{total.name} = {total.points}", 80) if total else "nothing"


def with_message(
    event: Event, inbox: Mapping[str, Submission], message: Message, played: Submission, bringer: str
) -> tuple[Submission, Outcome]:
    """`played` is the message played out. `bringer` is the phone that tapped it, and is empty for an organizer."""
    old = inbox.get(message.sheet_id) or Submission(message.sheet_id)
    _require_same_game(old, message)
    own, author = old.as_its_phone_knows_it, author_of_message(message.keeper, _digest(message))
    phone_reached = own.reached.get(message.keeper, 0)
    if max((phone_reached, *(each.number for each in old.messages_ahead))) > message.step:
        return old, Outcome.OLDER
    if phone_reached == message.step or (own.steps and own.stage is Stage.HANDED_IN):
        is_same = [each.entries for each in own.columns] == [each.entries for each in played.columns]
        return old, _repeat(event, old) if is_same else Outcome.CONTRADICTED
    if author in old.reached:
        return old, _repeat(event, old)
    _require_room(event, inbox, old, bringer)
    new = old.with_message(_says(event, played) | {_BRINGER: bringer}, author, message.step)
    if is_accepted(event, new):
        return new, Outcome.ACCEPTED
    return new, Outcome.DISPUTED if new.disputes else Outcome.NEWER if old.messages else Outcome.NEW


def _digest(message: Message) -> str:
    return sha256(repr(tuple(message)).encode()).hexdigest()[:16]


def _require_same_game(old: Submission, message: Message) -> None:
    """Or whoever had read one message could make themselves its keeper with another."""
    if not old.steps:
        return
    keepers = {old.keeper} if old.keeper else {*old.reached, *map(keeper_named_by, old.messages)}
    if (old.origin, old.game) != (Origin.PHONE, message.game) or message.keeper not in keepers:
        raise RefusedError("The message is not from the phone that keeps this game's score.")


def _repeat(event: Event, old: Submission) -> Outcome:
    if is_accepted(event, old):
        return Outcome.ACCEPTED
    return Outcome.SET_ASIDE if old.stage is Stage.DISMISSED else Outcome.REPEAT


def _require_room(event: Event, inbox: Mapping[str, Submission], old: Submission, bringer: str) -> None:
    if len(old.messages) >= limits.MAX_MESSAGES_ON_A_SHEET:
        raise RefusedError("Too many messages have been sent for this game. Its own phone can still send it.")
    waiting = open_submissions(event, inbox)
    if not old.steps:
        limits.require_room(waiting, inbox)
    brought = sum(any(_was_brought(message, bringer) for message in each.messages) for each in waiting)
    if bringer and brought >= limits.MAX_OPEN_SHEETS_EACH:
        raise limits.FullError(f"This phone has {limits.MAX_OPEN_SHEETS_EACH} sheets waiting for the organizers.")


def _was_brought(message: Step, phone: str) -> bool:
    return (_BRINGER, phone) in message.says


def _says(event: Event, played: Submission) -> Says:
    says = opening(Origin.PHONE, game_of(event, played), ())
    for at, column in enumerate(played.columns):
        says |= column_changes(key_in_message(at, column.name), None, column)
    return says | {"stage": Stage.HANDED_IN, "sheet": played.sheet, "dealer": played.first_dealer, "date": played.date}
