"""A day and its dice. Pure."""
