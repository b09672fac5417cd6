"""One box and its rules, for every kind of game. Pure."""
