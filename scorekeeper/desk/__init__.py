"""The one service: commands in, read-only views out. Each module holds the verbs for one noun."""
