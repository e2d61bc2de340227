"""The records of an event, as frozen values."""
