"""Bots at three levels. Each decides from its seat's State alone, so it can take over any seat."""
