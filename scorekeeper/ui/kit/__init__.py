"""The theme, and controls that know nothing of the desk."""
