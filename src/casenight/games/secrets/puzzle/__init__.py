"""The puzzle: name one player's five Times from the answers and the cover so far."""
