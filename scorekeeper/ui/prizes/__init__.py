"""The Prizes page."""
