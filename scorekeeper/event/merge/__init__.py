"""Combining two copies of an event."""
