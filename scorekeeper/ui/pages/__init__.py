"""The pages of the side bar that fit in one module each."""
