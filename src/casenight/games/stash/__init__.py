"""The Stash: a heist whodunit for two to six players."""
