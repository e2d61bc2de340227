"""Making a printout, or a folder of them."""

import threading
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError
from scorekeeper.event.scoring.results import Results
from scorekeeper.paths import make_folder, require_suffix, safe_file_name, unused_path, written_whole
from scorekeeper.photos.layout import Spaces
from scorekeeper.progress import Progress, unwatched
from scorekeeper.reports.request import KINDS, PRIZE_NIGHT, Request
from scorekeeper.views.guests.shared_names import for_sharing

_ONE_AT_A_TIME = threading.Lock()  # reportlab's fonts are shared, and not safe across threads


class Printout(NamedTuple):
    pdf: bytes
    pages: int
    warnings: list[str]
    boxes: Spaces  # of its last sheet that can be read: for the scores
    running: Spaces  # and for the running totals
    why_empty: str  # when there is nothing to print, and the PDF says only this

    def save(self, path: Path) -> None:
        require_suffix(path, ".pdf")
        with written_whole(path) as scratch:
            scratch.write_bytes(self.pdf)


class Batch(NamedTuple):
    files: list[Path]
    warnings: list[str]
    left_out: list[str]


def logo_of(desk: Desk) -> bytes | None:
    return desk.photo(logo) if (logo := desk.event.details.logo) else None


def make_printout(results: Results, request: Request, progress: Progress = unwatched) -> Printout:
    from scorekeeper.reports.document import Document

    kind = request.kind_in(results.event)
    module, function = kind.builder.split(".")
    with _ONE_AT_A_TIME:
        document = Document(for_sharing(results) if kind.shared else results, request, progress)
        getattr(import_module(f"{__package__}.printouts.{module}"), function)(document)
        pdf = document.render()
        return Printout(pdf, document.pages, document.warnings(), document.boxes, document.running, document.why_empty)


def file_stem(results: Results, title: str) -> str:
    return f"{safe_file_name(for_sharing(results).event.name)} - {safe_file_name(title)}"


def save_everything(results: Results, like: Request, folder: Path, progress: Progress = unwatched) -> Batch:
    """What prize night needs, on the paper and with the logo of `like`."""
    wanted = [(KINDS[kind].title, like._replace(kind=kind)) for kind in PRIZE_NIGHT]
    return _save_all(results, wanted, folder, progress)


def save_statements(results: Results, like: Request, folder: Path, progress: Progress = unwatched) -> Batch:
    """One file for each guest who has played."""
    from scorekeeper.views.keepsakes.statements import guests_who_played

    guests = guests_who_played(results)
    if not guests:
        raise RefusedError("Nobody has played yet, so there are no statements.")
    wanted = [(guest.display, like._replace(kind="statements", players=(guest.id,))) for guest in guests]
    return _save_all(results, wanted, folder, progress)


def _save_all(results: Results, wanted: Sequence[tuple[str, Request]], folder: Path, progress: Progress) -> Batch:
    """Makes every printout before saving any, so that cancelling leaves nothing half done."""
    made = []
    for index, (title, request) in enumerate(wanted):

        def overall(done: int, total: int, index: int = index) -> None:
            progress(100 * index + 100 * done // max(total, 1), 100 * len(wanted))

        made.append((title, make_printout(results, request, overall)))
    make_folder(folder)
    batch = Batch([], [], [])
    for title, printout in made:
        if printout.why_empty:
            batch.left_out.append(f"{title}: left out. {printout.why_empty}")
        else:
            batch.files.append(unused_path(folder, file_stem(results, title), ".pdf"))  # two names can make one stem
            printout.save(batch.files[-1])
            batch.warnings.extend(printout.warnings)
    return batch._replace(warnings=list(dict.fromkeys(batch.warnings)))
