"""Players, prizes and the event's other records."""
