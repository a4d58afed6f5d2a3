"""A league of rivals for The Stash, which differ in kind."""
