"""The list of sheets."""
