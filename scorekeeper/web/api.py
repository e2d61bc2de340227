"""The routes that the scripts call."""

import json
import re
from http import HTTPStatus

from flask import Blueprint, Response, abort, request

from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.event.inbox.limits import FullError, require_room
from scorekeeper.event.inbox.pending import as_phones_see_it, open_submissions
from scorekeeper.event.inbox.phone_steps import Refusal, Request, Stepper
from scorekeeper.event.inbox.submissions import Origin, Submission
from scorekeeper.event.limits import MAX_LABEL
from scorekeeper.event.model import Event
from scorekeeper.event.namesakes import search_players
from scorekeeper.event.records.players import Player
from scorekeeper.event.scoring.results import Results
from scorekeeper.views.guests.secrecy import may_see_scores
from scorekeeper.web import limits
from scorekeeper.web.event_data import event_data
from scorekeeper.web.replies import sheet_reply
from scorekeeper.web.site import reply, site, this_phone, this_sender

routes = Blueprint("api", __name__)
_SHEET_ID = re.compile("[0-9a-f]{16}")


@routes.get("/hello")
def hello() -> Response:
    return reply()


def names_matching(event: Event, typed: str) -> list[Player]:
    """With nothing typed, those who are still here."""
    if typed.strip():
        return search_players(event, typed[:MAX_LABEL])[: limits.NAMES_AT_ONCE]
    return [player for player in event.roster if not (player.withdrawn or player.gone_home)][: limits.NAMES_AT_ONCE]


@routes.get("/names")
def names() -> Response:
    return reply(names=[player.display for player in names_matching(site().desk.event, request.args.get("q", ""))])


@routes.get("/setup")
def setup() -> Response:
    return reply(**event_data(site().desk.results, request.args.get("stamp", "")))


@routes.get("/sheets/<sheet_id>")
def sheet(sheet_id: str, refusal: Refusal | None = None) -> Response:
    results, submission = site().desk.results, site().desk.inbox.get(sheet_id)
    if submission and submission.origin is not Origin.PHONE:
        submission = None
    submission = submission and as_phones_see_it(results.event, submission)
    guest = this_sender(results.event)
    return reply(
        sheet=submission and sheet_reply(results, submission, guest, site().phones_sheets(results.event)),
        phone=this_phone(),
        done=_steps_done(submission),
        refused=refusal and {"n": refusal.step, "reason": refusal.reason},
    )


def _steps_done(submission: Submission | None) -> int:
    return submission.reached.get(this_phone(), 0) if submission else 0


@routes.post("/sheets/<sheet_id>")
def take_steps(sheet_id: str) -> Response:
    """The reply is made only once the steps are on disk."""
    if not _SHEET_ID.fullmatch(sheet_id):
        abort(HTTPStatus.NOT_FOUND)
    if not this_phone():
        raise UnreadableError("This browser refuses cookies, and keeping a score needs one. Allow them.")
    (after, steps), desk, refusal = _steps_sent(), site().desk, None
    if _steps_done(desk.inbox.get(sheet_id)) < after:
        return sheet(sheet_id)  # the event has gone back to a backup, and this tells the phone where to start again
    phone = this_sender(desk.event)

    def revise(old: Submission, results: Results) -> Submission:
        nonlocal refusal
        stepper = Stepper(results.event, desk.inbox, phone, lambda each: may_see_scores(results, each, phone.id))
        new, refusal = stepper.run(old, steps)
        return new

    with site().writing:
        desk.submit(sheet_id, revise)
    return sheet(sheet_id, refusal)


def _steps_sent() -> tuple[int, list[Request]]:
    """With the step that the phone believes the laptop has reached."""
    try:
        body = json.loads(request.get_data())
        sent = body["steps"]
    except (ValueError, TypeError, KeyError, RecursionError):
        sent = None
    if not isinstance(sent, list) or len(sent) > limits.MAX_STEPS or not all(isinstance(s, dict) for s in sent):
        raise UnreadableError(f"The phone must send a list of at most {limits.MAX_STEPS} steps.")
    return Request(body).get("after", int), list(map(Request, sent))


@routes.post("/photo")
def take_photo() -> Response:
    """One at a time, since opening a picture takes much memory."""
    from scorekeeper.photos.intake import take_from_phone

    desk = site().desk
    sender = this_sender(desk.event).named(request.args.get("by"))
    require_room(open_submissions(desk.event, desk.inbox), desk.inbox)
    if desk.event.is_final:
        raise RefusedError("The results are final, so no more sheets can be sent.")
    if not site().reading_photo.acquire(blocking=False):
        raise FullError("The laptop is reading another photo. Try again in a moment.")
    try:
        if not site().photo_turns.take(request.remote_addr or ""):
            raise FullError("That is a lot of photos at once. Try again in a moment.")
        receipt = take_from_phone(desk, request.get_data(), sender)
        return reply(told=receipt.told, taken=True, usable=receipt.usable)
    except UnreadableError as error:
        return reply(told=str(error), taken=False)
    finally:
        site().reading_photo.release()
