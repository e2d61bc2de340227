"""Inviting phones in, and what they have sent."""
