"""Daily and practice puzzles for any game that has them (docs/puzzles.md)."""
