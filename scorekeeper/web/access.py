"""How phones get in to one event. It belongs to the laptop, so it is kept in the data folder and never in the event."""

import json
import secrets
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from scorekeeper.paths import data_folder, make_folder, written_whole

FIRST_PORT = 8642
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is easily taken for another
KEY_LENGTH = 26  # 128 bits
CODE_LENGTH = 6


class Access(NamedTuple):
    key: str
    code: str  # typed in place of the key
    port: int = FIRST_PORT
    address: str = ""  # as guests were last told it
    wifi_name: str = ""
    wifi_password: str = ""

    def renewed(self) -> "Access":
        return self._replace(key=_random(KEY_LENGTH), code=_random(CODE_LENGTH))


def load_access(event_id: str) -> Access:
    """The first use makes the key. So does a damaged file, since a guessable key must never be the result."""
    try:
        access = Access(**json.loads(_path(event_id).read_bytes()))
    except (OSError, ValueError, TypeError):
        access = None
    if access is None or not _is_sound(access):
        access = Access("", "").renewed()
        save_access(event_id, access)
    return access


def save_access(event_id: str, access: Access) -> None:
    path = _path(event_id)
    make_folder(path.parent)
    with written_whole(path) as scratch:
        scratch.chmod(0o600)
        scratch.write_text(json.dumps(access._asdict()), encoding="utf-8")


def _is_sound(access: Access) -> bool:
    return (
        all(type(value) is kind for value, kind in zip(access, Access.__annotations__.values(), strict=True))
        and (len(access.key), len(access.code)) == (KEY_LENGTH, CODE_LENGTH)
        and set(access.key + access.code) <= set(LETTERS)
        and 0 < access.port < 2**16
    )


def _path(event_id: str) -> Path:
    # The id comes from a file that anyone may have made, so it is not trusted as a file name.
    return data_folder() / "phones" / f"{sha256(event_id.encode()).hexdigest()[:16]}.json"


def _random(length: int) -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(length))
