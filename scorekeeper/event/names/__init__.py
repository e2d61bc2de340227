"""What people type as names: cleaning them, and telling when two are alike."""
