"""Starting the window, and keeping it open through an unexpected error."""

import locale
import logging
import os
import sys
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QLocale
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from scorekeeper import __version__
from scorekeeper.errors import RefusedError, ScorekeeperError
from scorekeeper.paths import data_folder
from scorekeeper.ui.shell.window import MainWindow
from scorekeeper.ui.workspace.garbage import collect_on_a_timer

# The style is named here because PySide takes 10 ms to load QStyle, which setStyle() returns.
QT_ARGUMENTS = ["scorekeeper", "-style", "Fusion"]
_TURN_SECONDS = 0.0002  # the longest that a job keeps Python from the window
_LOG_LIMIT = 1_000_000


class Application(QApplication):
    def __init__(self, arguments: list[str]) -> None:
        super().__init__(arguments)
        collect_on_a_timer(self)
        sys.setswitchinterval(_TURN_SECONDS)
        # Qt switches the whole process to the system's language. The product is in English, and so are its dates.
        locale.setlocale(locale.LC_TIME, "C")
        QLocale.setDefault(QLocale(QLocale.Language.English))


class _MacApplication(Application):
    """macOS passes a double-clicked file as an event, not as an argument."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            for window in self.topLevelWidgets():
                if isinstance(window, MainWindow):
                    window.files.open(Path(event.file()))
        return super().event(event)


def _write_to_log(log: Path, error: BaseException) -> None:
    from logging.handlers import RotatingFileHandler

    log.parent.mkdir(parents=True, exist_ok=True)
    handler = RotatingFileHandler(log, maxBytes=_LOG_LIMIT, backupCount=1, encoding="utf-8", errors="backslashreplace")
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    logger = logging.Logger(__name__)
    logger.addHandler(handler)
    with closing(handler):
        logger.error("Scorekeeper %s", __version__, exc_info=error)


def explain_error(
    window: MainWindow, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None
) -> None:
    if isinstance(error, ScorekeeperError):
        window.workspace.failed.emit(str(error))
        return
    log = data_folder() / "errors.log"
    with suppress(OSError):
        _write_to_log(log, error)
    window.workspace.failed.emit(
        "Something went wrong in Scorekeeper itself, and the last step may not have happened. "
        f"Everything saved before it is safe, and you can carry on. The details are in {log}."
    )


def run(path: Path | None) -> int:
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise RefusedError(
            "There is no display to open the window on. Run it from a desktop, or see --help for the commands."
        )
    app = (_MacApplication if sys.platform == "darwin" else Application)(QT_ARGUMENTS)
    app.setApplicationName("Scorekeeper")
    app.setDesktopFileName("scorekeeper")
    window = MainWindow(path)
    sys.excepthook = partial(explain_error, window)
    if window.screen().availableSize().height() <= window.height():
        window.showMaximized()
    else:
        window.show()
    return app.exec()
