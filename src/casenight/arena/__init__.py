"""Anyone's bots: against each other without a server, or at a live table."""
