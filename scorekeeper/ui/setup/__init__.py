"""The short setup of a new event."""
