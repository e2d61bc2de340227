"""Pictures, stored by hash outside the journal.

Each is also kept once on a shelf in the data folder. Backups and a rescue draw on that, so they hold no copies.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection, delete, func, insert, select

from scorekeeper.errors import StorageError
from scorekeeper.paths import data_folder, make_folder, written_whole
from scorekeeper.storage.database import Database
from scorekeeper.storage.schema import photos

_PICTURES_A_COMMIT = 25  # a commit is slow on a USB stick, and a long one keeps phones waiting


def hash_of(picture: bytes) -> str:
    from hashlib import sha256

    return sha256(picture).hexdigest()


def _shelf(photo: str) -> Path:
    # A hash comes from a file, so it must not be able to name another folder.
    return data_folder() / "Backups" / "Photos" / "".join(filter(str.isalnum, photo))


def shelve(picture: bytes) -> None:
    path = _shelf(hash_of(picture))
    if not path.exists():
        make_folder(path.parent, "The backup folder")
        with written_whole(path) as scratch:
            scratch.write_bytes(picture)


def from_shelf(photo: str) -> bytes | None:
    with suppress(OSError):
        if hash_of(picture := _shelf(photo).read_bytes()) == photo:
            return picture
    return None


def write(connection: Connection, picture: bytes) -> str:
    photo = hash_of(picture)
    connection.execute(insert(photos).prefix_with("OR REPLACE"), {"id": photo, "picture": picture})
    return photo


def store(database: Database, pictures: Iterable[bytes]) -> None:
    with database.transaction(write=True) as connection:
        database.require_current_format(connection)
        for picture in pictures:
            write(connection, picture)


def read(database: Database, photo: str) -> bytes | None:
    with suppress(StorageError), database.transaction() as connection:
        picture = connection.execute(select(photos.c.picture).where(photos.c.id == photo)).scalar()
        if picture and hash_of(picture) == photo:
            return bytes(picture)
    return from_shelf(photo)


def listed(database: Database) -> dict[str, bool]:
    """Each hash, and whether its picture is in the file. In a backup it is not."""
    with database.transaction() as connection:
        rows = connection.execute(select(photos.c.id, func.length(photos.c.picture)))
        return {photo: bool(size) for photo, size in rows}


def shelve_all(database: Database) -> None:
    for photo, present in listed(database).items():
        if present and not _shelf(photo).exists() and (picture := read(database, photo)):
            shelve(picture)


def drop_all(database: Database) -> None:
    with database.transaction(write=True) as connection:
        connection.execute(delete(photos))


def fill(database: Database, wanted: Iterable[str], source: Database) -> None:
    """Brings in the pictures that the file lacks, from `source` or the shelf."""
    here = listed(database)
    lacking = sorted(photo for photo in wanted if not here.get(photo))
    for at in range(0, len(lacking), _PICTURES_A_COMMIT):
        found = [read(source, photo) for photo in lacking[at : at + _PICTURES_A_COMMIT]]
        store(database, filter(None, found))
