"""What this laptop remembers, and where it keeps new events."""

import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLocale, QSettings, QStandardPaths

from scorekeeper.desk.commands.events import default_organizer
from scorekeeper.paths import data_folder, make_folder

_RECENT = 8


_LETTER_COUNTRIES = ("US", "CA", "MX", "PH")


class Preferences:
    def __init__(self) -> None:
        self._file = QSettings(str(data_folder() / "preferences.ini"), QSettings.Format.IniFormat)

    def get(self, key: str, default: str = "") -> str:
        return str(self._file.value(key, default, str))

    def set(self, key: str, value: str) -> None:
        if not self._file.contains(key) or self.get(key) != value:  # a write waits for the disk
            self._file.setValue(key, value)
            self._file.sync()

    @property
    def organizer(self) -> str:
        return self.get("organizer") or default_organizer()

    @property
    def paper(self) -> str:
        return self.get("paper", "letter" if QLocale.system().name()[-2:] in _LETTER_COUNTRIES else "a4")

    @property
    def recent(self) -> list[Path]:
        return [Path(line) for line in self.get("recent").splitlines()]

    def remember(self, path: Path) -> None:
        self.set("recent", "\n".join(list(dict.fromkeys(map(str, (path, *self.recent))))[:_RECENT]))


def _event_folders() -> list[Path]:
    """Windows' controlled folder access, or a Mac's user, can keep the product out of Documents."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    own = data_folder() / "Events"
    return [own] if os.environ.get("SCOREKEEPER_HOME") else [Path(documents, "Scorekeeper"), own]


def usual_folder() -> Path:
    """Where to start looking for a file. It makes nothing."""
    return next((folder for folder in _event_folders() if os.access(folder, os.R_OK)), Path.home())


def events_folder() -> Path:
    """Where a new event can be written."""
    *preferred, last_resort = _event_folders()
    for folder in preferred:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            # Only trying tells. The tempfile module would try for hours on Windows.
            (probe := folder / f".{os.urandom(6).hex()}.partial").touch()
            probe.unlink()
            return folder
    return make_folder(last_resort)
