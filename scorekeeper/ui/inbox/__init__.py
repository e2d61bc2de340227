"""Sheets from phones and photos, which count for nothing until an organizer accepts them."""
