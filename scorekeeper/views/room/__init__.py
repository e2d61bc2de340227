"""What the whole room sees: the tables, the big screen and the ceremony."""
