"""The files that can hold a photo. The window needs this as it starts, so it imports nothing heavy."""

from pathlib import Path

SUFFIXES = (".jpg", ".jpeg", ".png", ".heic", ".heif", ".pdf")


def holds_photos(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES or path.is_dir()
