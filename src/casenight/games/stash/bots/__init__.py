"""Three players of The Stash, each with nothing but its own seat's State."""
