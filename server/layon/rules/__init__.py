"""The rules of both games, as pure functions: no I/O, no clock, no global randomness."""
