"""Every kind of printout, and making one."""

import threading
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from scorekeeper.event.results import Results
from scorekeeper.event.sheet import Sheet
from scorekeeper.paths import make_folder, require_suffix, safe_file_name, written_whole
from scorekeeper.rules.golf import Position

PAPERS = {"letter": "Letter", "a4": "A4"}

Progress = Callable[[int, int], None]  # steps done, and in all; raises CancelledError to stop


class Kind(NamedTuple):
    title: str
    builder: str  # a module of this package and a function in it, loaded only when needed


KINDS = {
    "standings": Kind("Standings", "standings.standings"),
    "prizes": Kind("Prize list", "prizes.prize_list"),
    "certificates": Kind("Certificates", "prizes.certificates"),
    "statements": Kind("Player statements", "statements.statements"),
    "sheets": Kind("Filled scoresheets", "scoresheets.filled"),
    "blank-rummy": Kind("Blank Rummy sheets", "scoresheets.blank_rummy"),
    "blank-golf": Kind("Blank Golf sheets", "scoresheets.blank_golf"),
    "seating": Kind("Seating chart and sheets", "seating.seating"),
    "rules": Kind("Rules sheet", "rules_sheet.rules_sheet"),
}
_GOLF_DEAL = Kind("Golf deal", "golf_deal.golf_deal")
MAX_COPIES = 500
_ONE_AT_A_TIME = threading.Lock()  # reportlab's fonts are shared, and not safe across threads


class Request(NamedTuple):
    """`sheets` and `players` narrow a printout; empty means all. For blank sheets, `players` are the names to print."""

    kind: str
    paper: str = "letter"
    sheets: tuple[Sheet, ...] = ()
    players: tuple[str, ...] = ()
    numbers: tuple[str, ...] = ("",)  # one blank sheet for each
    deal: tuple[str, Position] | None = None

    @property
    def title(self) -> str:
        return KINDS.get(self.kind, _GOLF_DEAL).title


class Printout(NamedTuple):
    pdf: bytes
    warnings: list[str]

    def save(self, path: Path) -> None:
        require_suffix(path, ".pdf")
        with written_whole(path) as scratch:
            scratch.write_bytes(self.pdf)


def make_printout(results: Results, request: Request, progress: Progress | None = None) -> Printout:
    from scorekeeper.reports.document import Document

    module, function = KINDS.get(request.kind, _GOLF_DEAL).builder.split(".")
    with _ONE_AT_A_TIME:
        document = Document(results, request, progress or (lambda *_: None))
        getattr(import_module(f"{__package__}.{module}"), function)(document)
        return Printout(document.render(), document.warnings())


def file_name(results: Results, request: Request) -> str:
    return f"{safe_file_name(results.event.name)} - {request.title}.pdf"


def save_everything(results: Results, paper: str, folder: Path, progress: Progress) -> list[str]:
    """Makes every printout before saving any, so that cancelling leaves nothing half done. Returns the warnings."""
    printouts = {}
    for index, kind in enumerate(KINDS):

        def overall(done: int, total: int, index: int = index) -> None:
            progress(100 * index + 100 * done // max(total, 1), 100 * len(KINDS))

        printouts[file_name(results, Request(kind))] = make_printout(results, Request(kind, paper), overall)
    make_folder(folder)
    for name, printout in printouts.items():
        printout.save(folder / name)
    return list(dict.fromkeys(warning for printout in printouts.values() for warning in printout.warnings))
