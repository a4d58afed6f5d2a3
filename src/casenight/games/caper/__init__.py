"""Word Caper: a Thief steals a word letter by letter, and a Detective hunts both."""
