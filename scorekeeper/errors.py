"""Errors whose message is written for the organizer."""


class ScorekeeperError(Exception):
    """Something could not be done, and nothing was changed."""


class UnreadableError(ScorekeeperError):
    """Typed text or a file cannot be understood."""


class AmbiguousError(UnreadableError):
    """The input has two readings, and a guess could be wrong."""


class RefusedError(ScorekeeperError):
    """The request is understood but not allowed."""


class StorageError(ScorekeeperError):
    """A file could not be read or written."""


class DamagedFileError(StorageError):
    """An event file is broken, so a backup is worth offering."""


class MissingFileError(StorageError):
    """An event file has been moved or deleted, or its stick is out."""


class ReplacedError(StorageError):
    """Another copy has been put over the open file, and lacks some of what is in memory."""

    def __init__(self, name: str) -> None:
        super().__init__(f"{name} has been replaced by another copy, which lacks some of the work done here.")


class NewerFormatError(StorageError):
    """This release would misread the file, and must not write to it."""

    def __init__(self, name: str) -> None:
        super().__init__(f"{name} was saved by a newer version of Scorekeeper. Install that version to open it.")


class CancelledError(ScorekeeperError):
    """The organizer stopped a long job."""
