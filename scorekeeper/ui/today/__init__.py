"""The home page: who leads, and what needs doing."""
