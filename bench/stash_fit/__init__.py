"""Fits every number in `games/stash/reading/fitted.json`."""
