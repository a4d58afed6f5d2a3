"""Bots for both roles. Each works from its seat's State alone."""
