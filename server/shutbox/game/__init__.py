"""One box, house rules and names, for every kind of room. All of it is pure."""
