"""A party as pure functions on values: no I/O, clock or randomness of its own."""
