"""A scoresheet, and what its cells hold."""
