"""The games that an event plays, and its house rules."""
