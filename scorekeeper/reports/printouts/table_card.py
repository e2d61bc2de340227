"""The card that stands on each table, and gets a phone in. There are two on a page."""

from functools import partial

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame, KeepInFrame

from scorekeeper.errors import RefusedError
from scorekeeper.reports.document import MARGIN, Document
from scorekeeper.reports.ornaments import RULE, Picture, draw_qr
from scorekeeper.views.phones.invitation import Invitation, qr_modules

_QR_SIDE = 168
_GAP = 24


def _qr_code(text: str) -> Picture:
    return Picture(_QR_SIDE, _QR_SIDE, lambda canvas: draw_qr(canvas, qr_modules(text), 0, _QR_SIDE, _QR_SIDE))


def table_card(document: Document) -> None:
    if not document.request.invitation:
        raise RefusedError("Switch phones on first, so that the card has an address to show.")
    document.whole_page(partial(_draw_page, document, document.request.invitation))


def _draw_page(document: Document, invitation: Invitation, canvas: Canvas) -> None:
    width, height = document.page_size
    text = partial(document.text, centred=True)

    def place(content: list[Flowable], left: float, top: float, wide: float, high: float) -> None:
        Frame(left, top - high, wide, high, 0, 0, 0, 0).addFromList([KeepInFrame(wide, high, content)], canvas)

    for top in (height - MARGIN, height / 2 - MARGIN + 16):
        heading = [text(document.event.name, 12), text("Keep score on your phone", 26, bold=True)]
        place(heading, MARGIN, top, document.width, 54)
        wifi = [_qr_code(invitation.wifi_code)] if invitation.wifi_code else []
        steps = (
            [text("1. Join the Wi-Fi", 15, bold=True), *wifi, text(invitation.wifi_line, 12, before=0 if wifi else 70)],
            [
                text("2. Scan with the camera", 15, bold=True),
                _qr_code(invitation.url),
                text("or type this in the browser:", 12),
                text(invitation.typed, 15, bold=True),
            ],
        )
        half = (document.width - _GAP) / 2
        for index, step in enumerate(steps):
            place(step, MARGIN + index * (half + _GAP), top - 66, half, 232)
        foot = "No app, no account and no internet. One phone keeps the score, and the others can follow."
        place([text(foot, 11)], MARGIN, top - 304, document.width, 18)
    canvas.setStrokeColor(RULE)
    canvas.setDash(4, 4)
    canvas.line(0, height / 2, width, height / 2)
