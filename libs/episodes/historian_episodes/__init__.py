"""Episodes: their rows, their hash chain, and the check of it."""
