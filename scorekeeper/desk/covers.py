"""A look at events that are not open."""

from scorekeeper.storage.cover import Cover, read_cover

__all__ = ["Cover", "read_cover"]
