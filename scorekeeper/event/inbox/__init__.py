"""Sheets from phones and photos, and how each would fit into the event."""
