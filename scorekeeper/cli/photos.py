"""The command that reads photographed sheets."""

import sys
from argparse import Namespace

from scorekeeper.cli.output import show
from scorekeeper.desk.core import Desk
from scorekeeper.errors import UnreadableError
from scorekeeper.event.sheets.entries import Mark
from scorekeeper.photos.files import pictures_in
from scorekeeper.photos.reading import Reading, read_picture
from scorekeeper.photos.verdicts import Verdict


def run_read_photo(options: Namespace) -> int:
    """One bad picture does not stop the rest."""
    event, faults = Desk(options.event, "").event, []
    for path in options.images:
        try:
            for name, picture in pictures_in(path):
                try:
                    _show_reading(options, name, read_picture(event, picture))
                except UnreadableError as error:
                    faults.append(f"{name}: {error}")
        except UnreadableError as error:
            faults.append(f"{path.name}: {error}")
    for fault in faults:
        print(f"scorekeeper: {fault}", file=sys.stderr)
    return 2 if faults else 0


def _text(cell: Verdict) -> str:
    figure = "x" if cell.value is Mark.AWAY else "_" if cell.number is None else str(cell.number)
    return figure if cell.sure else f"{figure}?"


def _show_reading(options: Namespace, name: str, reading: Reading) -> None:
    columns = [
        {
            "scores": [cell.number for cell in rounds],
            "sure": [cell.sure for cell in rounds],
            "away": [cell.value is Mark.AWAY for cell in rounds],
            "total": total.number,
            "total_sure": total.sure,
        }
        for *rounds, total in reading.columns
    ]
    written = [reading.columns[at] for at in reading.written_columns]
    scores = " | ".join(f"{' '.join(map(_text, rounds))} = {_text(total)}" for *rounds, total in written)
    title = f"{reading.game.title} sheet {reading.number}".strip()
    data = {
        "file": name,
        "game": reading.game.handle,
        "sheet": reading.number or None,
        "columns": columns,
        "running_totals": reading.weighed.only_running,
    }
    show(options, data, f"{name}: {title}: {scores or 'nothing is written'}")
