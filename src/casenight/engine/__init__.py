"""What every game is made of, and how one is played without a server. No I/O."""
