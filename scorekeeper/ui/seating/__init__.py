"""The Seating page."""
