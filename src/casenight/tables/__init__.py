"""Live tables: seats, clocks, bot turns, listeners and the lobby."""
