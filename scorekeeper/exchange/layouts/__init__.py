"""Cutting a grid into tables, and proposing a mapping for each one that has a known layout."""
