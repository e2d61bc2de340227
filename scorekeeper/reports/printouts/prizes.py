"""The prize list, with a line to sign for each prize, and the certificates."""

from reportlab.lib import colors
from reportlab.platypus import Flowable, HRFlowable, KeepInFrame, Spacer, Table

from scorekeeper.event.model.records import PrizeKind
from scorekeeper.event.prizes.awards import Award, Winner, awards
from scorekeeper.reports.document import Content, Document
from scorekeeper.reports.lettering import REGULAR
from scorekeeper.words import capitalized


def prize_list(document: Document) -> None:
    document.add(*document.masthead("Prize list", document.standing_of_results))
    rows: list[list[Content]] = [["Award", "Winner", "Prize", "Why", "Signed for"]]
    for award in awards(document.results):
        if not award.winners:
            rows.append([award.title, "–", "", document.text(award.note, 8.5), ""])
        for winner in award.winners:
            why = f"{capitalized(winner.figures)}. {award.remarks}"
            line = HRFlowable(width="100%", color=colors.black, thickness=0.6, spaceBefore=22)
            name = document.text(winner.player.display, 11, bold=True)
            rows.append([award.title, name, winner.receives, document.text(why[:900], 8.5), [Spacer(1, 24), line]])
    document.add(document.table(rows, (4, 4.5, 3, 6, 4.5)))


def certificates(document: Document) -> None:
    won = [(award, winner) for award in awards(document.results) for winner in award.winners]
    document.bordered = bool(won)
    for award, winner in won:
        document.new_page()
        document.add(_certificate(document, award, winner))
    if not won:
        document.add(*document.masthead("Certificates"), document.text("Nobody has won a prize yet.", 12))


def _certificate(document: Document, award: Award, winner: Winner) -> Flowable:
    def line(text: str, size: float, gap: float, *, bold: bool = False) -> list[Flowable]:
        return [document.text(text, size, bold=bold, centred=True), Spacer(1, gap)] if text else []

    name, width = winner.player.display, document.width - 90
    shared = "shared, " if len(award.winners) > 1 and award.prize.kind is not PrizeKind.CHOICE else ""
    signatures = Table([["Organizer", "", "Organizer"]], [150, 40, 150])
    signatures.setStyle(
        [
            ("FONT", (0, 0), (-1, -1), REGULAR, 10),
            ("ALIGN", (0, 0), (-1, -1), "CENTER"),
            *(("LINEABOVE", (column, 0), (column, 0), 0.6, colors.black) for column in (0, 2)),
        ]
    )
    content = [
        *line(document.event.name, 18, 12),
        HRFlowable(width="25%", color=colors.black, thickness=1, spaceAfter=46),
        *line(award.title, 32, 26, bold=True),
        *line(f"{shared}awarded to", 14, 22),
        *line(name, 44 if len(name) < 22 else 28, 22, bold=True),
        *line(award.prize.reason or f"who {winner.figures}", 14, 16),
        *line(f"Prize: {winner.receives}" if winner.receives else "", 14, 16),
        Spacer(1, 80),
        signatures,
        Spacer(1, 20),
        *line(document.standing_of_results, 9, 0),
    ]
    page = Table([[KeepInFrame(width, document.height - 70, content, mode="shrink")]], [width], [document.height - 10])
    page.setStyle(
        [
            ("FONT", (0, 0), (-1, -1), REGULAR),
            ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
            ("ALIGN", (0, 0), (-1, -1), "CENTER"),
        ]
    )
    return page
