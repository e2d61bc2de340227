"""The Today page and its To do list."""
