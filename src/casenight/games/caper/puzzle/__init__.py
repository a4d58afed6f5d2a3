"""The puzzle: name the Caper from a grid, its catches and some marked guesses."""
