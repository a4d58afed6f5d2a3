"""Yes-or-no questions about a word: what they mean, and how English puts them (W17, W18)."""
