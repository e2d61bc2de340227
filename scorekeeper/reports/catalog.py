"""Making a printout."""

import threading
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from scorekeeper.event.scoring.results import Results
from scorekeeper.paths import make_folder, require_suffix, safe_file_name, written_whole
from scorekeeper.photos.layout import DigitBoxes
from scorekeeper.progress import Progress
from scorekeeper.reports.request import ALL_KINDS, KINDS, Request

_ONE_AT_A_TIME = threading.Lock()  # reportlab's fonts are shared, and not safe across threads


class Printout(NamedTuple):
    pdf: bytes
    warnings: list[str]
    boxes: DigitBoxes  # of its last sheet that is made to be read

    def save(self, path: Path) -> None:
        require_suffix(path, ".pdf")
        with written_whole(path) as scratch:
            scratch.write_bytes(self.pdf)


def make_printout(results: Results, request: Request, progress: Progress | None = None) -> Printout:
    from scorekeeper.reports.document import Document

    module, function = ALL_KINDS[request.kind].builder.split(".")
    with _ONE_AT_A_TIME:
        document = Document(results, request, progress or (lambda *_: None))
        getattr(import_module(f"{__package__}.printouts.{module}"), function)(document)
        return Printout(document.render(), document.warnings(), document.boxes)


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
