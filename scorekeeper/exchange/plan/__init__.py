"""Comparing what files hold with the event and with earlier imports, and committing it."""
