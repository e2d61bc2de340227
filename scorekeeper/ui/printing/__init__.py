"""The Print page and its preview."""
