"""The standings, and how they have moved."""
