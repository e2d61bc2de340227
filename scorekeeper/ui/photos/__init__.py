"""Photos of sheets in the window: taking them in, showing them, and settling what they say."""
