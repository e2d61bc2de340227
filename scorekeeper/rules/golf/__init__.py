"""Golf solitaire: playing a deal, and its best possible score."""
