"""Full-screen views for the whole room."""
