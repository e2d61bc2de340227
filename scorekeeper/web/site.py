"""What every route needs: the event being served, and who is asking."""

import threading
from contextlib import suppress
from typing import NamedTuple

from flask import Response, current_app, jsonify, request

from scorekeeper.desk.core import Desk
from scorekeeper.errors import StorageError
from scorekeeper.event.inbox.messages import event_tag
from scorekeeper.event.inbox.pending import as_phones_see_it, open_submissions
from scorekeeper.event.inbox.phone_steps import Phone
from scorekeeper.event.inbox.submissions import Origin, Submission
from scorekeeper.event.model import Event
from scorekeeper.event.records.players import Player
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.sheet import Sheet, Status
from scorekeeper.views.guests.shared_names import for_sharing
from scorekeeper.views.standings.table import StandingsTable, standings_table
from scorekeeper.web import limits
from scorekeeper.web.gate import PHONE
from scorekeeper.web.throttle import Throttle

ME_COOKIE = "scorekeeper-me"


class Table(NamedTuple):
    sheet: Sheet
    kept: Submission | None  # if a phone has begun it


class Site:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.tag = event_tag(desk.event.details.event_id)
        # Phones queue here and not at the desk, so the organizer's Enter never waits for more than one of them.
        self.writing = threading.Lock()
        self._ranking = threading.Lock()
        self.reading_photo = threading.Lock()
        self.photo_turns = Throttle(limits.PHOTO_RATE)
        self._seated: tuple[Event | None, list[Sheet]] = None, []
        self.preparing = threading.Lock()  # so that a room which scans at once has its data worked out once
        self.lasting_data: tuple[object, dict[str, object]] = None, {}  # with what it was worked out from
        self._signature: tuple[int, ...] = ()

    def catch_up(self) -> None:
        """Takes in what another program has written, so that a secret holds from the very next reply."""
        if (signature := self.desk.file.database.signature()) != self._signature:
            with suppress(StorageError):  # phones are told of a missing file when they next send
                self.desk.refresh()
                self._signature = signature

    def standings(self, results: Results, game: str, group: str = "") -> StandingsTable:
        """One phone at a time, so that the rest find them worked out."""
        with self._ranking:
            return standings_table(for_sharing(results), game, group)

    def phones_sheets(self, event: Event) -> list[Submission]:
        """Those being played or waiting, newest first."""
        found = (each for each in open_submissions(event, self.desk.inbox) if each.origin is Origin.PHONE)
        return sorted((as_phones_see_it(event, each) for each in found), key=lambda each: each.started_at, reverse=True)

    def tables(self, event: Event, me: Player | None) -> list[Table]:
        """Those of each game's latest seating that have no scores yet, with the guest's own first."""
        known_for, seated = self._seated
        if known_for is not event:
            finals = [sheet for sheet in event.sheets.values() if sheet.status is Status.FINAL and not sheet.placement]
            listed = finals + _latest_tables(event)
            seated = [sheet for sheet in listed if sheet.seats and not sheet.started and not sheet.spec.hidden]
            self._seated = event, seated
        kept = {each.sheet: each for each in self.phones_sheets(event)}
        mine_first = sorted(seated, key=lambda sheet: not (me and me.id in sheet.players))
        return [Table(sheet, kept.get(sheet.id)) for sheet in mine_first[: limits.GAMES_ON_A_PAGE]]


def _latest_tables(event: Event) -> list[Sheet]:
    placed = sorted(
        (s.placement, s.id, s) for s in event.sheets.values() if s.placement and s.status is not Status.VOID
    )
    latest = {sheet.game: placement.evening for placement, _, sheet in placed}
    return [sheet for placement, _, sheet in placed if placement.evening == latest[sheet.game]]


def site() -> Site:
    served: Site = current_app.extensions["site"]
    return served


def this_phone() -> str:
    return str(request.environ[PHONE])


def this_guest(event: Event) -> Player | None:
    """Whoever the phone says it belongs to. It decides what is shown first, and never what is allowed."""
    return event.players.get(request.cookies.get(ME_COOKIE, ""))


def this_sender(event: Event) -> Phone:
    me = this_guest(event)
    return Phone(this_phone(), me.display if me else "")


def reply(**fields: object) -> Response:
    """The tag is how a script knows that it was the laptop that answered."""
    return jsonify(scorekeeper=site().tag, **fields)
