"""What guests may see, and under which names."""
