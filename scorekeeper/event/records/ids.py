"""The ids of records."""

import os


def new_id() -> str:
    """Random, so that two laptops never make the same one."""
    return os.urandom(8).hex()
