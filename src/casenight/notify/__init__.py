"""Web Push: "Your move", a near deadline, and a new round of a league."""
