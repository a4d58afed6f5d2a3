"""Leagues: entrants, rounds of tables, and standings (docs/leagues.md)."""
