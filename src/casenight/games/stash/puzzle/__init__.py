"""The Stash as a puzzle: a hand and a short case log, from which the three cards follow."""
