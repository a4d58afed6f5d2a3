"""The coach of a first game. It is given what the player has seen, and no more."""
