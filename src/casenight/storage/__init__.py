"""The event log, players and notes, and the bus between nodes."""
