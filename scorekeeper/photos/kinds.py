"""The files that can hold a photo. The window asks this as it starts, so it imports nothing."""

SUFFIXES = (".jpg", ".jpeg", ".png", ".heic", ".heif", ".pdf")
