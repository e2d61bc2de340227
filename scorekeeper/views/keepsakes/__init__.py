"""What guests take home."""
