"""Switching phones on, and showing guests the way in."""
