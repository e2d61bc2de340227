"""The route that a message's link leads to."""

from flask import Blueprint, Response, request

from scorekeeper.desk.commands.messages import take_message
from scorekeeper.errors import UnreadableError
from scorekeeper.event.inbox.message_text import Found
from scorekeeper.event.inbox.phone_steps import Request
from scorekeeper.views.phones.messages import receipt_text, receipt_title, receipt_tone
from scorekeeper.web.site import reply, site, this_phone

routes = Blueprint("messages", __name__)


@routes.post("/message")
def pass_on() -> Response:
    """The phone that taps a link gets no hand in the sheet, and is told nothing that the link does not hold."""
    if not this_phone():
        raise UnreadableError("This browser refuses cookies, and passing on a game needs one.")
    body, desk = request.get_json(silent=True), site().desk
    code = Request(body if isinstance(body, dict) else {}).get("code", str)
    with site().writing:
        receipt = take_message(desk, Found(code, (), has_heading=False), this_phone())
    title, told = receipt_title(desk.event, receipt), receipt_text(receipt)
    return reply(title=title, totals=receipt.totals, told=told, tone=receipt_tone(receipt))
