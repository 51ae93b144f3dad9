"""What the prover and the search share: running a claim, and rebuilding a value."""
