"""Real four-seat games over WebSockets on loopback, on Casenight and on boardgame.io."""
