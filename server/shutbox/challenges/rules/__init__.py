"""A challenge, its goes and its dice. Pure."""
