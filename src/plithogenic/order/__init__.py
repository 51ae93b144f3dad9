"""Orders as objects: lattices, and the tables of labels that structures are ordered over."""
