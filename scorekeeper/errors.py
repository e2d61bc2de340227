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


class CancelledError(ScorekeeperError):
    """The organizer stopped a long job."""
