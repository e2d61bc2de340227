"""Where the product's own files are, and how other files are written safely."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path

from scorekeeper.errors import RefusedError, StorageError

EVENT_SUFFIX = ".scorekeeper"
_RENAME_TRIES, _RENAME_PAUSE = 21, 0.1
_PACKAGE = Path(__file__).resolve().parent
_WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def bundled(relative: str) -> Path:
    """A shipped file: inside the package when installed, beside it in a checkout."""
    installed = _PACKAGE / relative
    return installed if installed.exists() else _PACKAGE.parent / relative


def data_folder() -> Path:
    """Holds backups, preferences and the error log."""
    if chosen := os.environ.get("SCOREKEEPER_HOME"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("Scorekeeper", appauthor=False)


def safe_file_name(text: str) -> str:
    name = re.sub(r'[<>:"/\\|?*\x00-\x1f\s]+', " ", text)[:60].strip(" .") or "Event"
    return f"_{name}" if _WINDOWS_DEVICES.fullmatch(name) else name


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    path, copy = folder / f"{stem}{suffix}", 1
    while path.exists():
        copy += 1
        path = folder / f"{stem} {copy}{suffix}"
    return path


def make_folder(folder: Path, purpose: str = "The folder") -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"{purpose} {folder} could not be made: {error.strerror}.") from error
    return folder


def require_suffix(path: Path, *suffixes: str) -> None:
    """Keeps a mistyped output name from replacing an event file."""
    if path.suffix.lower() not in suffixes:
        raise RefusedError(f"The name {path.name} must end in {' or '.join(suffixes)}.")


@contextmanager
def written_whole(path: Path, *, replace: bool = True, keep_as: Path | None = None) -> Iterator[Path]:
    """Yields a scratch path that takes the place of `path` only once it is complete and on disk.

    The file that was there becomes `keep_as`, if that is given. It is moved unopened, as it may be an open event.
    """
    scratch = path.parent / f".{os.urandom(6).hex()}.partial"
    try:
        _require_free(path, replace)
        scratch.touch()
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        _require_free(path, replace)
        with _moved_aside(path, keep_as) if keep_as and path.is_file() else nullcontext():
            if path.suffix.lower() == EVENT_SUFFIX:
                _set_journals_aside(path)
            _rename(scratch, path)
        _sync_folder(path.parent)
    except OSError as error:
        raise StorageError(f"{path} could not be written: {error.strerror or error}.") from error
    finally:
        with suppress(OSError):
            scratch.unlink()


@contextmanager
def _moved_aside(path: Path, kept: Path) -> Iterator[None]:
    """A half-done write's journal goes with it. If what follows fails, both come back."""
    with ExitStack() as back:
        for ending in ("", "-journal"):
            if (here := Path(f"{path}{ending}")).exists():
                _rename(here, there := Path(f"{kept}{ending}"), named=path)
                back.callback(_rename, there, here)
        yield
        back.pop_all()


def _set_journals_aside(path: Path) -> None:
    """SQLite would play an earlier file's journal into any new file of that name."""
    for ending in ("-journal", "-wal"):
        if (leftover := Path(f"{path}{ending}")).exists():
            _rename(leftover, unused_path(path.parent, f"{leftover.name} (left over)", ""))


def _rename(source: Path, target: Path, named: Path | None = None) -> None:
    """On Windows a virus scanner or OneDrive holds a new file open for a moment."""
    for tries_left in reversed(range(_RENAME_TRIES)):
        try:
            source.replace(target)
            return
        except PermissionError as error:
            if not tries_left:
                raise StorageError(
                    f"{named or target} could not be written. Another program may have it open, such as Excel, "
                    "OneDrive or a virus scanner. Close it there, and try again."
                ) from error
            time.sleep(_RENAME_PAUSE)


def _sync_folder(folder: Path) -> None:
    """Until then a power cut can undo the rename. Windows and some disks cannot do it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _require_free(path: Path, replace: bool) -> None:
    if not replace and os.path.lexists(path):
        raise RefusedError(f"{path} already exists, and it has been left as it is. Choose another name.")
