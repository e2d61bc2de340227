"""A scorekeeper for Progressive Rummy and Golf solitaire. docs/commands.md names the public surface."""

__version__ = "1.2.0"
