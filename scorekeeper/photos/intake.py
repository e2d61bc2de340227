"""Taking a photo into an event. It goes to its sheet, to the inbox to be reviewed, or to both; no score changes."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from scorekeeper.desk.commands.photos import READER, keep_photo, submission_id
from scorekeeper.desk.core import Desk
from scorekeeper.errors import UnreadableError
from scorekeeper.event.inbox.phone_steps import Phone
from scorekeeper.event.inbox.submissions import Column, Origin, Says, Stage, Submission, opening
from scorekeeper.event.model import Event
from scorekeeper.event.sheets.entries import Mark
from scorekeeper.event.sheets.sheet import Kept, Sheet
from scorekeeper.photos.files import files_among, pictures_in
from scorekeeper.photos.finder import PartlySeenError
from scorekeeper.photos.matching import OtherEventError, sheet_of
from scorekeeper.photos.pictures import kept_jpeg, open_picture
from scorekeeper.photos.reading import Reading, read_picture
from scorekeeper.photos.twins import could_be, players_by_column, sheet_shown
from scorekeeper.progress import Progress


class Sight(NamedTuple):
    """What can be made of a picture."""

    reading: Reading | None = None
    sheet: Sheet | None = None
    fault: str = ""  # why there is no reading


class Taken(NamedTuple):
    name: str
    message: str
    photo: str = ""  # empty if the file was refused
    sheet: Sheet | None = None  # that now holds it
    waiting: bool = False  # in the inbox


class Receipt(NamedTuple):
    told: str  # for the guest
    usable: bool


def sight_of(event: Event, picture: Image.Image, holder: Sheet | None = None, hint: Sheet | None = None) -> Sight:
    """`holder` is the sheet that it is known to show. `hint` is taken only if the picture shows no other."""
    try:
        try:
            reading = read_picture(event, picture, holder)
        except PartlySeenError as error:
            return Sight(sheet=sheet_of(event, error.code) or hint, fault=str(error))
    except OtherEventError as error:
        return Sight(fault=str(error))
    except UnreadableError as error:
        return Sight(sheet=hint, fault=str(error))
    if holder and holder.game != reading.game.id:
        return Sight(fault=f"This is a photo of a {reading.game.title} sheet.")
    sheet = holder or sheet_shown(event, reading) or (hint if hint and could_be(hint, reading) else None)
    if not reading.written_columns:
        return Sight(sheet=sheet, fault="No scores are written on it.")
    says_more = sheet and (sheet.kept is Kept.RUNNING or any(seat.penalty for seat in sheet.seats))
    if says_more and sheet not in (holder, reading.sheet):
        reading = read_picture(event, picture, sheet)
    return Sight(reading, sheet)


def _stored(desk: Desk, picture: Image.Image, sight: Sight) -> str:
    upright = picture.rotate(90 * sight.reading.quarter_turns, expand=True) if sight.reading else picture
    return desk.add_photo(kept_jpeg(upright))


def _columns(event: Event, reading: Reading, sheet: Sheet | None) -> Iterator[Column]:
    players = players_by_column(reading, sheet) if sheet else {}
    for at in reading.written_columns:
        *rounds, total = reading.columns[at]
        entries = tuple(cell.entry if cell.sure else Mark.UNREADABLE for cell in rounds)
        player = players.get(at, "")
        yield Column(player, event.name_of(player) if player else "", entries, total.number if total.sure else None)


def _submit(desk: Desk, photo: str, sight: Sight, sender: Phone | None = None) -> None:
    reading, sheet = sight.reading, sight.sheet
    game = reading.game if reading else sheet and sheet.spec
    first = opening(Origin.PHOTO, game, _columns(desk.event, reading, sheet) if reading else ()) | {
        "sheet": sheet.id if sheet else "",
        "number": sheet.number if sheet else reading.number if reading else "",
        "photo": photo,
    }

    def handed_in(known: Submission, _: object) -> Submission:
        says: Says = {"stage": Stage.HANDED_IN} | ({} if known.steps else first)
        says |= {"keeper": sender} if sender else {}
        return known if known.stage is Stage.HANDED_IN else known.after(says, by_table=True)

    desk.submit(submission_id(photo), handed_in)


def take_from_phone(desk: Desk, data: bytes, sender: Phone | None = None) -> Receipt:
    """A guest changes no sheet, so it always waits in the inbox."""
    picture = open_picture(data)
    sight = sight_of(desk.event, picture)
    _submit(desk, _stored(desk, picture, sight), sight, sender)
    return Receipt(f"The organizers have your photo. {sight.fault}".strip(), usable=sight.reading is not None)


def take_in(desk: Desk, name: str, picture: Image.Image, offered: Sheet | None = None) -> Taken:
    """It goes to `offered` unless it shows another sheet."""
    sight = sight_of(desk.event, picture, hint=offered)
    photo, sheet = _stored(desk, picture, sight), sight.sheet
    if done := desk.event.accepted.get(submission_id(photo)):
        return Taken(name, f"It is already with {done.title}.", photo, done)
    if not sheet:
        _submit(desk, photo, sight)
        return Taken(name, sight.fault or "Read, and waiting in the inbox.", photo, waiting=True)
    keep_photo(desk, sheet.id, photo)
    if not sight.reading or sheet.verification or READER in sheet.entered_by:
        return Taken(name, f"Kept with {sheet.title}. {sight.fault}".strip(), photo, sheet)
    _submit(desk, photo, sight)
    work = "check it" if sheet.started else "be accepted"
    return Taken(name, f"Kept with {sheet.title}, and waiting in the inbox to {work}.", photo, sheet, waiting=True)


def take_files(desk: Desk, paths: Sequence[Path], progress: Progress, offered: Sheet | None = None) -> list[Taken]:
    """One bad file does not stop the rest. Each photo is safe as soon as it is taken."""
    files, taken = files_among(paths), []
    for done, path in enumerate(files):
        progress(done, len(files))
        try:
            for name, picture in pictures_in(path):
                taken.append(take_in(desk, name, picture, offered))
                progress(done, len(files))
        except UnreadableError as error:
            taken.append(Taken(path.name, str(error)))
    return taken
